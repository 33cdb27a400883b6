/** Decides whether a command's work is worth a pool, which takes a moment to start. */
import { Script } from 'node:vm';
import { Pace, workThrough, type Outcome } from './batch.ts';
import { inOrder, openPool, resultsOf, take, threadsFor } from './pool.ts';

/** This thread works alone for this long, and gives up an item that takes longer. */
const TRIAL_MILLISECONDS = 150;
/** With less work left than this, starting threads and warming them up would cost more than it saves. */
const WORTH_A_POOL_MILLISECONDS = 1000;

export interface Shared<Item, Result> {
  readonly items: Iterable<Item>;
  /** How many of the items will be needed in all, as far as is known so far. */
  readonly expected: (done: number) => number;
  /** Does an item on this thread. */
  readonly work: (item: Item) => Result;
  /** The module that does the same on other threads, when it is given `setting`. */
  readonly module: URL;
  readonly setting: unknown;
  readonly jobs: number | undefined;
}

// Named after this file, so that a module's stack is cut off before it.
const CALL = new Script('call()', { filename: import.meta.url });

/** Undefined if it was cut short. An engine may then be in any state, so this thread must not use it again. */
function withinTrial<Result>(call: () => Result, context: { call?: () => unknown }): Result | undefined {
  try {
    context.call = call;
    return CALL.runInNewContext(context, { timeout: TRIAL_MILLISECONDS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}

function* joined<Item>(first: readonly Item[], rest: Iterator<Item>): Generator<Item> {
  yield* first;
  yield* { [Symbol.iterator]: () => rest };
}

/** Yields the results in order, a batch at a time. The threads end as soon as the caller stops asking. */
export async function* share<Item, Result>(shared: Shared<Item, Result>): AsyncGenerator<Result[]> {
  const { expected, work, module, setting } = shared;
  const threads = threadsFor(shared.jobs);
  const items = shared.items[Symbol.iterator]();
  const pace = new Pace();
  const context = {};
  let undone: Item[] = [];
  for (let done = 0; ;) {
    const left = expected(done) - done;
    const isAlone = threads === 1 || left <= 1;
    if (!isAlone && pace.milliseconds > TRIAL_MILLISECONDS && pace.millisecondsFor(left) > WORTH_A_POOL_MILLISECONDS)
      break;
    const batch = undone.length > 0 ? undone : take(items, pace.batchSize);
    if (batch.length === 0) return;
    const results: Result[] = [];
    const run = (): Outcome<Result> => workThrough(batch, work, results);
    const outcome = isAlone ? run() : withinTrial(run, context);
    done += results.length;
    undone = batch.slice(results.length);
    yield* resultsOf(outcome ?? { results, milliseconds: 0 });
    if (!outcome) {
      pace.note({ results, milliseconds: TRIAL_MILLISECONDS });
      break;
    }
    pace.note(outcome);
  }

  const pool = await openPool(module, threads);
  try {
    yield* inOrder<Item, Result>(pool, setting, joined(undone, items), pace);
  } finally {
    await pool.destroy();
  }
}
