import { Random } from '../../../emu/random.ts';
import { dealCards } from '../../cards/deal.ts';
import { SERIES, type SpiderPosition } from '../../games/spider/position.ts';
import type { CardRules } from '../../cards/rules.ts';
import { chanceOf, featuresOf, outputRow } from '../../games/spider/search/network.ts';
import { cardsOf } from '../../games/spider/search/outlook.ts';
import { drawFrom, Planner, unseenCards, type Draw, type Plan, type State } from '../../games/spider/search/planner.ts';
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

const LAMBDA = 0.3;
/** While the prior steers, a lost game is worth up to this much for how far it got, which teaches before any is won. */
const CONSOLATION = 0.1;
const FACE_DOWN_AT_START = 44;
/** This share of the plans is drawn from the best few, so that the network also learns what it would not choose. */
const [EXPLORING, FEW] = [0.05, 4];
/** With one suit most tables are as good as won. So a game goes again from its most doubtful table, with other luck. */
const [REPLAYS, MOST_DOUBTFUL] = [4, 0.9];
const WIDEST = 1500;

/** A shuffle by another generator than that of the numbered deals. */
export const shuffledPosition = (rules: CardRules<SpiderPosition>, seed: number): SpiderPosition =>
  rules.start(new Random(Math.imul(seed, 0x2c1b3c6d)).shuffle(dealCards(1, 2)));

interface Decision {
  readonly plan: Plan;
  readonly best: Plan;
}

function playOut(
  planner: Planner,
  start: State,
  draw: Draw,
  tables: number,
  random: Random,
): { decisions: Decision[]; last: State } {
  const decisions: Decision[] = [];
  let last = start;
  while (last.series < SERIES) {
    const plans = planner.plans(last, tables, random.fraction() < EXPLORING ? FEW : 1);
    if (plans.length === 0) break;
    const plan = random.pick(plans);
    if (plan.end === 'turn' || plan.end === 'deal') decisions.push({ plan, best: plans[0] });
    last = planner.after(plan, draw);
  }
  return { decisions, last };
}

function samplesOf(planner: Planner, decisions: readonly Decision[], last: State): Sample[] {
  const isSteered = planner.prior !== 0;
  const progress = (1 - last.outlook.unseenCount / FACE_DOWN_AT_START + last.series / SERIES) / 2;
  let target = last.series === SERIES ? 1 : isSteered ? CONSOLATION * progress : 0;
  return decisions.toReversed().map(({ plan, best }): Sample => {
    const features = featuresOf(planner.columns, plan.table, plan.series, plan.outlook);
    const sample = { features, row: outputRow(plan.outlook.dealsLeft, plan.end === 'turn'), target };
    // While the prior steers, ratings are not chances. What follows a trial says nothing of the plans before it.
    const lambda = isSteered ? 1 : plan === best ? LAMBDA : 0;
    target = lambda * target + (1 - lambda) * chanceOf(best.rating);
    return sample;
  });
}

function playGame(
  planner: Planner,
  position: SpiderPosition,
  tables: number,
  random: Random,
): { won: boolean; samples: Sample[] } {
  let { decisions, last } = playOut(planner, planner.start(position), drawFrom(unseenCards(position)), tables, random);
  const game = { won: last.series === SERIES, samples: samplesOf(planner, decisions, last) };
  for (let replay = 0; position.variant.suits === 1 && replay < REPLAYS && planner.hasRoom; replay++) {
    const [doubtful] = decisions
      .map(({ plan }) => plan)
      .sort((first, second) => Math.abs(first.rating) - Math.abs(second.rating));
    if (!doubtful || chanceOf(Math.abs(doubtful.rating)) > MOST_DOUBTFUL) break;
    const draw = drawFrom(random.shuffle(cardsOf(doubtful.outlook)));
    ({ decisions, last } = playOut(planner, planner.after(doubtful, draw), draw, tables, random));
    game.samples.push(...samplesOf(planner, decisions, last));
  }
  return game;
}

/** Plays a game for each seed, and gives each table that the player chose with its λ-return. */
export function playGames(seeds: readonly number[], round: Round): { won: boolean; samples: Sample[] }[] {
  const rules = GAMES.find(({ id }) => id === round.game)!;
  const positions = seeds.map((seed) => shuffledPosition(rules, seed));
  const planner = new Planner(positions[0].variant, round.weights, WIDEST, 200_000);
  planner.prior = round.prior;
  return positions.map((position, index) => playGame(planner, position, round.tables, new Random(seeds[index])));
}
