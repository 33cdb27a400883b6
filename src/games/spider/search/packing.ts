import { LINEAR_UNITS, ROWS, UNITS } from './network.ts';

/** Weights are stored in runs: a scale, in these steps, and then a byte for each weight. */
const STEP = 1 / 2048;
/** The linear units have far larger weights than the others, so each row is two runs. */
const RUNS = Array.from({ length: ROWS }, () => [LINEAR_UNITS, UNITS - LINEAR_UNITS]).flat();

export function packWeights(weights: Float32Array): string {
  let at = 0;
  const runs = RUNS.map((length) => {
    const values = [...weights.subarray(at, (at += length))];
    const scale = Math.ceil(Math.max(STEP, ...values.map(Math.abs)) / 127 / STEP);
    if (scale > 255) throw new RangeError('A weight is too large to store.');
    return String.fromCharCode(scale, ...values.map((value) => 128 + Math.round(value / scale / STEP)));
  });
  return btoa(runs.join('')).replace(/.{240}/g, '$&\n');
}

export function unpackWeights(packed: string): Float32Array {
  const bytes = Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  let at = 0;
  return Float32Array.from(
    RUNS.flatMap((length) => {
      const [scale, ...values] = bytes.slice(at, (at += length + 1));
      return values.map((value) => (value - 128) * scale * STEP);
    }),
  );
}
