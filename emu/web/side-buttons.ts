import type { Machine } from '../machine.ts';
import type { Target } from '../program.ts';
import type { Font } from '../video/font.ts';
import { FONTS } from '../video/fonts.ts';
import { contains, type Rect } from '../video/geometry.ts';
import { Surface } from '../video/surface.ts';
import type { Presenter } from './presenter/presenter.ts';
import { scaleOf } from './presenter/viewport.ts';
import { OVERLAY } from './unseen.ts';

const SVG = 'http://www.w3.org/2000/svg';
/** CSS pixels to one of the font's. */
const ZOOM = 2;
/** In the font's pixels: the widest label that fits the narrowest button. */
const LABEL_WIDTH = 44;
/** A click this soon after a pointer was lifted is the same press. */
const CLICK_MILLISECONDS = 500;

const BUTTON = {
  all: 'revert',
  flex: '0 1 112px',
  minWidth: '44px',
  minHeight: '44px',
  padding: '0',
  border: '2px solid #000',
  borderRadius: '0',
  boxShadow: '4px 4px #000',
  pointerEvents: 'auto',
  cursor: 'pointer',
};

/** A drawing, so that it is in the machine's own letters and takes the button's colour. */
function lettering(font: Font, text: string): SVGElement {
  const surface = new Surface(font.measure(text), font.height);
  const { width, height, pixels } = surface;
  surface.text(font, text, 0, 0, 1);
  const svg = document.createElementNS(SVG, 'svg');
  const dots = Array.from(pixels, (ink, at) => (ink === 1 ? `M${at % width} ${Math.floor(at / width)}h1v1h-1z` : ''));
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', dots.join(''));
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  svg.ariaHidden = 'true';
  Object.assign(svg.style, {
    display: 'block',
    margin: 'auto',
    width: `${width * ZOOM}px`,
    maxWidth: '100%',
    fill: 'currentColor',
  });
  return svg;
}

/** A program's side buttons, as real buttons in the room that the presenter keeps free beside the picture. */
export class SideButtons {
  private readonly root = document.createElement('div');
  private buttons = new Map<string, HTMLButtonElement>();
  private shown = '';
  private liftedAt = -Infinity;

  /** `press` is given the id of a button. */
  constructor(
    private readonly container: HTMLElement,
    private readonly machine: Machine,
    private readonly presenter: Presenter,
    private readonly press: (id: string) => void,
    signal: AbortSignal,
  ) {
    const { root } = this;
    if (machine.isTouchScreen) container.append(root);
    // None of these is meant for the picture.
    for (const type of ['pointerdown', 'pointerup']) root.addEventListener(type, (event) => event.stopPropagation());
    root.addEventListener('keydown', (event) => ['Enter', ' '].includes(event.key) && event.stopPropagation());
    signal.addEventListener('abort', () => root.remove());
  }

  update(): void {
    const { root, machine, container } = this;
    const room = this.presenter.sideRoom();
    if (!room) return;
    const wanted = machine.sideButtons();
    const origin = container.getBoundingClientRect();
    const scale = scaleOf(container);
    const [left, top, width, height] = [room.x - origin.x, room.y - origin.y, room.width, room.height].map(
      (length) => `${Math.round(length / scale)}px`,
    );
    const shown = JSON.stringify([wanted, left, top, width, height, machine.model.system]);
    if (shown === this.shown) return;
    this.shown = shown;

    Object.assign(root.style, OVERLAY, {
      left,
      top,
      width,
      height,
      display: 'flex',
      gap: '12px',
      boxSizing: 'border-box',
      padding: '8px',
    });
    Object.assign(root.style, {
      flexDirection: room.isBelow ? 'row' : 'column',
      justifyContent: 'center',
      alignItems: 'center',
    });
    root.lang = machine.describe()?.language ?? '';
    const font = wanted.every(({ label }) => machine.font.measure(label) <= LABEL_WIDTH) ? machine.font : FONTS.narrow;
    const before = this.buttons;
    this.buttons = new Map(wanted.map(({ id }) => [id, before.get(id) ?? this.make(id)]));
    for (const [id, button] of before) if (!this.buttons.has(id)) button.remove();
    [...this.buttons.values()].forEach((button, index) => {
      const { label, disabled } = wanted[index];
      Object.assign(button, { ariaLabel: label, ariaDisabled: disabled ? 'true' : null });
      Object.assign(button.style, BUTTON, room.isBelow ? { height: '48px' } : { width: '92px', flexBasis: '72px' }, {
        background: machine.model.system === 'gem' ? '#fff' : '#aaa',
        color: disabled ? '#777' : '#000',
      });
      button.replaceChildren(lettering(font, label));
      if (root.children[index] !== button) root.insertBefore(button, root.children[index]);
    });
  }

  /** In client CSS pixels. */
  targets(): Target[] {
    this.update();
    return Array.from(this.buttons, ([id, button]) => {
      const { x, y, width, height }: Rect = button.getBoundingClientRect();
      return { id, label: button.ariaLabel ?? '', x, y, width, height };
    });
  }

  private make(id: string): HTMLButtonElement {
    const button = document.createElement('button');
    button.dataset.target = id;
    let isHeld = false;
    const hold = (held: boolean): void => {
      isHeld = held;
      // Not `:active`, which would need a style sheet.
      button.style.filter = held ? 'invert(1)' : '';
    };
    button.addEventListener('pointerdown', (event) => hold(event.button === 0));
    button.addEventListener('pointerleave', () => hold(false));
    // A browser makes no click of a slow tap, nor of one made while a thumb rests on the screen.
    button.addEventListener('pointerup', ({ clientX: x, clientY: y, timeStamp }) => {
      const counts = isHeld && contains(button.getBoundingClientRect(), { x, y });
      hold(false);
      this.liftedAt = timeStamp;
      if (counts) this.press(id);
    });
    button.addEventListener('keydown', () => (this.liftedAt = -Infinity));
    button.addEventListener(
      'click',
      ({ timeStamp }) => timeStamp - this.liftedAt > CLICK_MILLISECONDS && this.press(id),
    );
    return button;
  }
}
