/** Threads for tools and benchmarks, as many as `--jobs N` on their command line allows. */
import { Command } from 'commander';
import type { Piscina } from 'piscina';
import { jobsOption } from '../cli/flags.ts';
import { serving } from '../cli/threads/batch.ts';
import { inOrder, openPool, threadsFor } from '../cli/threads/pool.ts';

type Work<Item, Result, Setting> = (item: Item, setting: Setting) => Result;

interface Call {
  readonly module: string;
  readonly name: string;
  readonly setting: unknown;
}

const script = new Command()
  .addOption(jobsOption())
  .argument('[words...]')
  .allowUnknownOption()
  .helpOption(false)
  .parse();

/** The script's command line, without `--jobs N`. */
export const WORDS: readonly string[] = script.args;
export const JOBS: number = threadsFor(script.opts().jobs);

/** Kept between calls, so that the threads stay warm. */
let pool: Promise<Piscina> | undefined;

/**
 * Yields `work(item, setting)` for each item, in order. The items may be endless.
 * `work` is a pure function that `module` exports under its own name, and its arguments and result are plain data.
 * Each thread imports `module`, so a script that names itself does its own work only `if (isMainThread)`.
 */
export async function* spreadEach<Item, Result, Setting = undefined>(
  module: string | URL,
  work: Work<Item, Result, Setting>,
  items: Iterable<Item>,
  setting?: Setting,
): AsyncGenerator<Result> {
  if (JOBS === 1) {
    for (const item of items) yield work(item, setting as Setting);
    return;
  }
  pool ??= openPool(new URL(import.meta.url), JOBS);
  const call: Call = { module: String(module), name: work.name, setting };
  for await (const results of inOrder<Item, Result>(await pool, call, items[Symbol.iterator]())) yield* results;
}

/** All the results of `spreadEach`. */
export async function spread<Item, Result, Setting = undefined>(
  ...given: Parameters<typeof spreadEach<Item, Result, Setting>>
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const result of spreadEach(...given)) results.push(result);
  return results;
}

/** Ends the threads, with whatever they are still doing for a `spreadEach` that was left early. */
export async function endThreads(): Promise<void> {
  await (await pool)?.destroy();
  pool = undefined;
}

export default serving(async ({ module, name, setting }: Call) => {
  const work: Work<unknown, unknown, unknown> | undefined = (await import(module))[name];
  if (!work) throw new Error(`${module} does not export a function named "${name}".`);
  return (item: unknown) => work(item, setting);
});
