import { COLUMNS } from '../position.ts';
import type { Columns } from './columns.ts';
import { UNSEEN } from './costs.ts';
import { describeColumn, describeTable, FEATURES, MOST_FEATURES, SUMMARY_WORDS, type Outlook } from './features.ts';

/** Hidden units. A multiple of eight. */
export const UNITS = 32;
/** The first units are linear, and the others rectified. */
export const LINEAR_UNITS = 2;
/** One output for a turn and one for a deal, at each number of deals left. */
export const OUTPUTS = 12;
/** A row of `UNITS` weights for each feature, and then one for each output. */
export const ROWS = FEATURES + OUTPUTS;

export const outputRow = (dealsLeft: number, turns: boolean): number => FEATURES + 2 * dealsLeft + (turns ? 1 : 0);

/** The logistic function, by arithmetic that is exact in every browser. */
export function chanceOf(logit: number): number {
  let odds = 1 + Math.abs(logit) / 1024;
  for (let doubling = 0; doubling < 10; doubling++) odds *= odds;
  return logit > 0 ? 1 - 1 / (1 + odds) : 1 / (1 + odds);
}

/** Sums rows of `source` into `target`. Eight units at a time stay in registers. */
export function sumRows(
  source: Float32Array,
  rows: Int16Array | Int32Array,
  count: number,
  target: Float32Array,
  at: number,
): void {
  for (let unit = 0; unit < UNITS; unit += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let index = 0; index < count; index++) {
      const row = rows[index] * UNITS + unit;
      a += source[row];
      b += source[row + 1];
      c += source[row + 2];
      d += source[row + 3];
      e += source[row + 4];
      f += source[row + 5];
      g += source[row + 6];
      h += source[row + 7];
    }
    const to = at + unit;
    target[to] = a;
    target[to + 1] = b;
    target[to + 2] = c;
    target[to + 3] = d;
    target[to + 4] = e;
    target[to + 5] = f;
    target[to + 6] = g;
    target[to + 7] = h;
  }
}

export function outputOf(weights: Float32Array, row: number, sums: Float32Array): number {
  let logit = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const sum = sums[unit];
    logit += weights[row * UNITS + unit] * (unit < LINEAR_UNITS ? sum : (sum + Math.abs(sum)) / 2);
  }
  return logit;
}

const MOST_SUMS = 8192;

/** Rates a table at which a card is about to be turned or dealt: the logit of the chance of winning from it. */
export class Network {
  /** The weights, and after them a row for each column that has been summed. */
  private readonly rows = new Float32Array((ROWS + MOST_SUMS) * UNITS);
  private readonly summaries = new Int32Array(MOST_SUMS * SUMMARY_WORDS);
  /** For each column, the number of its sum. It is stale unless `owners` agrees. */
  private readonly numbers: Int16Array;
  private readonly owners = new Int32Array(MOST_SUMS);
  private summed = 0;
  private readonly features = new Int16Array(MOST_FEATURES);
  private readonly tableRows = new Int16Array(MOST_FEATURES);
  private readonly tops = new Uint8Array(COLUMNS);
  private readonly places = new Int32Array(COLUMNS);
  private readonly sums = new Float32Array(UNITS);

  constructor(
    private readonly columns: Columns,
    weights: Float32Array,
  ) {
    this.rows.set(weights);
    this.numbers = new Int16Array(columns.capacity);
  }

  /** To be called when the columns are numbered afresh. */
  forget(): void {
    this.summed = 0;
  }

  rate(tables: Int32Array, at: number, series: number, turns: boolean, outlook: Outlook): number {
    const { rows, tableRows, tops, places, sums } = this;
    if (this.summed + COLUMNS > MOST_SUMS) this.forget();
    for (let index = 0; index < COLUMNS; index++) {
      const column = tables[at + index];
      const number = this.numberOf(column);
      tableRows[index] = ROWS + number;
      places[index] = number * SUMMARY_WORDS;
      tops[index] = this.columns.top[column];
    }
    sumRows(
      rows,
      tableRows,
      describeTable(outlook, series, turns, tops, places, this.summaries, tableRows, COLUMNS),
      sums,
      0,
    );
    return outputOf(rows, outputRow(outlook.dealsLeft, turns), sums);
  }

  private numberOf(column: number): number {
    const known = this.numbers[column];
    if (known < this.summed && this.owners[known] === column) return known;
    const number = (this.numbers[column] = this.summed++);
    this.owners[number] = column;
    const count = describeColumn(this.columns, column, this.features, 0, this.summaries, number * SUMMARY_WORDS);
    sumRows(this.rows, this.features, count, this.rows, (ROWS + number) * UNITS);
    return number;
  }
}

/** Every feature of a table, for training. */
export function featuresOf(columns: Columns, table: Int32Array, series: number, outlook: Outlook): Int16Array {
  const features = new Int16Array(MOST_FEATURES);
  const summaries = new Int32Array(COLUMNS * SUMMARY_WORDS);
  const places = table.map((_, index) => index * SUMMARY_WORDS);
  const end = table.reduce(
    (first, column, index) => describeColumn(columns, column, features, first, summaries, places[index]),
    0,
  );
  const tops = Uint8Array.from(table, (column) => columns.top[column]);
  return features.slice(
    0,
    describeTable(outlook, series, tops.includes(UNSEEN), tops, places, summaries, features, end),
  );
}
