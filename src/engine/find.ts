import { dealCards, LAST_DEAL } from '../cards/deal.ts';
import { Budget } from '../search/budget.ts';
import type { Verdict } from '../search/engine.ts';
import type { Rules } from '../table/rules.ts';
import { Table } from '../table/table.ts';
import { autoplay } from './analysis.ts';
import { engineOf } from './engines.ts';

export const FIND_KINDS = ['winnable', 'fair'] as const;
export type FindKind = (typeof FIND_KINDS)[number];

/** Counted in work, so that every host finds the same deals. A deal that stays unknown is passed over. */
const WORK_FOR_A_VERDICT = 20_000_000;
/** A short search rules out most hopeless deals faster than playing them would. */
const WORK_FOR_A_GLANCE = 5000;

/** Fair: our player wins it without peeking. Where nothing is hidden, that is any winnable deal. */
function isDealOfKind(rules: Rules, deal: number, kind: FindKind): boolean {
  const engine = engineOf(rules);
  const verdictWithin = (work: number): Verdict =>
    engine.solve(rules.start(dealCards(deal, rules.packs)), new Budget({ work })).verdict;
  if (kind === 'winnable' || !rules.hidesCards) return verdictWithin(WORK_FOR_A_VERDICT) === 'winnable';
  // A game that is played for points has hardly a hopeless deal to rule out.
  if (!engine.solveBest && verdictWithin(WORK_FOR_A_GLANCE) === 'unwinnable') return false;
  return autoplay(new Table(rules, deal)).status === 'won';
}

/** The deals of a kind in rising order, from a number on. `onTried` hears of every deal that is looked at. */
export function* findDeals(
  rules: Rules,
  kind: FindKind,
  from = 1,
  onTried?: (deal: number) => void,
): Generator<number> {
  for (let deal = from; deal <= LAST_DEAL; deal++) {
    onTried?.(deal);
    if (isDealOfKind(rules, deal, kind)) yield deal;
  }
}

/**
 * The deals of a kind that the game deals by itself. Of the fair ones, those are the ones that the hints win too:
 * they come from the strong player, which loses three in five of Poker's fair deals.
 */
export function* dealsToOffer(rules: Rules, kind: FindKind, from: number): Generator<number> {
  const hintsMustWin = kind === 'fair' && rules.hidesCards;
  for (const deal of findDeals(rules, kind, from)) {
    if (!hintsMustWin || autoplay(new Table(rules, deal), { strong: true }).status === 'won') yield deal;
  }
}
