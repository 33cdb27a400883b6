// Learns the weights of the features and writes weights.ts, the same every time: npx tsx src/games/xvn/search/train.ts
import { writeFileSync } from 'node:fs';
import { Random } from '../../../../emu/random.ts';
import { dealCards } from '../../../cards/deal.ts';
import { Budget } from '../../../search/budget.ts';
import { xvn } from '../rules.ts';
import { Beam } from './beam.ts';
import { FEATURE_COUNT, listFeatures, MOST_FEATURES, untrainedWeights } from './features.ts';
import { STATE_WORDS } from './state.ts';

/** Far from the deals that the benchmark measures. */
const FIRST_DEAL = 1_000_001;
const ROUNDS = [
  { deals: 500, width: 30, rate: 0.03 },
  { deals: 500, width: 60, rate: 0.03 },
  { deals: 500, width: 100, rate: 0.03 },
];
const RIVALS_PER_LAYER = 12;
const UNITS_PER_WEIGHT = 100;

const random = new Random(1995);
const weights = untrainedWeights();
const squaredSlopes = new Float64Array(FEATURE_COUNT).fill(1);
const state = new Int32Array(STATE_WORDS);
const features = new Int16Array(MOST_FEATURES);

const roundedWeights = (): Int16Array => Int16Array.from(weights, (weight) => Math.round(weight * UNITS_PER_WEIGHT));

/** Adds the slope of a softmax loss that wants the first of these states rated better than the others. */
function addSlopes(beam: Beam, contenders: number[], slopes: Float64Array): void {
  const lists = contenders.map((index) => {
    beam.kept.read(index, state);
    return features.slice(0, listFeatures(beam.columns, state, features));
  });
  const ratings = lists.map((list) => list.reduce((sum, feature) => sum + weights[feature], 0));
  const odds = ratings.map((rating) => Math.exp(ratings[0] - rating));
  const total = odds.reduce((sum, value) => sum + value);
  lists.forEach((list, index) => {
    const slope = Number(index === 0) - odds[index] / total;
    for (const feature of list) slopes[feature] += slope;
  });
}

/** One AdaGrad step: in each layer, the state that led to the win should have stood out from those kept with it. */
function learnFromWin(beam: Beam, rate: number): void {
  const slopes = new Float64Array(FEATURE_COUNT);
  const winners = beam.path().slice(0, -1);
  winners.forEach((winner, depth) => {
    const [first, end] = beam.layerStarts.slice(depth, depth + 2);
    const rivals = Array.from({ length: RIVALS_PER_LAYER }, () => first + random.below(end - first));
    addSlopes(beam, [winner, ...rivals], slopes);
  });
  slopes.forEach((slope, feature) => {
    squaredSlopes[feature] += slope ** 2;
    weights[feature] -= (rate * slope) / Math.sqrt(squaredSlopes[feature]);
  });
}

let deal = FIRST_DEAL;
for (const { deals, width, rate } of ROUNDS) {
  const scores: number[] = [];
  for (const end = deal + deals; deal < end; deal++) {
    const beam = new Beam(xvn.start(dealCards(deal, 2)), roundedWeights(), new Budget());
    if (beam.run(width) !== 'won') continue;
    scores.push(beam.path().length - 105);
    learnFromWin(beam, rate);
  }
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  console.log(`Width ${width}: ${scores.length} of ${deals} deals won, with a mean score of ${mean.toFixed(1)}`);
}

const rows = `${roundedWeights().join(', ')},`.match(/\S.{0,116},/g) ?? [];
writeFileSync(
  new URL('weights.ts', import.meta.url),
  `// Written by train.ts. What each feature of features.ts counts against a position.
// prettier-ignore
export const WEIGHTS = Int16Array.of(\n  ${rows.join('\n  ')}\n);\n`,
);
