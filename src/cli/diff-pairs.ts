/**
 * Compares pairs on this thread and on helpers, each taking the next pair when it is free. The pool of the other
 * commands is too slow to start here: a folder is often done in less time than that takes.
 */
import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { comparePair, type FileResult, type FolderSetting } from '../../emu/node/folders/compare.ts';
import type { Pair } from '../../emu/node/folders/pairs.ts';
import { Progress } from './output.ts';
import { threadsFor } from './threads/pool.ts';

export interface Job {
  readonly pairs: readonly Pair[];
  readonly setting: FolderSetting;
  /** The place of the next pair to take, in shared memory. */
  readonly next: Int32Array;
}

/** A helper is started for each this much work that is left, but no more than one in each `TURN_MILLISECONDS`. */
const WORTH_A_HELPER_MILLISECONDS = 300;
/** How long this thread works before it takes in the helpers' results. */
const TURN_MILLISECONDS = 25;

function startHelper(job: Job): Worker {
  const module = new URL(/* @vite-ignore */ `diff-thread${extname(import.meta.url)}`, import.meta.url);
  const isSource = module.pathname.endsWith('.ts');
  const entry = isSource ? new URL(/* @vite-ignore */ 'threads/from-source.mjs', import.meta.url) : module;
  const helper = new Worker(entry, { workerData: module.href });
  helper.postMessage(job);
  return helper;
}

/** The results are in the pairs' order. */
export async function comparePairs(
  pairs: readonly Pair[],
  setting: FolderSetting,
  jobs?: number,
): Promise<FileResult[]> {
  const job = { pairs, setting, next: new Int32Array(new SharedArrayBuffer(4)) };
  const results = Array.from<FileResult>({ length: pairs.length });
  const progress = new Progress(pairs.length);
  const helpers: Worker[] = [];
  let [done, own] = [0, 0];
  let failure: Error | undefined;
  let wake = (): void => {};
  const take = ([place, result]: [number, FileResult]): void => {
    results[place] = result;
    progress.update(++done);
    wake();
  };
  const fail = (error: Error): void => {
    failure = error;
    wake();
  };

  const began = performance.now();
  try {
    for (let turnEnds = began, place; !failure && (place = Atomics.add(job.next, 0, 1)) < pairs.length;) {
      take([place, comparePair(pairs[place], setting)]);
      own++;
      const now = performance.now();
      if (now < turnEnds) continue;
      turnEnds = now + TURN_MILLISECONDS;
      const left = ((now - began) / own) * (pairs.length - place - 1);
      if (helpers.length + 1 < threadsFor(jobs) && left > (helpers.length + 1) * WORTH_A_HELPER_MILLISECONDS)
        helpers.push(startHelper(job).on('message', take).on('error', fail));
      await setImmediate();
    }
    while (!failure && done < pairs.length) await new Promise<void>((resolve) => (wake = resolve));
  } finally {
    for (const helper of helpers) void helper.terminate();
    progress.clear();
  }
  if (failure) throw failure;
  return results;
}
