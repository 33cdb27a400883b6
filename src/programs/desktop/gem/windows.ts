import { contains, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { t, type Words } from '../../../text/phrase.ts';
import { BACK_KEYS, CHOOSE_KEYS } from '../../../ui/controls.ts';
import { DIRECTION_KEYS } from '../../../ui/focus.ts';
import type { Motion } from '../../../ui/motion.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import { drawGhost } from './art.ts';
import type { Content } from './content.ts';
import { largest, sizeOf, uncovered } from './covering.ts';
import { GemWindow, type Change } from './window.ts';

/** As in GEM. One more closes the lowest but the first. */
const MOST_WINDOWS = 7;
const GROW_SECONDS = 0.16;
const KEY_STEP = 8;

const STEERING: Record<Change, Words> = {
  move: t('The arrows move the window. Choose again to finish.'),
  size: t('The arrows resize the window. Choose again to finish.'),
};

/** The open windows, from the lowest to the top. */
export class Windows {
  private all: GemWindow[] = [];
  private opened = 0;
  /** What the arrows are doing to the top window. */
  private steering?: Change;
  private growing?: { from: Rect; window: GemWindow; motion: Motion };

  constructor(private readonly stage: Stage) {}

  get top(): GemWindow | undefined {
    return this.all.at(-1);
  }

  get count(): number {
    return this.all.length;
  }

  get boxes(): Rect[] {
    return this.all.map(({ box }) => box);
  }

  showing(title: string): GemWindow | undefined {
    return this.all.find(({ content }) => content.title === title);
  }

  /** Opens a window on the content, or raises the one that shows it already. An outline grows from `from`. */
  show(content: Content, place: () => Rect, from?: Rect): GemWindow {
    const { stage } = this;
    const known = this.showing(content.title);
    const window = known ?? new GemWindow(stage, `window-${++this.opened}`, content, place);
    this.raise(window);
    if (this.all.length > MOST_WINDOWS) this.all.splice(1, 1);
    if (from && !known && !stage.preferences().reducedMotion)
      this.growing = { from, window, motion: stage.motions.start(GROW_SECONDS) };
    return window;
  }

  raise(window: GemWindow): void {
    this.steering = undefined;
    this.all = [...this.all.filter((other) => other !== window), window];
  }

  /** Raises the lowest, so that each comes in turn. */
  next(): void {
    if (this.all.length > 0) this.raise(this.all[0]);
    this.arrive();
  }

  /** In a folder, this goes back to what the window showed before. */
  closeTop(): void {
    const window = this.all.pop();
    if (window?.goBack() && !this.showing(window.content.title)) this.all.push(window);
    this.steering = undefined;
    this.arrive();
  }

  /** Puts the focus in the top window, and says which that is. */
  arrive(): void {
    const { stage, top } = this;
    stage.focus.moveTo(top?.items().at(0)?.id ?? 'disk');
    if (top) stage.announce(top.content.title);
  }

  steer(change: Change): void {
    const { stage } = this;
    if (!this.top) return;
    this.steering = change;
    stage.focus.moveTo(change);
    stage.tell(STEERING[change]);
  }

  /** Returns true if the key was for the top window. */
  key(key: string): boolean {
    const { stage, top, steering } = this;
    const direction = DIRECTION_KEYS[key];
    if (!top) return false;
    if (steering && direction) {
      top.change(steering, { x: direction.x * KEY_STEP, y: direction.y * KEY_STEP });
      stage.message = STEERING[steering];
      return true;
    }
    this.steering = undefined;
    if (steering) return [...CHOOSE_KEYS, ...BACK_KEYS].includes(key);
    if (!direction?.y || stage.focus.id !== 'text') return false;
    // At either end of a text, the arrow moves the focus out of it.
    const { first } = top.rows;
    top.rows.by(direction.y);
    return top.rows.first !== first;
  }

  miss(at: Point): void {
    const window = this.all.findLast(({ box }) => contains(box, at));
    this.steering = undefined;
    if (window) this.raise(window);
  }

  /** Those of the top window come first. Each is cut to what the windows over it leave, and choosing it raises its own. */
  targets(): Target[] {
    const covers: Rect[] = [];
    return this.all.toReversed().flatMap((window) => {
      // A click on a sliver of an icon is meant for its window.
      const isClear = (item: Target): boolean =>
        item.id !== 'text' && 2 * sizeOf(uncovered(item, covers)) > sizeOf(item);
      const items = window.items().filter((item) => window === this.top || isClear(item));
      const own = window === this.top ? this.gadgets(window) : this.handle(window, covers);
      const targets = [...items, ...own].flatMap((target) => {
        const area = uncovered(target, covers);
        const press = (): void => {
          this.raise(window);
          target.press();
        };
        return area ? [{ ...target, ...area, press, draw() {} }] : [];
      });
      covers.push(window.box);
      return targets;
    });
  }

  draw(pen: Pen): void {
    const { top, growing, stage } = this;
    const progress = (growing?.motion.elapsed ?? Infinity) / GROW_SECONDS;
    for (const window of this.all) {
      if (window === growing?.window && progress < 1) {
        const between = (name: keyof Rect): number =>
          Math.round(growing.from[name] + (window.box[name] - growing.from[name]) * progress);
        drawGhost(pen, rect(between('x'), between('y'), between('width'), between('height')));
        continue;
      }
      window.draw(pen);
      if (window === top) for (const gadget of this.gadgets(top)) gadget.draw?.(pen, gadget.id === stage.activeId);
    }
    if (top?.ghost) drawGhost(pen, top.ghost);
  }

  private gadgets(window: GemWindow): Target[] {
    const { stage } = this;
    return window.gadgets({
      close: () => this.closeTop(),
      steer: (change) => (stage.device === 'keys' || stage.device === 'pad') && this.steer(change),
    });
  }

  /** The target that raises a lower window: its title bar, or failing that a scroll bar. */
  private handle(window: GemWindow, covers: readonly Rect[]): Target[] {
    const [title, ...others] = window.bars.map((bar) => uncovered(bar, covers));
    const area = title ?? largest(others);
    const label = t('Window {name}', { name: window.content.title });
    return area ? [{ ...area, id: window.id, label, press: () => this.arrive() }] : [];
  }
}
