import { clamp, inset, intersection, rect, shifted, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { t, type Words } from '../../../text/phrase.ts';
import { suitsFingers } from '../../../ui/button.ts';
import { NARROW, Pen } from '../../../ui/pen.ts';
import type { Drag, Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import { isUpright } from '../../../ui/theme.ts';
import { Scroller } from '../scroller.ts';
import { drawBox, drawGadget, TITLE_PATTERN, type Gadget } from './art.ts';
import type { Content } from './content.ts';
import { DOWNWARDS, scrollBar, SIDEWAYS } from './scroll-bar.ts';

export const SHADOW = 2;
const INFO_HEIGHT = 10;
/** Of scrolling sideways, in pixels. */
const STEP = 8;

export const MOVE = t('Move the window');
export const RESIZE = t('Resize the window');
export const FULL = t('Full size');
export const CLOSE_WINDOW = t('Close the window');

/** The side of a window's boxes, which is the thickness of its bars. */
export const gadgetSize = (stage: Stage): number => (suitsFingers(stage) ? 20 : 11);

export type Change = 'move' | 'size';

/** What a window's boxes ask of the desktop. */
export interface WindowActions {
  close(): void;
  /** The title bar or the size box was chosen, not dragged. */
  steer(change: Change): void;
}

/** A GEM window. Whatever is asked of it, it stays wholly on the desk. */
export class GemWindow {
  /** Where a drag would leave it. */
  ghost?: Rect;
  /** What it showed before, which its close box goes back to. */
  private readonly earlier: { content: Content; rows: Scroller }[] = [];
  private ownRows: Scroller;
  private readonly columns: Scroller;
  /** It keeps a place for each way that the monitor stands. */
  private readonly places = new Map<boolean, Rect>();
  private isFull = false;

  constructor(
    private readonly stage: Stage,
    readonly id: string,
    public content: Content,
    private readonly firstPlace: () => Rect,
  ) {
    this.ownRows = new Scroller(stage);
    this.columns = new Scroller(stage);
  }

  get rows(): Scroller {
    return this.ownRows;
  }

  get box(): Rect {
    return this.isFull ? this.desk : this.fitted(this.places.get(isUpright(this.stage.bounds)) ?? this.firstPlace());
  }

  /** The part that shows the content. */
  get view(): Rect {
    const { x, y, width, height } = this.box;
    const size = gadgetSize(this.stage);
    const head = size + (this.content.info ? INFO_HEIGHT : 0);
    return rect(x + 1, y + head, width - size - 1, height - head - size);
  }

  /** The title bar and the two scroll bars. */
  get bars(): [title: Rect, right: Rect, foot: Rect] {
    const { box, view } = this;
    const size = gadgetSize(this.stage);
    return [
      { ...box, height: size },
      rect(view.x + view.width, view.y - 1, size, view.height + 2),
      rect(box.x, view.y + view.height, view.width + 2, size),
    ];
  }

  enter(content: Content): void {
    this.earlier.push({ content: this.content, rows: this.ownRows });
    this.content = content;
    this.ownRows = new Scroller(this.stage);
  }

  /** Returns false if it showed nothing before. */
  goBack(): boolean {
    const before = this.earlier.pop();
    if (before) ({ content: this.content, rows: this.ownRows } = before);
    return before !== undefined;
  }

  toggleFull(): void {
    this.isFull = !this.isFull;
  }

  change(change: Change, offset: Point): void {
    this.place(this.changed(change, offset));
  }

  /** The targets of the content, cut to the view. */
  items(): Target[] {
    const { view } = this;
    const cut = this.layOut().targets.map((target) => ({ ...target, ...intersection(target, view) }));
    return cut.filter(({ width }) => width > 0);
  }

  /** Only the top window has them. */
  gadgets(actions: WindowActions): Target[] {
    const [title, right, foot] = this.bars;
    const size = title.height;
    const gadget = (id: Gadget, label: Words, x: number, y: number, press: () => void): Target => {
      const area = rect(x, y, size, size);
      return { ...area, id, label, press, isPiece: true, draw: (pen, active) => drawGadget(pen, id, area, active) };
    };
    this.layOut();
    return [
      gadget('close', CLOSE_WINDOW, title.x, title.y, () => actions.close()),
      {
        ...inset(title, size, 0),
        id: 'move',
        label: MOVE,
        press: () => actions.steer('move'),
        drag: () => this.drag('move'),
        draw: (pen, active) => this.drawTitle(pen, true, active && this.stage.device !== 'mouse'),
      },
      gadget('full', FULL, right.x, title.y, () => this.toggleFull()),
      ...scrollBar(right, this.rows, DOWNWARDS),
      ...scrollBar(foot, this.columns, SIDEWAYS),
      { ...gadget('size', RESIZE, right.x, foot.y, () => actions.steer('size')), drag: () => this.drag('size') },
    ];
  }

  /** All but the gadgets. */
  draw(pen: Pen): void {
    const { stage, box, view, content } = this;
    const { surface, roles, model } = pen;
    surface.fill(shifted(box, SHADOW, SHADOW), roles.shadow);
    drawBox(pen, box);
    for (const bar of this.bars) drawBox(pen, bar);
    this.drawTitle(pen, false, false);
    if (content.info) {
      const line = rect(box.x, view.y - INFO_HEIGHT - 1, box.width, INFO_HEIGHT + 1);
      const text = pen.read(content.info());
      drawBox(pen, line);
      pen.text(text, inset(line, 4, 0), { font: pen.fontFor(text, line.width - 8), ink: roles.text, shorten: true });
    }
    const { targets, draw } = this.layOut();
    // What has scrolled out of view may lie off the screen, which is no misfit.
    const isCut = this.columns.scrolls || targets.some((target) => target.y + target.height > view.y + view.height);
    const inner = isCut ? new Pen(surface, { model, language: stage.preferences().language }) : pen;
    surface.clipped(view, () => {
      draw?.(inner);
      for (const target of targets) target.draw?.(inner, target.id === stage.activeId);
    });
    if (stage.activeId === this.id) this.drawTitle(pen, false, stage.device !== 'mouse');
  }

  private get desk(): Rect {
    const table = this.stage.tableBounds;
    return { ...table, width: table.width - SHADOW, height: table.height - SHADOW };
  }

  private layOut(): ReturnType<Content['layOut']> {
    const { view, content, columns } = this;
    const hidden = Math.ceil(Math.max(0, content.leastWidth - view.width) / STEP);
    const shown = Math.floor(view.width / STEP);
    columns.fit(shown + hidden, shown);
    const area = { ...view, x: view.x - columns.first * STEP, width: view.width + hidden * STEP };
    return content.layOut(area, this.rows);
  }

  private drawTitle(pen: Pen, isTop: boolean, isLit: boolean): void {
    const { roles } = pen;
    const [bar] = this.bars;
    const { title } = this.content;
    const between = inset(bar, bar.height - 1, 0);
    const font = pen.fontFor(title, between.width - 6);
    const width = Math.min(between.width - 2, font.measure(title) + (font === NARROW ? 6 : 12));
    const plate = rect(between.x + ((between.width - width) >> 1), bar.y + 1, width, bar.height - 2);
    if (isTop) drawBox(pen, between, TITLE_PATTERN);
    pen.surface.fill(plate, isLit ? roles.activePaper : roles.paper);
    pen.text(title, plate, { font, ink: isLit ? roles.activeText : roles.text, align: 'centre', shorten: true });
  }

  private place(area: Rect): void {
    this.places.set(isUpright(this.stage.bounds), area);
    this.isFull = false;
  }

  private fitted(area: Rect): Rect {
    const { desk } = this;
    const size = gadgetSize(this.stage);
    const width = clamp(area.width, 2 * size + 64, desk.width);
    const height = clamp(area.height, 4 * size + INFO_HEIGHT + 14, desk.height);
    const x = clamp(area.x, desk.x, desk.x + desk.width - width);
    return rect(x, clamp(area.y, desk.y, desk.y + desk.height - height), width, height);
  }

  private changed(change: Change, { x, y }: Point): Rect {
    const { box, desk } = this;
    if (change === 'move') return this.fitted(shifted(box, x, y));
    const width = Math.min(box.width + x, desk.x + desk.width - box.x);
    return this.fitted({ ...box, width, height: Math.min(box.height + y, desk.y + desk.height - box.y) });
  }

  private drag(change: Change): Drag {
    return {
      follow: (offset) => (this.ghost = this.changed(change, offset)),
      // A drag along the title bar ends where it began, on the bar, so it cannot be called off as a card's can.
      drop: () => {
        const { ghost, box } = this;
        this.ghost = undefined;
        if (ghost && JSON.stringify(ghost) !== JSON.stringify(box)) this.place(ghost);
      },
    };
  }
}
