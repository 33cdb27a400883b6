import { centredIn, clamp, contains, inset, rect, type Point, type Rect, type Size } from '../../emu/video/geometry.ts';
import type { Words } from '../text/phrase.ts';
import { keyName } from './bar.ts';
import { CLOSE, commandTarget, rowHeight, suitsFingers } from './button.ts';
import { SCROLL_BAR_WIDTH, ScrollingList } from './list.ts';
import { widestBox, windowAround, windowInterior } from './theme.ts';
import { LINE, NARROW, type Pen } from './pen.ts';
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
  /** It was closed with no command chosen. */
  readonly onCancel?: () => void;
  /** Something shown under the commands. The menu widens to give it `width`, if there is room. */
  readonly footer?: { readonly height: number; readonly width?: number; draw(pen: Pen, area: Rect): void };
}

const ROW_HEIGHT = 12;
/** Rows for a finger shrink to this before the menu scrolls. */
const TIGHT_FINGER_ROW = 20;
const NARROWEST_FINGER_ROW = 86;
/** Close included. A longer menu takes two columns if they fit. */
export const MOST_ROWS = 11;
/** How much of a row's margins and gap it can give up before its words must wrap. */
const ROW_SLACK = 7;
const GUTTER = 5;
const DROP_DOWN_MARGIN = 4;
const DROP_DOWN_TRIM: Size = { width: 2 * DROP_DOWN_MARGIN, height: 2 * DROP_DOWN_MARGIN };

interface Layout {
  readonly commands: Command[];
  readonly box: Rect;
  readonly inside: Rect;
  /** How many show in each column. */
  readonly rows: number;
  readonly columns: number;
  readonly columnWidth: number;
  readonly pitch: number;
}

/** A window of commands. Many take more columns, or else scroll above Close. */
export class Menu implements Scene {
  readonly id: string;
  readonly title: Words;
  private readonly list: ScrollingList;
  private readonly closeCommand: Command = {
    id: 'close',
    label: CLOSE,
    keys: ['Escape', 'PadStart'],
    run: () => this.options.onCancel?.(),
  };
  private widest = 0;
  private pointerWasInside: boolean;
  private readonly firstAnchor?: Rect;
  private hasTurned = false;

  constructor(
    private readonly stage: Stage,
    private readonly options: MenuOptions,
  ) {
    this.id = options.id;
    this.title = options.title;
    this.firstAnchor = options.anchor;
    this.list = new ScrollingList(stage);
    this.pointerWasInside = stage.device === 'mouse' && this.holds(stage.machine.mouse);
  }

  targets(): Target[] {
    const { commands, inside, rows, columns, columnWidth, pitch } = this.layout();
    const cell = (index: number): Rect =>
      rect(
        inside.x + Math.floor(index / rows) * (columnWidth + GUTTER),
        inside.y + (index % rows) * pitch,
        columnWidth,
        pitch,
      );
    if (commands.length <= rows * columns) return commands.map((command, index) => this.row(command, cell(index)));
    const layout = { area: { ...inside, height: (rows - 1) * pitch }, rowHeight: pitch };
    return [
      ...this.list.targets(commands.slice(0, -1), layout, (command, area) => this.row(command, area)),
      this.row(this.closeCommand, cell(rows - 1)),
    ];
  }

  /** For the keys of rows that are out of view. */
  shortcuts(): Command[] {
    return this.options.commands().map((command) => this.closing(command));
  }

  draw(pen: Pen): void {
    const { box, inside, rows, columns, columnWidth, pitch } = this.layout();
    const { theme } = this.stage;
    if (this.anchor) theme.dropDown(pen, box);
    else theme.window(pen, box, this.title);
    for (let column = 1; column < columns; column++) {
      pen.surface.fill(
        rect(inside.x + column * (columnWidth + GUTTER) - 3, inside.y, 1, rows * pitch),
        pen.roles.frame,
      );
    }
    const { footer } = this.options;
    footer?.draw(pen, rect(inside.x, inside.y + rows * pitch, inside.width, footer.height));
  }

