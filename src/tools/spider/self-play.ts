import { Random } from '../../../emu/random.ts';
import { dealCards } from '../../cards/deal.ts';
import { COLUMNS, SERIES, type SpiderPosition } from '../../games/spider/position.ts';
import type { CardRules } from '../../cards/rules.ts';
import { chanceOf, featuresOf, outputRow } from '../../games/spider/search/network.ts';
import { drawFrom, Planner, unseenCards, type Plan } from '../../games/spider/search/planner.ts';
import { mariant, spider, spider1, spider2 } from '../../games/spider/rules.ts';

export const GAMES: readonly CardRules<SpiderPosition>[] = [spider, spider2, spider1, mariant];

export interface Sample {
  readonly features: Int16Array;
  readonly row: number;
  readonly target: number;
}

export interface Round {
  readonly game: string;
  readonly weights: Float32Array;
  readonly prior: number;
  readonly tables: number;
}

const LAMBDA = 0.5;
/** A lost game is worth up to this much for how far it got, which teaches before any game is won. */
const CONSOLATION = 0.1;
/** With one suit nearly every game is won, so a win is worth this much less for each card face down at the last deal. */
const NARROW_WIN = 0.02;
const FACE_DOWN_AT_START = 44;

/** A shuffle by another generator than that of the numbered deals. */
export const shuffledPosition = (rules: CardRules<SpiderPosition>, seed: number): SpiderPosition =>
  rules.start(new Random(Math.imul(seed, 0x2c1b3c6d)).shuffle(dealCards(1, 2)));

function playGame(
  planner: Planner,
  position: SpiderPosition,
  { tables, prior }: Round,
): { won: boolean; samples: Sample[] } {
  const draw = drawFrom(unseenCards(position));
  const taken: Plan[] = [];
  planner.prior = prior;
  let state = planner.start(position);
  for (let [plan] = planner.plans(state, tables, 1); plan; [plan] = planner.plans(state, tables, 1)) {
    state = planner.after(plan, draw);
    if (state.series === SERIES) break;
    if (plan.end !== 'series') taken.push(plan);
  }
  const won = state.series === SERIES;
  const lastDeal = taken.findLast(({ end }) => end === 'deal');
  const narrowness = position.variant.suits === 1 && lastDeal ? lastDeal.outlook.unseenCount - COLUMNS : 0;
  let target = won
    ? 1 - NARROW_WIN * narrowness
    : (CONSOLATION / 2) * (1 - state.outlook.unseenCount / FACE_DOWN_AT_START + state.series / SERIES);
  const samples = taken.reverse().map(({ table, series, outlook, end, rating }): Sample => {
    const features = featuresOf(planner.columns, table, series, outlook);
    const sample = { features, row: outputRow(outlook.dealsLeft, end === 'turn'), target };
    // While the prior steers, ratings are not chances.
    if (prior === 0) target = LAMBDA * target + (1 - LAMBDA) * chanceOf(rating);
    return sample;
  });
  return { won, samples };
}

/** Plays a game for each seed, and gives each table that the player chose with its λ-return. */
export function playGames(seeds: readonly number[], round: Round): { won: boolean; samples: Sample[] }[] {
  const rules = GAMES.find(({ id }) => id === round.game)!;
  const positions = seeds.map((seed) => shuffledPosition(rules, seed));
  const planner = new Planner(positions[0].variant, round.weights, 10 * round.tables, 100_000);
  return positions.map((position) => playGame(planner, position, round));
}
