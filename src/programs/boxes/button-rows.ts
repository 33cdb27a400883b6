import { rect, type Rect } from '../../../emu/video/geometry.ts';
import { button, BUTTON_GAP, buttonHeight } from '../../ui/button.ts';
import { NARROW } from '../../ui/pen.ts';
import type { Command, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';

const ROW_GAP = 4;
const NARROWEST = 30;

/** Buttons in as few even rows as hold their labels. Each row fills the width. */
export class ButtonRows {
  private readonly rows: Command[][];

  constructor(
    private readonly stage: Stage,
    commands: readonly Command[],
    private readonly width: number,
  ) {
    const inRowsOf = (length: number): Command[][] =>
      commands.flatMap((_, index) => (index % length === 0 ? [commands.slice(index, index + length)] : []));
    let count = 1;
    const rows = (): Command[][] => inRowsOf(Math.ceil(commands.length / count));
    while (count < commands.length && rows().some((row) => this.spare(row) < 0)) count++;
    this.rows = rows();
  }

  /** With the gap under the last row. */
  get height(): number {
    return this.rows.length * (buttonHeight(this.stage) + ROW_GAP);
  }

  targets({ x: left, y }: Pick<Rect, 'x' | 'y'>, defaultId?: string): Target[] {
    const height = buttonHeight(this.stage);
    return this.rows.flatMap((row, line) => {
      const pitch = (this.width + BUTTON_GAP) / row.length;
      const isEven = row.every((command) => this.need(command) <= pitch - BUTTON_GAP);
      let x = left;
      return row.map((command) => {
        const width = isEven ? pitch - BUTTON_GAP : this.need(command) + this.spare(row) / row.length;
        const area = rect(Math.round(x), y + line * (height + ROW_GAP), Math.floor(width), height);
        x += width + BUTTON_GAP;
        return button(command, area, { isDefault: command.id === defaultId, narrow: true });
      });
    });
  }

  private need({ label }: Command): number {
    return Math.max(NARROWEST, NARROW.measure(this.stage.read(label)) + 5);
  }

  private spare(row: readonly Command[]): number {
    return row.reduce((left, command) => left - this.need(command) - BUTTON_GAP, this.width + BUTTON_GAP);
  }
}
