/** The menu of a game that has its own panel: the game's commands and Quit first, and then the rest under headings. */
import {
  centredIn,
  centreOf,
  clamp,
  contains,
  inset,
  rect,
  type Point,
  type Rect,
} from '../../../emu/video/geometry.ts';
import { tIn, type Words } from '../../text/phrase.ts';
import { keyName } from '../../ui/bar.ts';
import { CLOSE, commandTarget } from '../../ui/button.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { isUpright } from '../../ui/theme.ts';
import type { TableScene } from './table-scene.ts';

/** A command that none of these lists goes under the last. */
const GROUPS: readonly (readonly [heading: Words, ids: readonly string[]])[] = [
  [tIn('a heading', 'Moves'), ['undo', 'redo', 'hint', 'review']],
  [tIn('a heading', 'Deals'), ['new', 'restart', 'deal', 'daily', 'game-options', 'give-up', 'name']],
  [tIn('a heading', 'Scores and saves'), ['scores', 'statistics', 'saved-games', 'share']],
  [tIn('a heading', 'Help and options'), []],
];

const MARGIN = 4;
const HEADING_HEIGHT = 9;
const ROW_HEIGHT = { pointer: 12, finger: 23 };
const WIDEST_CELL = 120;

interface Layout {
  readonly box: Rect;
  readonly headings: readonly { readonly heading: Words; readonly area: Rect }[];
  readonly cells: readonly { readonly command: Command; readonly area: Rect }[];
}

export class ControlPanel implements Scene {
  readonly id = 'game-menu';
  readonly title: Words;
  private readonly stage: Stage;
  /** Fixed when it opens, so that no row moves if the device changes. */
  private readonly isForFinger: boolean;
  private pointerWasInside: boolean;

  constructor(
    private readonly table: TableScene,
    private readonly commands: () => readonly Command[],
  ) {
    const stage = (this.stage = table.stage);
    this.title = table.title;
    this.isForFinger = stage.isTouchScreen || stage.device === 'touch';
    this.pointerWasInside = stage.device === 'mouse' && this.holds(stage.machine.mouse);
  }

  targets(): Target[] {
    return this.layout().cells.map(({ command, area }) => {
      const run = (): void => {
        if (!command.keepsOpen) this.back();
        command.run();
      };
      return {
        ...commandTarget({ ...command, run }, area),
        draw: (pen, active) => this.drawCell(pen, command, area, active),
      };
    });
  }

  draw(pen: Pen): void {
    const { box, headings } = this.layout();
    const { roles } = pen;
    // A DOS menu stops short of the key bar, which this table does not have.
    pen.surface.fill(box, roles.paper);
    this.stage.theme.dropDown(pen, box);
    for (const { heading, area } of headings) {
      pen.surface.fill({ ...area, y: area.y + 4, height: 1 }, roles.heading);
      pen.text(heading, area, { ink: roles.heading, paper: roles.paper, align: 'centre' });
    }
  }

  back(): void {
    this.stage.close(this);
  }

  miss(at: Point): void {
    if (!this.holds(at)) this.back();
  }

  pointerMoved(at: Point): void {
    if (this.holds(at)) this.pointerWasInside = true;
    else if (this.pointerWasInside) this.back();
  }

  private get anchor(): Rect {
    return this.table.view.menuAnchor ?? this.stage.barBounds;
  }

  private holds(point: Point): boolean {
    return contains(this.layout().box, point) || contains(this.anchor, point);
  }

  private sections(): { heading?: Words; commands: Command[] }[] {
    const close = { id: 'close', label: CLOSE, keys: ['Escape', 'PadStart'], run: () => {} };
    let left = [...this.commands(), close];
    const take = (ids: readonly string[]): Command[] => {
      const taken = ids.length > 0 ? ids.flatMap((id) => left.filter((command) => command.id === id)) : left;
      left = left.filter((command) => !taken.includes(command));
      return taken;
    };
    const own = (this.table.view.commands?.() ?? []).map(({ id }) => id);
    return [
      { commands: take([...own, 'quit']) },
      ...GROUPS.map(([heading, ids]) => ({ heading, commands: take(ids) })),
    ].filter(({ commands }) => commands.length > 0);
  }

  /** It hangs from the anchor. Rows for a finger need more room than that, so then it covers the anchor. */
  private layout(): Layout {
    const { anchor, isForFinger } = this;
    const { bounds } = this.stage;
    const sections = this.sections();
    const across = isForFinger && !isUpright(bounds) ? 4 : 2;
    const rows = sections.reduce((sum, { commands }) => sum + Math.ceil(commands.length / across), 0);
    const trim = (sections.length - 1) * HEADING_HEIGHT + 2 * MARGIN;
    const [under, foot] = [anchor.y + anchor.height, bounds.y + bounds.height];
    const fitting = Math.floor(((isForFinger ? bounds.height : foot - under) - trim) / rows);
    const rowHeight = clamp(fitting, LINE, ROW_HEIGHT[isForFinger ? 'finger' : 'pointer']);
    const cellWidth = Math.min(WIDEST_CELL, Math.floor((bounds.width - 2 * MARGIN) / across));
    const size = { width: across * cellWidth + 2 * MARGIN, height: rows * rowHeight + trim };
    const box = { ...centredIn(bounds, size), y: Math.min(under, foot - size.height) };

    const { x, width } = inset(box, MARGIN);
    let y = box.y + MARGIN;
    const headings: Layout['headings'][number][] = [];
    const cells = sections.flatMap(({ heading, commands }) => {
      if (heading) headings.push({ heading, area: rect(x, y, width, HEADING_HEIGHT) });
      const top = y + (heading ? HEADING_HEIGHT : 0);
      y = top + Math.ceil(commands.length / across) * rowHeight;
      return commands.map((command, index) => {
        const [column, row] = [index % across, Math.floor(index / across)];
        return { command, area: rect(x + column * cellWidth, top + row * rowHeight, cellWidth, rowHeight) };
      });
    });
    return { box, headings, cells };
  }

  private drawCell(pen: Pen, command: Command, area: Rect, active: boolean): void {
    const { roles, surface } = pen;
    const { device } = this.stage;
    const ink = active ? roles.activeText : command.disabled ? roles.faintText : roles.text;
    const line = inset(area, this.isForFinger ? 3 : 5, 0);
    if (active) surface.fill(area, roles.activePaper);
    if (this.isForFinger) {
      const height = Math.min(2, NARROW.wrap(pen.read(command.label), line.width).length) * LINE;
      surface.outline(inset(area, 1), roles.frame);
      const text = { ...line, y: area.y + ((area.height - height + 1) >> 1), height };
      return void pen.paragraph(command.label, text, { ink, align: 'centre', shorten: true });
    }
    // A rule keeps a key with its own label.
    if (area.x > centreOf(pen.bounds).x - MARGIN) surface.fill({ ...area, width: 1 }, roles.frame);
    const key = device === 'mouse' || device === 'keys' ? keyName(command) : '';
    pen.text(command.label, { ...line, width: line.width - NARROW.measure(key) - 2 }, { ink, shorten: true });
    pen.text(key, line, { ink: active ? ink : roles.heading, align: 'right' });
  }
}
