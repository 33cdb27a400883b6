import { tap, typeText } from '../input/gestures.ts';
import type { Machine } from '../machine.ts';
import type { Description, Target } from '../program.ts';
import type { Presenter } from './presenter/presenter.ts';

const KEPT_ANNOUNCEMENTS = 6;
const UNSEEN = {
  position: 'absolute',
  opacity: '0',
  pointerEvents: 'none',
  overflow: 'hidden',
  margin: '0',
  padding: '0',
  border: '0',
};

function unseen<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, parent: HTMLElement): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  Object.assign(element.style, UNSEEN, { top: '0', left: '0', width: '1px', height: '1px' });
  return element;
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The screen as a screen reader needs it: a heading, its text, a real button over each target, and announcements. */
export class Mirror {
  private readonly root = document.createElement('div');
  private readonly heading = unseen('h1', this.root);
  private readonly text = unseen('div', this.root);
  private readonly field = unseen('input', this.root);
  private readonly group = this.root.appendChild(document.createElement('div'));
  private readonly log = unseen('div', this.root);
  private buttons = new Map<string, HTMLButtonElement>();
  private shown = '';
  private focusId?: string;
  private hadField = false;

  /** `act` runs an action on the machine at the present time. */
  constructor(
    container: HTMLElement,
    private readonly machine: Machine,
    private readonly presenter: Presenter,
    private readonly act: (action: () => void) => void,
    signal: AbortSignal,
  ) {
    this.root.dataset.mirror = '';
    this.group.role = 'group';
    this.log.role = 'log';
    this.log.ariaLive = 'polite';
    Object.assign(this.field, { inputMode: 'none', autocomplete: 'off', hidden: true });
    container.append(this.root);
    const idOf = ({ target }: Event): string | undefined =>
      target instanceof HTMLElement ? target.dataset.target : undefined;
    this.group.addEventListener('click', (event) => this.activate(idOf(event)), { signal });
    this.group.addEventListener('focusin', (event) => this.focusMoved(idOf(event)), { signal });
    this.listenToField(signal);
    const stopListening = machine.listen({ announced: (text) => this.announce(text) });
    signal.addEventListener('abort', () => {
      stopListening();
      this.root.remove();
    });
  }

  update(): void {
    const targets = this.machine.targets();
    const description = this.machine.describe() ?? { language: 'en', title: document.title, lines: [] };
    const state = JSON.stringify([targets, description, this.presenter.screenRect()]);
    if (state === this.shown) return;
    this.shown = state;
    document.documentElement.lang = description.language;
    setText(this.heading, description.title);
    this.group.ariaLabel = description.title;
    if (this.text.textContent !== description.lines.join('')) {
      this.text.replaceChildren(
        ...description.lines.map((line) => Object.assign(document.createElement('p'), { textContent: line })),
      );
    }
    const { field } = description;
    Object.assign(this.field, { hidden: !field, ariaLabel: field?.label ?? null, value: field?.text ?? '' });
    this.placeButtons(targets, description);
    this.followFocus(description);
  }

  private placeButtons(targets: readonly Target[], { skipped = [] }: Description): void {
    const origin = this.root.getBoundingClientRect();
    const buttons = new Map(targets.map(({ id }) => [id, this.buttons.get(id) ?? unseen('button', this.group)]));
    for (const [id, button] of this.buttons) if (!buttons.has(id)) button.remove();
    this.buttons = buttons;
    const corners = targets.map(({ x, y, width, height }) =>
      [
        { x, y },
        { x: x + width, y: y + height },
      ].map((corner) => this.presenter.toClient(corner)),
    );
    [...buttons].forEach(([id, button], index) => {
      const [from, to] = corners[index];
      setText(button, targets[index].label);
      button.dataset.target = id;
      button.tabIndex = skipped.includes(id) ? -1 : 0;
      Object.assign(button.style, {
        left: `${Math.min(from.x, to.x) - origin.x}px`,
        top: `${Math.min(from.y, to.y) - origin.y}px`,
        width: `${Math.abs(to.x - from.x)}px`,
        height: `${Math.abs(to.y - from.y)}px`,
      });
      if (this.group.children[index] !== button) this.group.insertBefore(button, this.group.children[index]);
    });
  }

  private followFocus({ focus, field }: Description): void {
    const { activeElement } = document;
    const isOurs = this.root.contains(activeElement);
    // A reader who is exploring keeps their place until the machine's own focus moves.
    const staysPut = isOurs && focus === this.focusId && Boolean(field) === this.hadField;
    this.focusId = focus;
    this.hadField = Boolean(field);
    if (staysPut || !document.hasFocus() || !(isOurs || activeElement === document.body)) return;
    (field?.hasFocus ? this.field : this.buttons.get(focus ?? ''))?.focus({ preventScroll: true });
  }

  private focusMoved(id: string | undefined): void {
    if (id === undefined || id === this.focusId) return;
    this.act(() => this.machine.input({ type: 'focus', id }));
    this.focusId = this.machine.describe()?.focus;
  }

  /** A tap, since a screen reader, like a finger, cannot hover or click the right button. */
  private activate(id: string | undefined): void {
    if (this.machine.targets().some((target) => target.id === id)) this.act(() => tap(this.machine, id ?? ''));
  }

  /** Dead keys, input methods and dictation bring text with no key event. */
  private listenToField(signal: AbortSignal): void {
    const type = (text: string | null): void => {
      this.shown = '';
      this.act(() => typeText(this.machine, (text ?? '').normalize()));
    };
    this.field.addEventListener('compositionend', ({ data }) => type(data), { signal });
    this.field.addEventListener(
      'beforeinput',
      (event) => {
        if (event.isComposing) return;
        event.preventDefault();
        type(event.data);
      },
      { signal },
    );
  }

  private announce(text: string): void {
    this.log.append(Object.assign(document.createElement('p'), { textContent: text }));
    if (this.log.children.length > KEPT_ANNOUNCEMENTS) this.log.firstChild?.remove();
  }
}
