import { isAnotherScreen } from '../description.ts';
import { tap } from '../input/gestures.ts';
import type { Machine } from '../machine.ts';
import type { Description, Target } from '../program.ts';
import { MirrorField } from './mirror-field.ts';
import type { Presenter } from './presenter/presenter.ts';
import { scaleOf } from './presenter/viewport.ts';
import type { Surroundings } from './surroundings.ts';
import { OVERLAY, paragraph, setText, unseen } from './unseen.ts';

const KEPT_ANNOUNCEMENTS = 6;

const idOf = ({ target }: Event): string | undefined =>
  target instanceof HTMLElement ? target.dataset.target : undefined;

/** The screen as a screen reader needs it: a heading, its text, a real button over each target, and announcements. */
export class Mirror {
  private readonly root = document.createElement('div');
  private readonly heading = unseen('h1', this.root);
  private readonly text = unseen('div', this.root);
  private readonly field: MirrorField;
  private readonly group = document.createElement('div');
  private readonly log: HTMLElement;
  private buttons = new Map<string, HTMLButtonElement>();
  private placed = '';
  private described: Description = { language: '', title: '', lines: [] };
  /** The target that has the machine's focus while the field has it. */
  private fieldId?: string;

  /** `act` runs an action on the machine at the present time. */
  constructor(
    private readonly surroundings: Surroundings,
    private readonly machine: Machine,
    private readonly presenter: Presenter,
    private readonly act: (action: () => void) => void,
    signal: AbortSignal,
  ) {
    const { root, group } = this;
    root.dataset.mirror = '';
    for (const { style } of [root, group]) Object.assign(style, OVERLAY, { outlineOffset: '-2px' });
    this.heading.remove();
    this.field = new MirrorField(root, machine, act, signal);
    root.append(Object.assign(group, { role: 'group' }));
    this.log = Object.assign(unseen('div', root), { role: 'log', ariaLive: 'polite' });
    surroundings.container.append(root);
    root.addEventListener('focusin', () => (this.log.ariaLive = 'polite'), { signal });
    group.addEventListener('click', (event) => this.activate(idOf(event)), { signal });
    group.addEventListener('focusin', (event) => this.focusMoved(idOf(event)), { signal });
    group.addEventListener('keydown', (event) => this.keepKeyFromMachine(event), { signal });
    // Tab may come back into the page at the target that has the machine's focus already, which must then be shown.
    group.addEventListener('keyup', (event) => event.key === 'Tab' && this.giveFocus(idOf(event)), { signal });
    this.field.element.addEventListener('focus', () => this.focusMoved(this.fieldId), { signal });
    // Browsers play a whole mouse press before a screen reader's click, which would then count twice.
    for (const type of ['pointerdown', 'pointerup']) {
      root.addEventListener(type, (event) => event.stopPropagation(), { signal });
    }
    const stopListening = machine.listen({ announced: (text) => this.announce(text) });
    signal.addEventListener('abort', () => {
      stopListening();
      root.remove();
    });
  }

  update(): void {
    const { surroundings, root, heading } = this;
    const { hasFocus, ownsPage, fillsWindow } = surroundings;
    const before = this.described;
    const description = this.machine.describe() ?? { language: 'en', title: document.title, lines: [] };
    const { language, title, lines, field, focus } = (this.described = description);
    if (language !== before.language) root.lang = language;
    if (fillsWindow && language !== document.documentElement.lang) document.documentElement.lang = language;
    if (title !== before.title) heading.textContent = this.group.ariaLabel = title;
    if (!ownsPage) heading.remove();
    else if (!heading.parentNode) root.prepend(heading);
    // A machine that the reader is not using must not talk over the rest of the page.
    const live = hasFocus ? 'polite' : 'off';
    if (this.log.ariaLive !== live) this.log.ariaLive = live;
    if (lines.join('\n') !== before.lines.join('\n')) this.text.replaceChildren(...lines.map(paragraph));
    if (isAnotherScreen(description, before)) this.announce([title, ...lines].join('\n'));
    if (field?.hasFocus) this.fieldId = focus;
    this.field.show(field);
    const moved = this.placeButtons(this.targets(), description);
    // A phone scrolls the field clear of its keyboard, so the field lies where the typing shows.
    if (field?.wantsKeyboard) this.field.element.style.top = this.buttons.get(focus ?? '')?.style.top ?? '0';
    const focusMoved = focus !== before.focus || Boolean(field) !== Boolean(before.field);
    // A reader who is exploring keeps their place until the machine's own focus moves.
    const { focused } = surroundings;
    const isAdrift = fillsWindow ? document.activeElement === document.body : !focused;
    const mayFollow = isAdrift || focused === surroundings.container || root.contains(focused ?? null);
    if (hasFocus && mayFollow && (focusMoved || (moved && isAdrift))) this.focus();
  }

