import { centredIn, contains, rect, WIDTH, type Point, type Rect, type Size } from '../../emu/video/geometry.ts';
import type { Words } from '../text/phrase.ts';
import { BUTTON_GAP, BUTTON_HEIGHT, buttonRow, CLOSE } from './button.ts';
import { TABLE_HEIGHT, windowInterior } from './theme.ts';
import type { Pen } from './pen.ts';
import type { Command, Scene, Target } from './scene.ts';
import type { Stage } from './stage.ts';

const WIDEST_BUTTON = 72;
/** What a window's frame, title and buttons take from its size. */
export const WINDOW_TRIM: Size = { width: 16, height: 40 };

/** A titled window with a row of buttons, of which the first closes it. */
export abstract class Window implements Scene {
  abstract readonly id: string;
  abstract readonly title: Words;
  protected readonly box: Rect;
  /** The space above the buttons. */
  protected readonly body: Rect;

  constructor(
    protected readonly stage: Stage,
    /** A size alone puts it in the middle of what the bar leaves. */
    place: Size | Rect,
  ) {
    this.box = 'x' in place ? place : centredIn(rect(0, stage.theme.tableTop - 1, WIDTH - 2, TABLE_HEIGHT), place);
    const inside = windowInterior(this.box);
    this.body = rect(inside.x + 3, inside.y + 1, inside.width - 6, inside.height - BUTTON_HEIGHT - 7);
  }

  targets(): Target[] {
    const { body } = this;
    const commands = [{ id: 'close', label: CLOSE, run: () => this.back() }, ...this.buttons()];
    const width = Math.min(WIDEST_BUTTON, Math.floor((body.width + BUTTON_GAP) / commands.length) - BUTTON_GAP);
    const row = rect(body.x, body.y + body.height + 3, body.width, BUTTON_HEIGHT);
    return buttonRow(commands, row, width, { isDefault: true, narrow: commands.length > 1 });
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
