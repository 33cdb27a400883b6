import { rect, type Rect } from '../../../../emu/video/geometry.ts';
import type { Ink } from '../../../../emu/video/sprite.ts';
import { t, type Words } from '../../../text/phrase.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Drag } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import { Scroller } from '../scroller.ts';

export const CHARACTER = { width: 8, height: 9 };
const MOST_PARAGRAPHS = 400;

/** A paragraph, or lines that are laid out for a number of columns. */
export type Output = Words | ((columns: number) => string[]);

interface Printed {
  readonly output: Output;
  readonly isBright: boolean;
  /** The lines as last wrapped, and for which width and language. */
  wrapped?: { key: string; lines: string[] };
}

export const cut = (text: string, columns: number): string[] => text.match(new RegExp(`.{1,${columns}}`, 'gu')) ?? [''];

/** What the prompt has printed. An answer that is taller than the screen is shown from its start, a page at a time. */
export class Console {
  private printed: Printed[] = [];
  /** Where the latest answer begins. */
  private answer?: Printed;
  /** What the view stays on until the player scrolls it. */
  private follows?: 'answer' | 'end' = 'end';
  private readonly rows: Scroller;

  constructor(private readonly stage: Stage) {
    this.rows = new Scroller(stage);
  }

  /** Repeats a command, and starts its answer. */
  echo(line: string): void {
    this.print((columns) => cut(line, columns));
    this.answer = this.printed.at(-1);
    this.follows = 'answer';
  }

  print(output: Output, isBright = false): void {
    this.printed = [...this.printed.slice(1 - MOST_PARAGRAPHS), { output, isBright }];
  }

  clear(): void {
    this.printed = [];
  }

  /** The latest answer, for a screen reader. */
  lastAnswer(): string[] {
    const start = this.answer ? this.printed.indexOf(this.answer) : 0;
    return this.printed
      .slice(Math.max(0, start))
      .flatMap(({ output }) => (typeof output === 'function' ? output(80) : this.stage.read(output)))
      .filter((line) => line !== '');
  }

  toEnd(): void {
    this.follows = 'end';
  }

  /** True while the prompt is out of sight below. */
  hasMore(area: Rect, prompt: string): boolean {
    this.layOut(area, prompt);
    return this.rows.first + this.rows.shown < this.rows.total;
  }

  page(direction: number, area: Rect, prompt: string): void {
    this.layOut(area, prompt);
    this.follows = undefined;
    this.rows.page(direction);
  }

  drag(): Drag {
    this.follows = undefined;
    return this.rows.drag(-CHARACTER.height);
  }

  draw(pen: Pen, area: Rect, prompt: string, inks: Record<'text' | 'bright' | 'paper', Ink>): void {
    const { first, shown } = (this.layOut(area, prompt), this.rows);
    const lines = this.linesIn(area, prompt).slice(first, first + shown);
    const hasMore = this.hasMore(area, prompt);
    lines.forEach(([line, isBright], index) => {
      const place = rect(area.x, area.y + index * CHARACTER.height, area.width, CHARACTER.height);
      const style = { font: pen.bold, ink: isBright ? inks.bright : inks.text };
      if (!hasMore || index < shown - 1) pen.text(line, place, style);
      else pen.text(t('-- More --'), place, { ...style, ink: inks.paper, paper: inks.text });
    });
  }

  private layOut(area: Rect, prompt: string): void {
    const { rows, follows, printed, answer } = this;
    rows.fit(this.linesIn(area, prompt).length, Math.floor(area.height / CHARACTER.height));
    if (follows === 'end') rows.by(rows.total);
    if (follows !== 'answer') return;
    const before = printed.slice(0, Math.max(0, answer ? printed.indexOf(answer) : 0));
    rows.by(before.flatMap((each) => this.wrap(each, area)).length - rows.first);
  }

  private linesIn(area: Rect, prompt: string): [line: string, isBright: boolean][] {
    return [
      ...this.printed.flatMap((each) => this.wrap(each, area).map((line): [string, boolean] => [line, each.isBright])),
      ...cut(`${prompt}_`, Math.floor(area.width / CHARACTER.width)).map((line): [string, boolean] => [line, false]),
    ];
  }

  private wrap(printed: Printed, { width }: Rect): string[] {
    const { stage } = this;
    const { output } = printed;
    const key = `${width} ${stage.preferences().language}`;
    if (printed.wrapped?.key === key) return printed.wrapped.lines;
    const columns = Math.floor(width / CHARACTER.width);
    const lines =
      typeof output === 'function'
        ? output(columns).flatMap((line) => cut(line, columns))
        : stage.machine.font.wrap(stage.read(output), width);
    printed.wrapped = { key, lines };
    return lines;
  }
}
