import { COLUMNS } from '../position.ts';
import { describeColumn } from './column-features.ts';
import type { Columns } from './columns.ts';
import { UNSEEN } from './costs.ts';
import { FEATURES, MOST_FEATURES, SUMMARY_WORDS } from './features.ts';
import type { Outlook } from './outlook.ts';
import { TableFeatures } from './table-features.ts';

/** Hidden units. A multiple of 16. */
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

/** For speed, a feature's weights are whole numbers in these parts, two to a word. Sums must stay within ±64. */
const PARTS = 512;
const WORDS = UNITS / 2;

/** Sums rows into another row. Eight words at a time stay in registers. */
function sumRows(words: Int32Array, rows: Int16Array, count: number, into: number): void {
  for (let word = 0; word < WORDS; word += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let index = 0; index < count; index++) {
      const at = rows[index] * WORDS + word;
      a = (a + words[at]) | 0;
      b = (b + words[at + 1]) | 0;
      c = (c + words[at + 2]) | 0;
      d = (d + words[at + 3]) | 0;
      e = (e + words[at + 4]) | 0;
      f = (f + words[at + 5]) | 0;
      g = (g + words[at + 6]) | 0;
      h = (h + words[at + 7]) | 0;
    }
    const to = into * WORDS + word;
    words[to] = a;
    words[to + 1] = b;
    words[to + 2] = c;
    words[to + 3] = d;
    words[to + 4] = e;
    words[to + 5] = f;
    words[to + 6] = g;
    words[to + 7] = h;
  }
}

const [COMMON_SUM, TABLE_SUM, FIRST_SUM] = [FEATURES, FEATURES + 1, FEATURES + 2];
const MOST_SUMS = 8192;

/** Rates a table at which a card is about to be turned or dealt: the logit of the chance of winning from it. */
export class Network {
  /** A row for each feature, two for the table that is being rated, and one for each column that has been summed. */
  private readonly words = new Int32Array((FIRST_SUM + MOST_SUMS) * WORDS);
  private readonly summaries = new Int32Array(MOST_SUMS * SUMMARY_WORDS);
  private readonly table = new TableFeatures(this.summaries);
  /** For each column, the number of its sum. It is stale unless `owners` agrees. */
  private readonly numbers: Int16Array;
  private readonly owners = new Int32Array(MOST_SUMS);
  private summed = 0;
  private readonly features = new Int16Array(MOST_FEATURES);
  private readonly tableRows = new Int16Array(MOST_FEATURES);

  constructor(
    private readonly columns: Columns,
    private readonly weights: Float32Array,
  ) {
    for (let word = 0; word < FEATURES * WORDS; word++) {
      this.words[word] = Math.round(weights[2 * word] * PARTS) + (Math.round(weights[2 * word + 1] * PARTS) << 16);
    }
    this.numbers = new Int16Array(columns.capacity);
  }

  /** To be called when the columns are numbered afresh. */
  forget(): void {
    this.summed = 0;
  }

  /** Takes in the table that `rate` is to speak of. */
  look(tables: Int32Array, at: number, outlook: Outlook): void {
    const { tableRows, table } = this;
    if (this.summed + COLUMNS > MOST_SUMS) this.forget();
    for (let index = 0; index < COLUMNS; index++) {
      const column = tables[at + index];
      const number = this.numberOf(column);
      tableRows[index] = FIRST_SUM + number;
      table.places[index] = number * SUMMARY_WORDS;
      table.tops[index] = this.columns.top[column];
    }
    sumRows(this.words, tableRows, table.common(outlook, tableRows, COLUMNS), COMMON_SUM);
  }

  rate(series: number, turns: boolean, outlook: Outlook): number {
    const { tableRows } = this;
    tableRows[0] = COMMON_SUM;
    sumRows(this.words, tableRows, this.table.ofNext(outlook, series, turns, tableRows, 1), TABLE_SUM);
    return this.output(outputRow(outlook.dealsLeft, turns));
  }

  private output(row: number): number {
    const { words, weights } = this;
    let logit = 0;
    for (let word = 0, at = row * UNITS; word < WORDS; word++, at += 2) {
      const pair = words[TABLE_SUM * WORDS + word];
      const low = (pair << 16) >> 16;
      const high = (pair - low) >> 16;
      if (word < LINEAR_UNITS / 2) logit += weights[at] * low + weights[at + 1] * high;
      else logit += weights[at] * (low & ~(low >> 31)) + weights[at + 1] * (high & ~(high >> 31));
    }
    return logit / PARTS;
  }

  private numberOf(column: number): number {
    const known = this.numbers[column];
    if (known < this.summed && this.owners[known] === column) return known;
    const number = (this.numbers[column] = this.summed++);
    this.owners[number] = column;
    const count = describeColumn(this.columns, column, this.features, 0, this.summaries, number * SUMMARY_WORDS);
    sumRows(this.words, this.features, count, FIRST_SUM + number);
    return number;
  }
}

/** Every feature of a table, for training. */
export function featuresOf(columns: Columns, table: Int32Array, series: number, outlook: Outlook): Int16Array {
  const features = new Int16Array(MOST_FEATURES);
  const summaries = new Int32Array(COLUMNS * SUMMARY_WORDS);
  const whole = new TableFeatures(summaries);
  let end = 0;
  for (const [index, column] of table.entries()) {
    whole.places[index] = index * SUMMARY_WORDS;
    whole.tops[index] = columns.top[column];
    end = describeColumn(columns, column, features, end, summaries, whole.places[index]);
  }
  end = whole.common(outlook, features, end);
  return features.slice(0, whole.ofNext(outlook, series, whole.tops.includes(UNSEEN), features, end));
}