  /** Puts the page's focus where the machine's is. In a part of a page, the group holds it if no button does. */
  focus(): void {
    const { focus, field } = this.described;
    const element = field?.hasFocus ? this.field.element : this.buttons.get(focus ?? '');
    (element ?? this.group).focus({ preventScroll: true });
  }

  /** A side button is a real one already, and stands for any target of its id. */
  private targets(): Target[] {
    const atTheSide = this.machine.sideButtons().map(({ id }) => id);
    return this.machine.listTargets().filter(({ id }) => !atTheSide.includes(id));
  }

  /** Returns false if they were in place already. */
  private placeButtons(targets: readonly Target[], { skipped = [] }: Description): boolean {
    const { fillsWindow } = this.surroundings;
    const placed = JSON.stringify([
      targets,
      skipped,
      fillsWindow,
      this.presenter.screenRect(),
      this.presenter.effectiveDisplay,
    ]);
    if (placed === this.placed) return false;
    this.placed = placed;
    // Every measure is taken before the first write, so that the page is laid out once.
    const origin = this.root.getBoundingClientRect();
    const scale = scaleOf(this.root);
    const corners = targets.map(({ x, y, width, height }) => [
      this.presenter.toClient({ x, y }),
      this.presenter.toClient({ x: x + width, y: y + height }),
    ]);
    if (fillsWindow) this.group.removeAttribute('tabindex');
    else this.group.tabIndex = targets.some(({ id }) => !skipped.includes(id)) ? -1 : 0;
    const buttons = new Map(targets.map(({ id }) => [id, this.buttons.get(id) ?? unseen('button', this.group)]));
    for (const [id, button] of this.buttons) if (!buttons.has(id)) button.remove();
    this.buttons = buttons;
    [...buttons].forEach(([id, button], index) => {
      const [from, to] = corners[index];
      setText(button, targets[index].label);
      button.dataset.target = id;
      button.tabIndex = skipped.includes(id) ? -1 : 0;
      Object.assign(button.style, {
        left: `${(Math.min(from.x, to.x) - origin.x) / scale}px`,
        top: `${(Math.min(from.y, to.y) - origin.y) / scale}px`,
        width: `${Math.abs(to.x - from.x) / scale}px`,
        height: `${Math.abs(to.y - from.y) / scale}px`,
      });
      if (this.group.children[index] !== button) this.group.insertBefore(button, this.group.children[index]);
    });
    return true;
  }

  private focusMoved(id: string | undefined): void {
    if (id !== this.described.focus) this.giveFocus(id);
  }

  private giveFocus(id: string | undefined): void {
    if (id === undefined) return;
    this.act(() => this.machine.input({ type: 'focus', id }));
    this.described = { ...this.described, focus: this.machine.describe()?.focus };
  }

  /** The machine's focus cannot rest on a skipped target, so there Enter and Space click the button as in any page. */
  private keepKeyFromMachine(event: KeyboardEvent): void {
    const isSkipped = this.described.skipped?.includes(idOf(event) ?? '');
    if (isSkipped && ['Enter', ' '].includes(event.key)) event.stopPropagation();
  }

  /** A tap, since a screen reader, like a finger, cannot hover or click the right button. */
  private activate(id: string | undefined): void {
    this.act(() => {
      if (id !== undefined && this.machine.targets().some((target) => target.id === id)) tap(this.machine, id);
    });
    this.update();
  }

  private announce(text: string): void {
    if (text === '') return;
    this.log.append(paragraph(text));
    if (this.log.children.length > KEPT_ANNOUNCEMENTS) this.log.firstChild?.remove();
  }
}
