/** What a helper of `comparePairs` runs. */
import { parentPort } from 'node:worker_threads';
import { comparePair } from '../../emu/node/folders/compare.ts';
import type { Job } from './diff-pairs.ts';

parentPort?.once('message', ({ pairs, setting, next }: Job) => {
  for (let place; (place = Atomics.add(next, 0, 1)) < pairs.length;)
    parentPort?.postMessage([place, comparePair(pairs[place], setting)]);
});
