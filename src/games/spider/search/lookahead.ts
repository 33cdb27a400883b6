import type { Card } from 'lowrez-patience/cards';
import { Random } from 'lowrez-patience/machine';
import { SERIES } from '../position.ts';
import { chanceOf } from './network.ts';
import { drawFrom, type Plan, type Planner } from './planner.ts';

export interface Effort {
  /** Tables to search for each imagined decision. */
  readonly tables: number;
  /** Decisions to play on before the network's rating is taken. */
  readonly depth: number;
  /** Imagined orders of the unseen cards in each round. The worse half of the plans drops out after a round. */
  readonly samples: number;
}

const GOLDEN_RATIO = 0.6180339887;
/** How many samples the network's own rating of a plan counts for. */
const TRUST = 4;

function chanceAfter(planner: Planner, first: Plan, cards: readonly Card[], { tables, depth }: Effort): number {
  const draw = drawFrom(cards);
  let plan = first;
  for (let left = depth; left > 0 || plan.end === 'series'; left--) {
    const state = planner.after(plan, draw);
    if (state.series === SERIES) return 1;
    const [next] = planner.plans(state, tables, 1, 5 * tables);
    if (!next) return 0;
    if (next.end === 'win') return 1;
    plan = next;
  }
  return chanceOf(plan.rating);
}

/** Puts plans in order, the best first, by playing each on through the same imagined cards. */
export function rankPlans(planner: Planner, plans: readonly Plan[], effort: Effort): Plan[] {
  const byRank = [...plans[0].outlook.unseen].flatMap((count, card) => Array<Card>(count).fill(card));
  const random = new Random(byRank.reduce((seed, card) => (Math.imul(seed, 31) + card) | 0, 0));
  const totals = new Map(plans.map((plan) => [plan, TRUST * chanceOf(plan.rating)]));
  const total = (plan: Plan): number => totals.get(plan) ?? 0;
  const dropped: Plan[] = [];
  const rivals = [...plans];
  for (let sample = 0; rivals.length > 1;) {
    for (const end = sample + effort.samples; sample < end && planner.hasRoom; sample++) {
      // The next card to be turned matters most, so it is spread evenly over the ranks.
      const next = Math.floor(((sample * GOLDEN_RATIO) % 1) * byRank.length);
      const cards = [byRank[next], ...random.shuffle(byRank.toSpliced(next, 1))];
      for (const plan of rivals) totals.set(plan, total(plan) + chanceAfter(planner, plan, cards, effort));
    }
    rivals.sort((first, second) => total(second) - total(first));
    dropped.unshift(...rivals.splice(Math.ceil(rivals.length / 2)));
  }
  return [...rivals, ...dropped];
}
