/** Threads that work through a stream of items, and give the results in the items' order. */
import os from 'node:os';
import type { Piscina } from 'piscina';
import { DescribedError } from '../failure.ts';
import { MOST_ITEMS, Pace, type Outcome } from './batch.ts';

/** One to work on and one to go on with. */
const BATCHES_PER_THREAD = 2;
/** How far a thread may run ahead of a slow item or a slow reader. This keeps the memory level. */
const ITEMS_AHEAD_PER_THREAD = 4 * MOST_ITEMS;

/** Never more than the cores, since threads that share one would each get less done in `--seconds`. */
export const threadsFor = (jobs = Infinity): number => Math.min(jobs, os.availableParallelism());

/** `module` exports `serving(...)` by default. Threads start when there is work, and idle ones let the process end. */
export async function openPool(module: URL, threads: number): Promise<Piscina> {
  // Loaded here so that other commands start without it.
  const { Piscina } = await import('piscina');
  const isSource = module.pathname.endsWith('.ts');
  return new Piscina({
    filename: isSource ? new URL(/* @vite-ignore */ 'from-source.mjs', import.meta.url).href : module.href,
    workerData: module.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: Infinity,
  });
}

export function take<Item>(items: Iterator<Item>, count: number): Item[] {
  const taken: Item[] = [];
  for (let next; taken.length < count && !(next = items.next()).done;) taken.push(next.value);
  return taken;
}

/** Gives the results that came before a failure, and then throws it. */
export function* resultsOf<Result>({ results, failure }: Outcome<Result>): Generator<Result[]> {
  if (results.length > 0) yield results;
  if (failure !== undefined) throw new DescribedError(failure);
}

interface Sent<Result> extends Outcome<Result> {
  /** The batches that took over the items that this one left undone. */
  readonly rest: Promise<Sent<Result>>[];
}

/** Yields the results a batch at a time. Items, results and `setting` are copied between threads. */
export async function* inOrder<Item, Result>(
  pool: Piscina,
  setting: unknown,
  items: Iterator<Item>,
  pace = new Pace(),
): AsyncGenerator<Result[]> {
  const queue: Promise<Sent<Result>>[] = [];
  let [running, ahead, isOver] = [0, 0, false];

  async function run(batch: Item[]): Promise<Sent<Result>> {
    running++;
    const outcome: Outcome<Result> = await pool.run({ setting, items: batch });
    running--;
    pace.note(outcome);
    const left = isOver || outcome.failure !== undefined ? [] : batch.slice(outcome.results.length);
    const half = Math.ceil(left.length / 2);
    const rest = [left.slice(0, half), left.slice(half)].filter((part) => part.length > 0).map(send);
    topUp();
    return { ...outcome, rest };
  }

  function send(batch: Item[]): Promise<Sent<Result>> {
    const sent = run(batch);
    // A thread's death is thrown when its batch's turn comes, if it ever does.
    sent.catch(() => {});
    return sent;
  }

  function topUp(): void {
    const { maxThreads } = pool;
    while (!isOver && running < BATCHES_PER_THREAD * maxThreads && ahead < ITEMS_AHEAD_PER_THREAD * maxThreads) {
      const batch = take(items, pace.batchSize);
      if (batch.length === 0) return;
      ahead += batch.length;
      queue.push(send(batch));
    }
  }

  try {
    for (topUp(); queue.length > 0; topUp()) {
      const sent = await queue.shift()!;
      queue.unshift(...sent.rest);
      yield* resultsOf(sent);
      ahead -= sent.results.length;
    }
  } finally {
    isOver = true;
  }
}
