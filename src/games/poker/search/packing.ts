/** Weights are kept in whole sixteenths of a point, so their sums are exact on every machine. */
const STEPS_PER_POINT = 16;

/** Most weights are 0, which is written as nothing at all. */
export const packWeights = (weights: Float32Array): string =>
  Array.from(weights, (weight) => Math.round(weight * STEPS_PER_POINT) || '').join();

export const unpackWeights = (text: string): Float32Array =>
  Float32Array.from(text.split(','), (steps) => Number(steps) / STEPS_PER_POINT);
