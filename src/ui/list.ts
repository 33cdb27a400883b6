import { clamp, rect, type Rect } from '../../emu/video/geometry.ts';
import { t, type Words } from '../text/phrase.ts';
import type { Pen } from './pen.ts';
import type { Drag, Target } from './scene.ts';
import type { Stage } from './stage.ts';

/** What the scroll bar takes from the right of a list that does not fit. */
export const SCROLL_BAR_WIDTH = 13;
const ARROW_HEIGHT = 11;
const SHORTEST_THUMB = 6;

export interface ListLayout {
  /** It shows as many whole rows as fit here. */
  readonly area: Rect;
  readonly rowHeight: number;
  /** Items fill each row from the left. One unless given. */
  readonly columns?: number;
}

/**
 * Rows or a grid of targets, with a scroll bar if they do not all fit. The bar, a dragging finger, Page Up, Page Down
 * and the pad's shoulder buttons scroll it, and so does moving the focus. Keep one for as long as its scene lasts.
 */
export class ScrollingList {
  private firstRow = 0;
  private rows = 0;
  private rowsShown = 0;
  /** The focus that it last scrolled to. The player may scroll away from that. */
  private followed?: string;

  /** The halves of the scroll bar are the targets `ID-up` and `ID-down`. */
  constructor(
    private readonly stage: Stage,
    private readonly id = 'scroll',
  ) {}

  /** The targets of the items in view, and the scroll bar. `targetsOf` is called for items out of view too. */
  targets<Item>(
    items: readonly Item[],
    { area, rowHeight, columns = 1 }: ListLayout,
    targetsOf: (item: Item, cell: Rect, index: number) => Target | readonly Target[],
  ): Target[] {
    this.rows = Math.ceil(items.length / columns);
    this.rowsShown = Math.max(1, Math.floor(area.height / rowHeight));
    const scrolls = this.rows > this.rowsShown;
    const width = Math.floor((area.width - (scrolls ? SCROLL_BAR_WIDTH : 0)) / columns);
    const rowTargets = (row: number): Target[] =>
      items.slice(row * columns, (row + 1) * columns).flatMap((item, column) => {
        const cell = rect(area.x + column * width, area.y + (row - this.firstRow) * rowHeight, width, rowHeight);
        return targetsOf(item, cell, row * columns + column);
      });
    const rowOf = (id: string | undefined): number =>
      Array.from({ length: this.rows }).findIndex((_, row) => rowTargets(row).some((target) => target.id === id));
    this.scrollTo(this.firstRow);
    if (scrolls) this.followFocus(rowOf);
    const shown = Array.from({ length: this.rowsShown }, (_, row) => rowTargets(this.firstRow + row)).flat();
    if (!scrolls) return shown;

    const page = (direction: number): void => {
      const { stage, firstRow } = this;
      const focusRow = rowOf(stage.focus.among(stage.targetsNow())?.id);
      this.scrollTo(firstRow + direction * Math.max(1, this.rowsShown - 1));
      if (focusRow >= 0) {
        const row = clamp(focusRow + this.firstRow - firstRow, this.firstRow, this.firstRow + this.rowsShown - 1);
        stage.focus.moveTo(rowTargets(row)[0].id);
      }
      const last = Math.min(items.length, (this.firstRow + this.rowsShown) * columns);
      const values = { first: this.firstRow * columns + 1, last, total: items.length };
      stage.announce(t('Showing {first} to {last} of {total}.', values));
    };
    const swipe = this.stage.device === 'touch' ? () => this.drag(-rowHeight) : undefined;
    const barWidth = SCROLL_BAR_WIDTH - 2;
    const bar = rect(area.x + area.width - barWidth, area.y, barWidth, this.rowsShown * rowHeight);
    return [...shown.map((target) => ({ drag: swipe, ...target })), ...this.scrollBar(bar, page)];
  }

  private scrollTo(row: number): void {
    this.firstRow = clamp(row, 0, Math.max(0, this.rows - this.rowsShown));
  }

  /** For keys, one more row stays in view on each side of the focus, so that an arrow has somewhere to go. */
  private followFocus(rowOf: (id: string) => number): void {
    const { focusedId, device } = this.stage;
    const margin = (device === 'keys' || device === 'pad') && this.rowsShown > 2 ? 1 : 0;
    if (focusedId === undefined || this.followed === focusedId + margin) return;
    this.followed = focusedId + margin;
    const row = rowOf(focusedId);
    if (row >= 0) this.scrollTo(clamp(this.firstRow, row + margin + 1 - this.rowsShown, row - margin));
  }

  private drag(pixelsPerRow: number): Drag {
    const start = this.firstRow;
    return { follow: ({ y }) => this.scrollTo(start + Math.trunc(y / pixelsPerRow)), drop: () => {} };
  }

  private scrollBar(bar: Rect, page: (direction: number) => void): Target[] {
    const { rows, rowsShown } = this;
    const track = bar.height - 2 * ARROW_HEIGHT;
    const length = Math.min(track, Math.max(SHORTEST_THUMB, Math.floor((track * rowsShown) / rows)));
    const pixelsPerRow = (track - length) / (rows - rowsShown);
    const thumb = rect(bar.x, bar.y + ARROW_HEIGHT + Math.round(this.firstRow * pixelsPerRow), bar.width, length);
    const middle = thumb.y + (length >> 1);
    const half = (direction: number, label: Words, keys: string[], top: number, bottom: number): Target => ({
      ...rect(bar.x, top, bar.width, bottom - top),
      id: `${this.id}-${direction < 0 ? 'up' : 'down'}`,
      label,
      keys,
      // With too few rows for the focus to scroll the list, the focus must be able to reach the bar.
      passive: rowsShown > 2,
      press: () => page(direction),
      drag: () => this.drag(pixelsPerRow || 1),
      draw(pen, active) {
        if (direction < 0) drawTrack(pen, bar, thumb);
        drawArrowBox(
          pen,
          rect(bar.x, direction < 0 ? top : bottom - ARROW_HEIGHT, bar.width, ARROW_HEIGHT),
          direction,
          active,
        );
      },
    });
    return [
      half(-1, t('Scroll up'), ['PageUp', 'PadL'], bar.y, middle),
      half(1, t('Scroll down'), ['PageDown', 'PadR'], middle, bar.y + bar.height),
    ];
  }
}

function drawTrack({ surface, roles }: Pen, bar: Rect, thumb: Rect): void {
  surface.fill(bar, roles.paper);
  for (let y = bar.y; y < bar.y + bar.height; y += 2) surface.fill(rect(bar.x, y, bar.width, 1), roles.text);
  surface.outline(bar, roles.text);
  surface.fill(thumb, roles.paper);
  surface.outline(thumb, roles.text);
}

function drawArrowBox({ surface, roles }: Pen, box: Rect, direction: number, active: boolean): void {
  surface.fill(box, active ? roles.activePaper : roles.paper);
  surface.outline(box, roles.text);
  for (let line = 0; line < 4; line++) {
    const y = box.y + 5 + direction * (2 - line);
    surface.fill(rect(box.x + 5 - line, y, 2 * line + 1, 1), active ? roles.activeText : roles.text);
  }
}
