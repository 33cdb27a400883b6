/**
 * Before each consolidation the player chooses a set of pairs. It favours the set that leaves the most ways to go on
 * with the cards in view, tries the best few against possible orders of the stock, and searches exactly at the end.
 */
import { cardLabel, type Card } from '../../../cards/card.ts';
import { Budget } from '../../../search/budget.ts';
import type { Advice } from '../../../engine/engine.ts';
import { chooseBySampling, type Effort } from '../../shared/search/sampling.ts';
import type { Move } from '../../../table/rules.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import { cardsMove, cardsOfMove, STOCK } from '../../../cards/moves.ts';
import { cardsIn, type Places } from '../../shared/places.ts';
import { LEADS_TO_WIN, PLAYS_ON } from '../../shared/search/reasons.ts';
import { monteCarlo, type MonteCarloPosition } from '../rules.ts';
import { MonteCarloSearch } from './search.ts';

const QUICK: Effort = { work: 1000, workPerTrial: 15, orders: 60, margin: 1.5, odds: 1 };
const CAREFUL: Effort = { work: 60_000, workPerTrial: 30, orders: 1000, margin: 3, odds: 4 };
const EXACT_WORK = 50_000;
const WORK_TO_GAUGE_FREEDOM = 30;
/** Each pair removed brings in fresh cards, which is worth this many times the freedom. */
const WORTH_OF_PAIR = 1.5;
const MOST_PLANS = 128;
const PLANS_SAMPLED = 4;

const NO_PAIR = t('No two equal cards touch, so close the gaps.');
const KEEP_PAIRS = t('The other pairs are better kept for later.');

function keepsGoing(move: Move): Phrase {
  const [first, second] = cardsOfMove(move).map(cardLabel);
  return t('Taking {first} and {second} leaves the best prospects.', { first, second });
}

/** Pairs to remove before consolidating. */
interface Plan {
  readonly pairs: readonly Move[];
  readonly removed: readonly Card[];
}

/** Plans that remove different cards, the fullest first. */
function plansFor(moves: readonly Move[]): Plan[] {
  let plans: Plan[] = [{ pairs: [], removed: [] }];
  for (const pair of moves.filter((move) => move !== STOCK)) {
    const cards = cardsOfMove(pair);
    const longer = plans
      .filter(({ removed }) => !cards.some((card) => removed.includes(card)))
      .map(({ pairs, removed }) => ({ pairs: [...pairs, pair], removed: [...removed, ...cards] }));
    plans = [...longer, ...plans].slice(0, MOST_PLANS);
  }
  return plans.filter(({ pairs }) => pairs.length > 0 || moves.includes(STOCK));
}

const cardsAfter = (grid: Places, { removed }: Plan): Card[] => cardsIn(grid).filter((card) => !removed.includes(card));

function choosePlan(sight: MonteCarloPosition, moves: readonly Move[], strong: boolean): Plan {
  const search = new MonteCarloSearch();
  const rated = plansFor(moves).map((plan) => {
    const table = cardsAfter(sight.grid, plan);
    // The work of searching the cards in view measures how many ways there are to go on.
    const budget = new Budget({ work: WORK_TO_GAUGE_FREEDOM });
    search.runConsolidated(table, [], budget);
    return { plan, table, worth: plan.pairs.reduce((worth) => worth * WORTH_OF_PAIR, budget.spent + 0.15) };
  });
  const best = rated.sort((first, second) => second.worth - first.worth).slice(0, PLANS_SAMPLED);
  return chooseBySampling(
    best,
    sight.stock,
    strong ? [QUICK, CAREFUL] : [QUICK],
    ({ table }, stock, budget) => search.runConsolidated(table, stock, budget) === 'winnable',
  ).plan;
}

function adviseKnowingAll({ grid, stock }: MonteCarloPosition, pair: Move): Advice {
  const search = new MonteCarloSearch();
  if (search.run(grid, stock, new Budget({ work: EXACT_WORK })) !== 'winnable') return { move: pair, reason: PLAYS_ON };
  const first = search.rounds.at(-1)?.at(0);
  return { move: first ? cardsMove(...first) : STOCK, reason: LEADS_TO_WIN };
}

export function adviseMonteCarlo(sight: MonteCarloPosition, strong: boolean): Advice | undefined {
  const moves = monteCarlo.legalMoves(sight);
  const pair = moves.find((move) => move !== STOCK);
  if (!pair) return moves.length > 0 ? { move: STOCK, reason: NO_PAIR } : undefined;
  if (sight.stock.length <= 1) return adviseKnowingAll(sight, pair);
  const move = choosePlan(sight, moves, strong).pairs.at(0);
  return move ? { move, reason: keepsGoing(move) } : { move: STOCK, reason: KEEP_PAIRS };
}
