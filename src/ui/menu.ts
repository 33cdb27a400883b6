import {
  centredIn,
  clamp,
  contains,
  HEIGHT,
  inset,
  rect,
  SCREEN,
  WIDTH,
  type Point,
  type Rect,
  type Size,
} from '../../emu/video/geometry.ts';
import type { Words } from '../text/phrase.ts';
import { keyName } from './bar.ts';
import { CLOSE, commandTarget } from './button.ts';
import { windowAround, windowInterior } from './theme.ts';
import { NARROW, type Pen } from './pen.ts';
import type { Command, Scene, Target } from './scene.ts';
import type { Stage } from './stage.ts';

export interface MenuOptions {
  readonly id: string;
  readonly title: Words;
  /** Asked for again at each frame, so values stay current. Close is added. */
  readonly commands: () => readonly Command[];
  /** What the menu belongs to. It hangs from this with no title, and not in the middle of the screen. */
  readonly anchor?: Rect;
  /** It closes when the pointer leaves both it and its anchor. */
  readonly closesOnLeaving?: boolean;
  /** Something shown under the commands. */
  readonly footer?: { readonly height: number; draw(pen: Pen, area: Rect): void };
}

const ROW_HEIGHT = 12;
/** Close included. A longer menu takes two columns, which only short labels fit. */
export const MOST_ROWS = 11;
const GUTTER = 5;
const DROP_DOWN_MARGIN = 4;

/** A window of commands, in two columns if there are many. */
export class Menu implements Scene {
  readonly id: string;
  readonly title: Words;
  private widest = 0;
  private pointerWasInside: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly options: MenuOptions,
  ) {
    this.id = options.id;
    this.title = options.title;
    this.pointerWasInside = stage.device === 'mouse' && this.holds(stage.machine.mouse);
  }

  targets(): Target[] {
    const { commands, inside, rows, columnWidth } = this.layout();
    const hasKeys = this.stage.device === 'mouse' || this.stage.device === 'keys';
    const keyOf = (command: Command): string => (hasKeys ? keyName(command) : '');
    return commands.map((command, index) => {
      const x = inside.x + Math.floor(index / rows) * (columnWidth + GUTTER);
      const area = rect(x, inside.y + (index % rows) * ROW_HEIGHT, columnWidth, ROW_HEIGHT);
      const run = (): void => {
        if (!command.keepsOpen) this.stage.close(this);
        command.run();
      };
      return {
        ...commandTarget({ ...command, run }, area),
        draw: (pen, active) => drawRow(pen, command.value ?? keyOf(command), command, area, active),
      };
    });
  }

  draw(pen: Pen): void {
    const { box, inside, rows, columnWidth } = this.layout();
    const { theme } = this.stage;
    if (this.options.anchor) theme.dropDown(pen, box);
    else theme.window(pen, box, this.title);
    if (inside.width > columnWidth) {
      pen.surface.fill(rect(inside.x + columnWidth + (GUTTER >> 1), inside.y, 1, rows * ROW_HEIGHT), pen.roles.frame);
    }
    const { footer } = this.options;
    footer?.draw(pen, rect(inside.x, inside.y + rows * ROW_HEIGHT, inside.width, footer.height));
  }

  back(): void {
    this.stage.close(this);
  }

  miss(at: Point): void {
    if (!this.holds(at)) this.back();
  }

  pointerMoved(at: Point): void {
    if (this.holds(at)) this.pointerWasInside = true;
    else if (this.options.closesOnLeaving && this.pointerWasInside) this.back();
  }

  private holds(point: Point): boolean {
    const { anchor } = this.options;
    return contains(this.layout().box, point) || (anchor !== undefined && contains(anchor, point));
  }

  private layout(): { commands: Command[]; box: Rect; inside: Rect; rows: number; columnWidth: number } {
    const { stage, options } = this;
    const commands = [
      ...options.commands(),
      { id: 'close', label: CLOSE, keys: ['Escape', 'PadStart'], run: () => {} },
    ];
    const columns = commands.length > MOST_ROWS ? 2 : 1;
    const rows = Math.ceil(commands.length / columns);
    const widthOf = (command: Command): number =>
      NARROW.measure(stage.read(command.label) + stage.read(command.value ?? keyName(command))) + 16;
    // It never shrinks, so that a changing value does not move the rows under the pointer.
    this.widest = Math.max(
      this.widest,
      96,
      stage.machine.font.measure(stage.read(this.title)) / columns + 16,
      ...commands.map(widthOf),
    );
    const columnWidth = Math.ceil(this.widest);
    const content = {
      width: columns * (columnWidth + GUTTER) - GUTTER,
      height: rows * ROW_HEIGHT + (options.footer?.height ?? 0),
    };
    const { anchor } = options;
    const box = anchor ? hangingFrom(anchor, content) : centredIn(SCREEN, windowAround(content));
    return { commands, box, inside: anchor ? inset(box, DROP_DOWN_MARGIN) : windowInterior(box), rows, columnWidth };
  }
}

/** Under a bar at the top and over one at the foot: from the left of a word on it, or in the middle of something wide. */
function hangingFrom(anchor: Rect, content: Size): Rect {
  const width = content.width + 2 * DROP_DOWN_MARGIN;
  const height = content.height + 2 * DROP_DOWN_MARGIN;
  const x = anchor.width > width / 2 ? centredIn(anchor, { width, height }).x : anchor.x;
  const y = anchor.y < HEIGHT / 2 ? anchor.y + anchor.height : anchor.y - height;
  return rect(clamp(x, 0, WIDTH - width), y, width, height);
}

function drawRow(pen: Pen, aside: Words, command: Command, area: Rect, active: boolean): void {
  const { roles } = pen;
  if (active) pen.surface.fill(area, roles.activePaper);
  const line = inset(area, 3, 0);
  pen.text(command.label, line, { ink: active ? roles.activeText : command.disabled ? roles.faintText : roles.text });
  pen.text(aside, line, { ink: active ? roles.activeText : roles.heading, align: 'right' });
}

export function menu(stage: Stage, options: MenuOptions): void {
  stage.open(new Menu(stage, options));
}
