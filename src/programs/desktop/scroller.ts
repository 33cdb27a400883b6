import { clamp, rect, type Rect } from '../../../emu/video/geometry.ts';
import { t } from '../../text/phrase.ts';
import type { Drag } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';

const SHORTEST_SLIDER = 8;

/** How far a window or a pane has scrolled along one axis. Its owner draws the bar. */
export class Scroller {
  first = 0;
  total = 0;
  shown = 1;
  private ids: readonly string[] = [];
  private columns = 1;
  /** The focus that it last scrolled to. The player may scroll away from that. */
  private followed?: string;

  constructor(private readonly stage: Stage) {}

  get scrolls(): boolean {
    return this.total > this.shown;
  }

  /** Says how many steps there are, and how many of them show. */
  fit(total: number, shown: number): void {
    this.total = total;
    this.shown = Math.max(1, shown);
    this.by(0);
  }

  by(steps: number): void {
    this.first = clamp(this.first + steps, 0, Math.max(0, this.total - this.shown));
  }

  /** The items in view, each with its cell. It scrolls to keep a moving focus among them. */
  grid<Item extends { id: string }>(items: readonly Item[], area: Rect, pitch: number, columns = 1): [Item, Rect][] {
    this.ids = items.map(({ id }) => id);
    this.columns = columns;
    this.fit(Math.ceil(items.length / columns), Math.floor(area.height / pitch));
    this.followFocus();
    const width = Math.floor(area.width / columns);
    return items
      .slice(this.first * columns, (this.first + this.shown) * columns)
      .map((item, index) => [
        item,
        rect(area.x + (index % columns) * width, area.y + Math.floor(index / columns) * pitch, width, pitch),
      ]);
  }

  /** The focus goes along, if it is on one of the items. */
  page(direction: number): void {
    const { stage, ids, columns, first } = this;
    this.by(direction * Math.max(1, this.shown - 1));
    if (ids.length === 0) return;
    const [start, last] = [this.first * columns, Math.min(ids.length, (this.first + this.shown) * columns)];
    const index = ids.indexOf(stage.focus.id ?? '');
    if (index >= 0) stage.focus.moveTo(ids[clamp(index + (this.first - first) * columns, start, last - 1)]);
    stage.announce(t('Showing {first} to {last} of {total}.', { first: start + 1, last, total: ids.length }));
  }

  /** A finger drags the content, so its `pixelsPerStep` is negative. */
  drag(pixelsPerStep: number, axis: 'x' | 'y' = 'y'): Drag {
    const start = this.first;
    return { follow: (offset) => this.by(start + Math.round(offset[axis] / pixelsPerStep) - this.first), drop() {} };
  }

  /** Where the slider lies in a track of this length. */
  slider(track: number): { start: number; length: number; pixelsPerStep: number } {
    if (!this.scrolls) return { start: 0, length: track, pixelsPerStep: 1 };
    const length = Math.min(track, Math.max(SHORTEST_SLIDER, Math.floor((track * this.shown) / this.total)));
    const pixelsPerStep = (track - length) / (this.total - this.shown);
    return { start: Math.round(this.first * pixelsPerStep), length, pixelsPerStep: pixelsPerStep || 1 };
  }

  /** For keys, one more row stays in view on each side of the focus, so that an arrow has somewhere to go. */
  private followFocus(): void {
    const { focusedId, device } = this.stage;
    const margin = (device === 'keys' || device === 'pad') && this.shown > 2 ? 1 : 0;
    if (focusedId === undefined || this.followed === focusedId + margin) return;
    this.followed = focusedId + margin;
    const row = Math.floor(this.ids.indexOf(focusedId) / this.columns);
    if (row >= 0) this.by(clamp(this.first, row + margin + 1 - this.shown, row - margin) - this.first);
  }
}
