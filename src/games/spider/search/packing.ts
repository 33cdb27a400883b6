import { BLOCKS, FEATURES } from './features.ts';
import { ROWS, UNITS } from './network.ts';

/**
 * One unit's weights in one block are alike in size, so they are stored as a run: the least and the greatest in two
 * bytes each, and then a byte for where each weight lies between those.
 */
const RUNS = [...BLOCKS, { first: FEATURES, end: ROWS }].flatMap(({ first, end }) =>
  Array.from({ length: UNITS }, (_, unit) =>
    Array.from({ length: end - first }, (_row, row) => (first + row) * UNITS + unit),
  ),
);
const PARTS = 512;
const ZERO = 0x8000;

export function packWeights(weights: Float32Array): string {
  const runs = RUNS.map((places) => {
    const values = places.map((place) => ZERO + weights[place] * PARTS);
    const [least, most] = [Math.floor(Math.min(...values)), Math.floor(Math.max(...values)) + 1];
    if (!(least >= 0 && most <= 0xffff)) throw new RangeError('A weight is too large to store.');
    const bytes = values.map((value) => Math.round((255 * (value - least)) / (most - least)));
    return String.fromCharCode(least >> 8, least & 255, most >> 8, most & 255, ...bytes);
  });
  return btoa(runs.join('')).replace(/.{240}/g, '$&\n');
}

export function unpackWeights(packed: string): Float32Array {
  const text = atob(packed);
  const weights = new Float32Array(ROWS * UNITS);
  let at = 0;
  const byte = (): number => text.charCodeAt(at++);
  for (const places of RUNS) {
    const [least, most] = [256 * byte() + byte(), 256 * byte() + byte()];
    for (const place of places) weights[place] = (least + (byte() * (most - least)) / 255 - ZERO) / PARTS;
  }
  return weights;
}
