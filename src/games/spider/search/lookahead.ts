import type { Card } from 'lowrez-patience/cards';
import { SERIES } from '../position.ts';
import { chanceOf } from './network.ts';
import { cardsOf } from './outlook.ts';
import { drawFrom, type Plan, type Planner } from './planner.ts';

/** How much the network's own rating of a plan counts. */
const TRUST = 0.3;

function chanceAfter(planner: Planner, plan: Plan, cards: readonly Card[], tables: number): number {
  const draw = drawFrom(cards);
  for (let next: Plan | undefined = plan; next;) {
    const state = planner.after(next, draw);
    if (state.series === SERIES) return 1;
    next = planner.plans(state, tables, 1, 5 * tables).at(0);
    if (next && next.end !== 'series') return chanceOf(next.rating);
  }
  return 0;
}

/**
 * Puts plans that turn a card in order, the best first, by searching `tables` on from every card that could be turned.
 * A sample of the cards gains nothing: the card matters far more than the plan does.
 */
export function rankPlans(planner: Planner, plans: readonly Plan[], tables: number): Plan[] {
  const { outlook } = plans[0];
  const cards = cardsOf(outlook);
  const rivals = plans.map((plan) => ({ plan, chance: TRUST * chanceOf(plan.rating) }));
  for (const card of new Set(cards)) {
    if (!planner.hasRoom) return [...plans];
    const order = [card, ...cards.toSpliced(cards.indexOf(card), 1)];
    const share = ((1 - TRUST) * outlook.unseen[card]) / cards.length;
    for (const rival of rivals) rival.chance += share * chanceAfter(planner, rival.plan, order, tables);
  }
  return rivals.sort((first, second) => second.chance - first.chance).map(({ plan }) => plan);
}
