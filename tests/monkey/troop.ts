import { startCabinet } from './cabinet.ts';
import { startCollection } from './collection.ts';
import { pester, type Tally } from './monkey.ts';

const INPUTS_A_SITTING = 400;

/** Sends a number of inputs in all, to one freshly started program after another. */
export function runMonkeys(inputs: number, firstSeed = 1, onProgress?: (tally: Tally) => void) {
  const tally: Tally = { inputs: 0, escapes: 0, screens: new Set(), upright: new Set() };
  for (let seed = firstSeed; tally.inputs < inputs; seed++) {
    pester(
      seed % 4 === 0 ? startCabinet : startCollection,
      seed,
      Math.min(INPUTS_A_SITTING, inputs - tally.inputs),
      tally,
    );
    onProgress?.(tally);
  }
  return tally;
}