  back(): void {
    this.closing(this.closeCommand).run();
  }

  miss(at: Point): void {
    if (!this.holds(at)) this.back();
  }

  pointerMoved(at: Point): void {
    if (this.holds(at)) this.pointerWasInside = true;
    else if (this.options.closesOnLeaving && this.pointerWasInside) this.back();
  }

  turned(): void {
    this.hasTurned = true;
  }

  /** One that was worked out before the monitor turned is in the wrong place, so the menu goes to the middle. */
  private get anchor(): Rect | undefined {
    const { anchor } = this.options;
    return this.hasTurned && anchor === this.firstAnchor ? undefined : anchor;
  }

  private holds(point: Point): boolean {
    const { anchor } = this;
    return contains(this.layout().box, point) || (anchor !== undefined && contains(anchor, point));
  }

  private closing(command: Command): Command {
    const run = (): void => {
      if (!command.keepsOpen) this.stage.close(this);
      command.run();
    };
    return { ...command, run };
  }

  private row(command: Command, area: Rect): Target {
    const { device, isTouchScreen } = this.stage;
    const hasKeys = device === 'keys' || (device === 'mouse' && !isTouchScreen);
    const aside = command.value ?? (hasKeys ? keyName(command) : '');
    return {
      ...commandTarget(this.closing(command), area),
      draw: (pen, active) => drawRow(pen, aside, command, area, active),
    };
  }

  private layout(): Layout {
    const { stage, options, anchor } = this;
    const forFingers = suitsFingers(stage);
    const { bounds } = stage;
    const commands = [...options.commands(), this.closeCommand];
    const widthOf = (command: Command): number =>
      NARROW.measure(stage.read(command.label) + stage.read(command.value ?? (forFingers ? '' : keyName(command)))) +
      (forFingers ? 14 : 16);
    // It never shrinks, so that a changing value does not move the rows under the pointer.
    this.widest = Math.max(this.widest, forFingers ? NARROWEST_FINGER_ROW : 96, ...commands.map(widthOf));

    const trim = anchor ? DROP_DOWN_TRIM : windowAround({ width: 0, height: 0 });
    const footerHeight = options.footer?.height ?? 0;
    const mostWidth = (anchor ? bounds.width : widestBox(bounds)) - trim.width;
    const mostHeight = anchor ? roomBeside(anchor, bounds) : bounds.height - 8;
    const room = mostHeight - trim.height - footerHeight;
    const takesTwoLines = this.widest - ROW_SLACK > mostWidth && commands.length * 2 * LINE <= room;
    const fullPitch = Math.max(rowHeight(stage, ROW_HEIGHT), takesTwoLines ? 2 * LINE : 0);
    const mostRows = Math.max(2, Math.floor(room / Math.min(fullPitch, TIGHT_FINGER_ROW)));
    const across = (width: number): number => Math.floor((mostWidth + GUTTER) / (width + GUTTER));
    const fitsTwo = forFingers ? across(this.widest) > 1 : 2 * this.widest + GUTTER <= bounds.width - trim.width;
    const usual = commands.length > MOST_ROWS && fitsTwo ? 2 : 1;
    const needed = Math.max(Math.ceil(commands.length / mostRows), usual);
    // A finger's rows have room for two lines, so their columns may be narrower than their words.
    const columns = needed <= (forFingers ? across(NARROWEST_FINGER_ROW) : usual) ? needed : 1;
    const rows = Math.min(mostRows, Math.ceil(commands.length / columns));
    const pitch = clamp(Math.floor(room / rows), ROW_HEIGHT, fullPitch);
    const scrollBar = commands.length > rows * columns ? SCROLL_BAR_WIDTH : 0;
    const forTitle = Math.ceil(stage.machine.font.measure(stage.read(this.title)) / columns + 16);
    const columnWidth = Math.min(
      Math.max(this.widest + scrollBar, forTitle, Math.ceil((options.footer?.width ?? 0) / columns)),
      Math.floor((mostWidth + GUTTER) / columns) - GUTTER,
    );
    const size = {
      width: columns * (columnWidth + GUTTER) - GUTTER + trim.width,
      height: rows * pitch + footerHeight + trim.height,
    };
    const box = anchor ? hangingFrom(anchor, size, bounds) : centredIn(bounds, size);
    return {
      commands,
      box,
      inside: anchor ? inset(box, DROP_DOWN_MARGIN) : windowInterior(box),
      rows,
      columns,
      columnWidth,
      pitch,
    };
  }
}

