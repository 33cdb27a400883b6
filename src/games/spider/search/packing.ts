import { ROWS, UNITS } from './network.ts';

/** A row is stored as its scale, in these steps, and then a byte for each weight. */
const STEP = 1 / 8192;
const ROW_BYTES = UNITS + 1;

export function packWeights(weights: Float32Array): string {
  const bytes: number[] = [];
  for (let row = 0; row < ROWS; row++) {
    const values = [...weights.subarray(row * UNITS, (row + 1) * UNITS)];
    const scale = Math.ceil(Math.max(STEP, ...values.map(Math.abs)) / 127 / STEP);
    if (scale > 255) throw new RangeError('A weight is too large to store.');
    bytes.push(scale, ...values.map((value) => 128 + Math.round(value / scale / STEP)));
  }
  return btoa(String.fromCharCode(...bytes)).replace(/.{120}/g, '$&\n');
}

export function unpackWeights(packed: string): Float32Array {
  const bytes = atob(packed);
  return Float32Array.from({ length: ROWS * UNITS }, (_, index) => {
    const row = Math.floor(index / UNITS) * ROW_BYTES;
    return bytes.charCodeAt(row) * STEP * (bytes.charCodeAt(row + 1 + (index % UNITS)) - 128);
  });
}
