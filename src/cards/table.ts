import type { Deal } from '../table/deal.ts';
import type { Move } from '../table/rules.ts';
import { GameTable } from '../table/table.ts';
import type { Card } from './card.ts';
import { asCardRules, cardsOfDeal, type CardRules, type Rules } from './rules.ts';

/** One card game in progress: a deal, and the moves made on it. */
export class Table<Position = unknown> extends GameTable<Position> {
  override readonly rules: CardRules<Position>;
  /** In dealing order. */
  readonly cards: readonly Card[];

  /** Throws if one of `moves` is refused. */
  constructor(rules: Rules<Position>, deal: Deal, moves: readonly Move[] = []) {
    super(asCardRules(rules), deal);
    // Only setting up needs the adapted rules, so `rules` becomes the caller's own object again.
    this.rules = rules as CardRules<Position>;
    this.cards = cardsOfDeal(rules, deal);
    this.playAll(moves);
  }

  protected override get setUpRules(): CardRules<Position> {
    return asCardRules(this.rules);
  }
}
