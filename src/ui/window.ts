import { centredIn, contains, rect, type Point, type Rect, type Size } from '../../emu/video/geometry.ts';
import type { Words } from '../text/phrase.ts';
import { BUTTON_GAP, button, buttonHeight, buttonRow, CLOSE } from './button.ts';
import { widestBox, windowInterior } from './theme.ts';
import { NARROW, type Pen } from './pen.ts';
import type { Command, Scene, Target } from './scene.ts';
import type { Stage } from './stage.ts';

const WIDEST_BUTTON = 72;
/** What a window's frame, title and buttons take from its size. */
export const windowTrim = (stage: Stage): Size => ({ width: 16, height: 26 + buttonHeight(stage) });

/** A titled window with a row of buttons, of which the first closes it. */
export abstract class Window implements Scene {
  abstract readonly id: string;
  abstract readonly title: Words;

  constructor(
    protected readonly stage: Stage,
    /**
     * A size alone puts it in the middle of what the bar leaves, and is cut down to fit there. A function is asked
     * again each time, so that the window follows a monitor that turns.
     */
    private readonly placing: Size | Rect | (() => Size | Rect),
  ) {}

  protected get box(): Rect {
    const place: Size & Partial<Point> = typeof this.placing === 'function' ? this.placing() : this.placing;
    const table = this.stage.tableBounds;
    const size = { width: Math.min(place.width, widestBox(table)), height: Math.min(place.height, table.height - 2) };
    const { x, y } = place;
    if (x !== undefined && y !== undefined) return { ...place, x, y };
    return centredIn({ ...table, y: table.y - 1, width: table.width - 2 }, size);
  }

  /** The space above the buttons. */
  protected get body(): Rect {
    const inside = windowInterior(this.box);
    return rect(inside.x + 3, inside.y + 1, inside.width - 6, inside.height - buttonHeight(this.stage) - 7);
  }

  targets(): Target[] {
    const { body } = this;
    const commands = [{ id: 'close', label: CLOSE, run: () => this.back() }, ...this.buttons()];
    const width = Math.min(WIDEST_BUTTON, Math.floor((body.width + BUTTON_GAP) / commands.length) - BUTTON_GAP);
    const row = rect(body.x, body.y + body.height + 3, body.width, buttonHeight(this.stage));
    const needs = commands.map(({ label }) => NARROW.measure(this.stage.read(label)) + 1);
    if (Math.max(...needs) <= width)
      return buttonRow(commands, row, width, { isDefault: true, narrow: needs.length > 1, height: row.height });
    // Some label is too long for buttons of one width, so each takes what it needs and a share of the rest.
    const used = needs.reduce((sum, need) => sum + need + BUTTON_GAP, -BUTTON_GAP);
    const spare = Math.min(8, Math.floor((row.width - used) / needs.length));
    let x = row.x + ((row.width - used - spare * needs.length) >> 1);
    return commands.map((command, index) => {
      const area = { ...row, x, width: needs[index] + spare };
      x += area.width + BUTTON_GAP;
      return button(command, area, { isDefault: index === 0, narrow: true });
    });
  }

  draw(pen: Pen): void {
    this.stage.theme.window(pen, this.box, this.title);
    this.drawBody(pen);
  }

  back(): void {
    this.stage.close(this);
  }

  miss(at: Point): void {
    if (!contains(this.box, at)) this.back();
  }

  abstract describe(): readonly Words[];

  protected abstract drawBody(pen: Pen): void;

  protected buttons(): Command[] {
    return [];
  }
}