const opensDown = (anchor: Rect, bounds: Rect): boolean => anchor.y < bounds.y + bounds.height / 2;

const roomBeside = (anchor: Rect, bounds: Rect): number =>
  opensDown(anchor, bounds) ? bounds.y + bounds.height - anchor.y - anchor.height : anchor.y - bounds.y;

/** It lines up with the left of a narrow anchor, such as a word on a bar, and with the middle of a wide one. */
function hangingFrom(anchor: Rect, size: Size, bounds: Rect): Rect {
  const { width, height } = size;
  const x = anchor.width > width / 2 ? centredIn(anchor, size).x : anchor.x;
  const y = opensDown(anchor, bounds) ? anchor.y + anchor.height : anchor.y - height;
  return rect(clamp(x, bounds.x, bounds.x + bounds.width - width), y, width, height);
}

function drawRow(pen: Pen, aside: Words, command: Command, area: Rect, active: boolean): void {
  const { roles } = pen;
  if (active) pen.surface.fill(area, roles.activePaper);
  // A tall row needs an edge, to show where a finger may land.
  if (area.height > ROW_HEIGHT && command.id !== 'close')
    for (let x = 2; x < area.width - 2; x += 2) pen.surface.plot(area.x + x, area.y + area.height - 1, roles.faintText);
  const line = inset(area, 3, 0);
  const ink = active ? roles.activeText : command.disabled ? roles.faintText : roles.text;
  const asideStyle = { ink: active ? roles.activeText : roles.heading, align: 'right', shorten: true } as const;
  const widthOf = (words: Words): number => NARROW.measure(pen.read(words));
  const [labelWidth, asideWidth] = [command.label, aside].map(widthOf);
  const drawLine = (value: Words, box: Rect): void => {
    const forValue = Math.min(widthOf(value), box.width - Math.min(labelWidth, box.width >> 1) - 3);
    pen.text(command.label, { ...box, width: box.width - (forValue && forValue + 3) }, { ink, shorten: true });
    pen.text(value, { ...box, x: box.x + box.width - forValue, width: forValue }, asideStyle);
  };
  if (area.height >= 2 * LINE && labelWidth + (asideWidth && asideWidth + 3) > line.width) {
    const y = line.y + (line.height >> 1) - LINE;
    // A value such as "Fair → Winnable" that is too wide for one line starts beside the label.
    const halves = pen.read(aside).split(/ (?=→)/);
    if (asideWidth > line.width && halves.length === 2) {
      drawLine(halves[0], { ...line, y, height: LINE });
      return pen.text(halves[1], rect(line.x, y + LINE - 1, line.width, LINE), asideStyle);
    }
    const width = labelWidth > line.width ? Math.max(line.width >> 1, line.width - asideWidth) : line.width;
    pen.paragraph(command.label, rect(line.x, y, width, 2 * LINE), { ink, shorten: true });
    const left = width < line.width ? width : 0;
    return pen.text(aside, rect(line.x + left, y + LINE - 1, line.width - left, LINE), asideStyle);
  }
  drawLine(aside, line);
}

export function menu(stage: Stage, options: MenuOptions): void {
  stage.open(new Menu(stage, options));
}
