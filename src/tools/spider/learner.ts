import type { Random } from '../../../emu/random.ts';
import { AFTER_STAGE, BLOCKS, FEATURES, STAGE } from '../../games/spider/search/features.ts';
import { chanceOf, LINEAR_UNITS, OUTPUTS, ROWS, UNITS } from '../../games/spider/search/network.ts';
import type { Sample } from './self-play.ts';

const MOMENTUM = 0.8;
/** Beside the rate of the other steps. */
const BIAS_RATE = 30;
/** How fast a group forgets the size of its past gradients. */
const DECAY = 0.995;
/** Keeps the steps of rare features small. */
const FLOOR = 0.2;
/** The size of a group's step, beside that of a single row. */
const SHARED = 0.4;

export function firstWeights(random: Random): Float32Array {
  const weights = Float32Array.from({ length: ROWS * UNITS }, () => (random.fraction() - 0.5) * 0.08);
  for (let index = FEATURES * UNITS; index < weights.length; index++) weights[index] = index % 2 === 0 ? 0.08 : -0.08;
  return weights;
}

/** Rows that take a step together. */
interface Group {
  readonly rows: readonly number[];
  readonly share: number;
}

const range = (first: number, end: number): number[] =>
  Array.from({ length: end - first }, (_, index) => first + index);

const STAGE_ROWS = Int16Array.from(range(STAGE, AFTER_STAGE));

/**
 * Each row alone, all the outputs, and in each block the features in which one of its numbers reaches some value.
 * What one feature learns is then passed on to its like, which takes far fewer games.
 */
const GROUPS: readonly Group[] = [
  ...range(0, ROWS).map((row) => ({ rows: [row], share: row < FEATURES ? 1 : 0.3 })),
  { rows: range(FEATURES, FEATURES + OUTPUTS), share: 1 },
  ...BLOCKS.flatMap(({ first, end, sizes }) =>
    sizes.flatMap((size, place) => {
      const stride = sizes.slice(place + 1).reduce((product, later) => product * later, 1);
      return range(place === 0 ? 0 : 1, size).map((least) => ({
        rows: range(first, end).filter((row) => Math.floor((row - first) / stride) % size >= least),
        share: (2 * SHARED) / Math.sqrt(size),
      }));
    }),
  ),
];

/**
 * Gradient descent on the cross-entropy, with momentum, and a step size for each group of rows. Each rectified unit's
 * sum is held at a mean of zero: left free, nearly all of them sink until they never fire.
 */
export class Learner {
  /** A running mean of the weights, which plays better than their noisy latest values. */
  readonly mean: Float32Array;
  private readonly gradient = new Float32Array(ROWS * UNITS);
  private readonly sizes = new Float64Array(GROUPS.length);
  private readonly members = GROUPS.map(({ rows }) => Int16Array.from(rows));
  private readonly sums = new Float32Array(UNITS);
  /** How often a table has each feature. */
  private readonly frequency = new Float64Array(FEATURES);
  /** For the samples of this step: how many have each feature, and the total gradient of each unit's sum. */
  private readonly counts = new Float64Array(FEATURES);
  private readonly total = new Float64Array(UNITS);
  private steps = 0;

  constructor(private readonly weights: Float32Array) {
    this.mean = weights.slice();
  }

  /** Takes one step, and returns the mean squared error before it. */
  learn(samples: readonly Sample[], rate: number): number {
    const { weights, gradient, sums, sizes, frequency, counts, total } = this;
    for (let index = 0; index < gradient.length; index++) gradient[index] *= MOMENTUM;
    counts.fill(0);
    total.fill(0);
    const error = samples.reduce((sum, sample) => sum + this.addGradient(sample) ** 2, 0);
    const pace = Math.max(1 - DECAY, 1 / ++this.steps);
    for (let row = 0; row < FEATURES; row++) {
      frequency[row] += pace * (counts[row] / samples.length - frequency[row]);
      const share = counts[row] / samples.length;
      if (share > 0) for (let unit = 0; unit < UNITS; unit++) gradient[row * UNITS + unit] -= share * total[unit];
    }
    const before = this.meanSums();
    for (const [group, rows] of this.members.entries()) {
      sumRows(gradient, rows, sums);
      let size = 0;
      for (let unit = 0; unit < UNITS; unit++) size += sums[unit] * sums[unit];
      sizes[group] += pace * (size - sizes[group]);
      addToRows(weights, rows, sums, (-rate * GROUPS[group].share) / Math.sqrt(sizes[group] + FLOOR));
    }
    // The means of the linear units are the network's bias, which takes a step of its own.
    const shifts = this.meanSums().map(
      (after, unit) => (unit < LINEAR_UNITS ? before[unit] - BIAS_RATE * rate * total[unit] : 0) - after,
    );
    addToRows(weights, STAGE_ROWS, shifts, 1);
    return error / samples.length;
  }

  private meanSums(): Float32Array {
    const { weights, frequency } = this;
    const means = new Float32Array(UNITS);
    for (let unit = 0; unit < UNITS; unit++) {
      let mean = 0;
      for (let row = 0; row < FEATURES; row++) mean += frequency[row] * weights[row * UNITS + unit];
      means[unit] = mean;
    }
    return means;
  }

  private addGradient({ features, row, target }: Sample): number {
    const { weights, sums, gradient, counts, total } = this;
    sumRows(weights, features, sums);
    const error = chanceOf(outputOf(weights, row, sums)) - target;
    for (let unit = 0; unit < UNITS; unit++) {
      const isActive = unit < LINEAR_UNITS || sums[unit] > 0;
      if (isActive) gradient[row * UNITS + unit] += error * sums[unit];
      sums[unit] = isActive ? error * weights[row * UNITS + unit] : 0;
      total[unit] += sums[unit];
    }
    addToRows(gradient, features, sums, 1);
    for (let index = 0; index < features.length; index++) counts[features[index]]++;
    return error;
  }

  updateMean(share: number): void {
    const { mean, weights } = this;
    for (let index = 0; index < mean.length; index++) mean[index] += share * (weights[index] - mean[index]);
  }
}

function sumRows(source: Float32Array, rows: Int16Array, sums: Float32Array): void {
  for (let unit = 0; unit < UNITS; unit += 4) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0;
    for (let index = 0; index < rows.length; index++) {
      const at = rows[index] * UNITS + unit;
      a += source[at];
      b += source[at + 1];
      c += source[at + 2];
      d += source[at + 3];
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
  }
}

function outputOf(weights: Float32Array, row: number, sums: Float32Array): number {
  let logit = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    if (unit < LINEAR_UNITS || sums[unit] > 0) logit += weights[row * UNITS + unit] * sums[unit];
  }
  return logit;
}

function addToRows(target: Float32Array, rows: Int16Array, values: Float32Array, scale: number): void {
  for (let unit = 0; unit < UNITS; unit += 4) {
    const a = scale * values[unit];
    const b = scale * values[unit + 1];
    const c = scale * values[unit + 2];
    const d = scale * values[unit + 3];
    for (let index = 0; index < rows.length; index++) {
      const at = rows[index] * UNITS + unit;
      target[at] += a;
      target[at + 1] += b;
      target[at + 2] += c;
      target[at + 3] += d;
    }
  }
}
