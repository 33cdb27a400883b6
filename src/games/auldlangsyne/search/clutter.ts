import { KING, rankOf, type Card } from '../../../cards/card.ts';
import type { AuldLangSynePosition } from '../rules.ts';

/** What a card costs by staying in a pile, and what it adds for each equal or lower card beneath it. */
const COST_OF_CARD = 2;
const COST_OF_BLOCK = 1;

/** How badly the piles are ordered, at best, when the row has been played out. */
export class Clutter {
  private readonly ranks: number[][];
  private readonly heights: number[];
  /** For each pile and height, the cost of its cards up to there. */
  private readonly costs: number[][];
  private readonly played = Array<number>(KING + 1).fill(0);
  private readonly answers = new Map<number, number>();

  constructor(private readonly position: AuldLangSynePosition) {
    this.ranks = position.reserves.map((pile) => pile.map(rankOf));
    this.heights = this.ranks.map((pile) => pile.length);
    this.costs = this.ranks.map((pile) => {
      const costs = [0];
      pile.forEach((rank, height) => {
        const blocked = pile.slice(0, height).filter((beneath) => beneath <= rank).length;
        costs.push(costs[height] + COST_OF_CARD + COST_OF_BLOCK * blocked);
      });
      return costs;
    });
    for (const { length } of position.foundations) for (let rank = 1; rank <= length; rank++) this.played[rank]++;
  }

  /** `card` is playable. */
  leastAfter(card: Card): number {
    return this.leastAfterPile(this.position.reserves.findIndex((pile) => pile.at(-1) === card));
  }

  private leastAfterPile(pile: number): number {
    const rank = this.ranks[pile][--this.heights[pile]];
    this.played[rank]++;
    const least = this.least();
    this.played[rank]--;
    this.heights[pile]++;
    return least;
  }

  private least(): number {
    const { heights, played } = this;
    const key = heights.reduce((packed, height) => (packed << 4) | height);
    let least = this.answers.get(key);
    if (least !== undefined) return least;
    least = heights.reduce((cost, height, pile) => cost + this.costs[pile][height], 0);
    for (let pile = 0; pile < heights.length; pile++) {
      if (heights[pile] === 0) continue;
      const rank = this.ranks[pile][heights[pile] - 1];
      if (played[rank - 1] > played[rank]) least = Math.min(least, this.leastAfterPile(pile));
    }
    this.answers.set(key, least);
    return least;
  }
}
