import type { Random } from '../../emu/random.ts';
import { LAST_DEAL } from '../cards/deal.ts';
import { shippedFairDeals } from '../table/daily.ts';
import type { DealChoice } from '../table/deal-kinds.ts';
import type { Rules } from '../table/rules.ts';
import type { Errands } from './errands.ts';

/** Gives the next deal at once. An engine looks for the one after it while the player plays. */
export class Dealer {
  private readonly found = new Map<string, number>();
  private readonly sought = new Set<string>();

  constructor(
    private readonly random: Random,
    private readonly errands: Errands,
  ) {}

  next(rules: Rules, kind: DealChoice): number {
    const anyDeal = 1 + this.random.below(LAST_DEAL);
    if (kind === 'any') return anyDeal;
    const key = `${rules.id} ${kind}`;
    // A shipped deal is fair, and so winnable too. It is drawn even if it is not needed, to keep runs repeatable.
    const shipped = this.random.pick(shippedFairDeals(rules));
    const deal = this.found.get(key) ?? shipped;
    this.found.delete(key);
    if (!this.sought.has(key)) {
      this.sought.add(key);
      this.errands.inBackground('find', { game: rules.id, kind, from: anyDeal }, (answer) => {
        this.sought.delete(key);
        if (answer?.deal) this.found.set(key, answer.deal);
      });
    }
    return deal;
  }
}
