import type { GameTable } from '../table/table.ts';
import { print } from './streams.ts';

const BAR_WIDTH = 30;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** A bar on standard error, shown only on a terminal. */
export class Progress {
  private readonly began = performance.now();
  private drawnAt = -Infinity;
  private readonly shown: boolean;

  constructor(private readonly total: number) {
    this.shown = process.stderr.isTTY && total > 1;
  }

  get seconds(): number {
    return (performance.now() - this.began) / 1000;
  }

  update(done: number, note = ''): void {
    if (!this.shown || performance.now() - this.drawnAt < REDRAW_MILLISECONDS) return;
    this.drawnAt = performance.now();
    const filled = Math.floor((BAR_WIDTH * done) / this.total);
    process.stderr.write(
      `${CLEAR_LINE}[${'#'.repeat(filled)}${'.'.repeat(BAR_WIDTH - filled)}] ${done}/${this.total} ${note}`,
    );
  }

  /** Makes way for a line of output on the same terminal. */
  clear(): void {
    if (!this.shown) return;
    process.stderr.write(CLEAR_LINE);
    if (process.stdout.isTTY) this.drawnAt = -Infinity;
  }

  /** A person gets the summary with the rest. With --json it goes beside the bar, clear of the data. */
  async finish(summary: string, json: boolean | undefined): Promise<void> {
    this.clear();
    const line = `${summary}, in ${this.seconds.toFixed(1)} s`;
    if (!json && this.total > 1) await print(line);
    else if (this.shown) process.stderr.write(`${line}\n`);
  }
}

export interface Report {
  readonly fields: object;
  /** For people. */
  readonly lines: readonly string[];
  /** What the summary counts it as. */
  readonly tally?: string;
  readonly score?: number;
}

/** A report as it is printed, with what the summary needs. */
export interface Answer extends Pick<Report, 'tally' | 'score'> {
  readonly text: string;
}

export function reportText(
  { rules, deal }: { readonly rules: { readonly id: string }; readonly deal: GameTable['deal'] },
  { fields, lines }: Report,
  json: boolean | undefined,
): string {
  const number = typeof deal === 'number' ? deal : null;
  if (json) return JSON.stringify({ game: rules.id, deal: number, ...fields });
  const [first, ...rest] = lines;
  return [
    `${rules.id} ${number ?? '(own cards)'}${first ? `: ${first}` : ''}`,
    ...rest.map((line) => `  ${line}`.trimEnd()),
  ].join('\n');
}

export const printReport = (...given: Parameters<typeof reportText>): Promise<void> => print(reportText(...given));

/** Moves as lines of readable length. */
export const moveLines = (moves: readonly string[]): string[] => moves.join(' ').match(/\S.{0,95}(?=\s|$)/g) ?? [];
