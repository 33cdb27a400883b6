/** A batch: neighbouring items that one thread works through, so that cheap ones share the cost of a message. */
import { describeFailure } from '../failure.ts';

/** Makes the function that does one item. A thread calls it for every batch. */
export type Prepare<Setting, Item, Result> = (setting: Setting) => Promise<(item: Item) => Result>;

export interface Batch<Setting, Item> {
  readonly setting: Setting;
  readonly items: readonly Item[];
}

export interface Outcome<Result> {
  /** Of the first items. They are fewer than the items after a failure, or if the batch turned out slow. */
  readonly results: Result[];
  readonly milliseconds: number;
  /** What the next item threw. It is text, since an error loses its class on the way between threads. */
  readonly failure?: string;
}

/** Long against the cost of a message, and short against what a reader notices. */
const USUAL_MILLISECONDS = 30;
const MOST_MILLISECONDS = 100;
export const MOST_ITEMS = 1024;

/** Sizes batches by the time that items have taken so far. */
export class Pace {
  private items = 0;
  milliseconds = 0;

  note({ results, milliseconds }: Outcome<unknown>): void {
    this.items += results.length;
    this.milliseconds += milliseconds;
  }

  millisecondsFor(items: number): number {
    return (items * this.milliseconds) / this.items;
  }

  /** No more than have been timed, which may all have been cheap by chance. */
  get batchSize(): number {
    return Math.max(1, Math.min(Math.floor(USUAL_MILLISECONDS / this.millisecondsFor(1)) || 1, this.items, MOST_ITEMS));
  }
}

/** Adds to `results` as it goes, so that a caller who cuts it short keeps them. */
export function workThrough<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
  results: Result[] = [],
): Outcome<Result> {
  const began = performance.now();
  let failure: string | undefined;
  try {
    for (const item of items) {
      results.push(work(item));
      if (performance.now() - began > MOST_MILLISECONDS) break;
    }
  } catch (error) {
    failure = describeFailure(error);
  }
  return { results, milliseconds: performance.now() - began, failure };
}

/** The default export of a module that threads run. */
export const serving =
  <Setting, Item, Result>(prepare: Prepare<Setting, Item, Result>) =>
  async ({ setting, items }: Batch<Setting, Item>): Promise<Outcome<Result>> =>
    // Called back, so that the stack of a failure has no frames of the pool's.
    prepare(setting).then((work) => new Promise((done) => setImmediate(() => done(workThrough(items, work)))));
