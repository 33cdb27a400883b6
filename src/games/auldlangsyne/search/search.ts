/**
 * A depth-first search. Each card has a fixed pile and height, so a state is the set of cards not yet played and
 * the number of rows still to deal.
 *
 * The last card of a rank to be played comes after every lower card and after its three fellows. So a card that is
 * dealt on top of an equal or lower one cannot be the last of its rank, and each rank must keep a card that can.
 */
import { KING, rankOf, type Card } from '../../../cards/card.ts';
import { bitsBelow, highestBit } from '../../../search/bits.ts';
import type { Budget } from '../../../search/budget.ts';
import type { Verdict } from '../../../engine/engine.ts';
import { VisitedStates } from '../../../search/visited.ts';
import type { AuldLangSynePosition } from '../rules.ts';

const WORK_PER_VISIT = 0.3;
const PILES = 4;
const ROWS = 12;
/** Stands among the cards of a line for dealing a row. */
export const DEAL = -1;

export class AuldLangSyneSearch {
  /** After a win, its cards and deals from last to first. */
  readonly steps: Card[] = [];
  private readonly visited = new VisitedStates(WORK_PER_VISIT);
  /** By row, then pile. */
  private readonly cards = new Uint8Array(ROWS * PILES);
  /** For each card, the rows of its pile that lie beneath it and hold an equal or lower rank. */
  private readonly spoilers = new Uint16Array(ROWS * PILES);
  /** For each pile, one bit for each row that is dealt and not yet played. */
  private readonly piles = new Int32Array(PILES);
  private readonly played = new Int32Array(KING + 1);
  /** For each rank, the cards not yet played that could still be its last. */
  private readonly finishers = new Int32Array(KING + 1);

  run({ foundations, reserves, stock }: AuldLangSynePosition, budget: Budget): Verdict {
    const { cards, piles, played, finishers } = this;
    const rowsDealt = ROWS - stock.length / PILES;
    played.fill(0);
    for (const foundation of foundations) for (let rank = 1; rank <= foundation.length; rank++) played[rank]++;
    for (let rank = 1; rank <= KING; rank++) finishers[rank] = 4 - played[rank];
    cards.set(stock, rowsDealt * PILES);
    for (let pile = 0; pile < PILES; pile++) {
      reserves[pile].forEach((card, row) => (cards[row * PILES + pile] = card));
      piles[pile] = bitsBelow(reserves[pile].length);
      this.findSpoilers(pile);
      for (let row = 0; row < reserves[pile].length; row++) {
        if (this.isSpoiled(row, pile) && --finishers[this.rankAt(row, pile)] === 0) return 'unwinnable';
      }
    }
    this.steps.length = 0;
    this.visited.restart(budget);
    return this.visited.verdict(this.wins(rowsDealt));
  }

  private findSpoilers(pile: number): void {
    for (let row = 0; row < ROWS; row++) {
      const rank = this.rankAt(row, pile);
      let spoilers = 0;
      for (let beneath = 0; beneath < row; beneath++) if (this.rankAt(beneath, pile) <= rank) spoilers |= 1 << beneath;
      this.spoilers[row * PILES + pile] = spoilers;
    }
  }

  private rankAt(row: number, pile: number): number {
    return rankOf(this.cards[row * PILES + pile]);
  }

  private isSpoiled(row: number, pile: number): boolean {
    return (this.piles[pile] & this.spoilers[row * PILES + pile]) !== 0;
  }

  private wins(rowsDealt: number): boolean {
    const { piles, played } = this;
    if (played[KING] === 4) return true;
    let playable = 0;
    for (let pile = 0; pile < PILES; pile++) {
      if (piles[pile] === 0) continue;
      const rank = this.rankAt(highestBit(piles[pile]), pile);
      if (played[rank - 1] === played[rank]) continue;
      // Every card of this rank has a foundation waiting, so this one takes nobody's place.
      if (played[rank - 1] === 4) return this.winsByPlaying(pile, rowsDealt);
      playable |= 1 << pile;
    }
    // Only a state with a choice is worth remembering.
    if (playable !== 0) {
      const high = (rowsDealt << (2 * ROWS)) | (piles[0] << ROWS) | piles[1];
      if (!this.visited.enter(high, (piles[2] << ROWS) | piles[3])) return false;
      for (let pile = 0; pile < PILES; pile++) {
        if (playable & (1 << pile) && this.winsByPlaying(pile, rowsDealt)) return true;
      }
    }
    return rowsDealt < ROWS && this.winsByDealing(rowsDealt);
  }

  private winsByPlaying(pile: number, rowsDealt: number): boolean {
    const { piles, played, finishers } = this;
    const row = highestBit(piles[pile]);
    const rank = this.rankAt(row, pile);
    const finisher = this.isSpoiled(row, pile) ? 0 : 1;
    if (finishers[rank] === finisher && played[rank] < 3) return false;
    piles[pile] ^= 1 << row;
    played[rank]++;
    finishers[rank] -= finisher;
    const won = this.wins(rowsDealt);
    piles[pile] ^= 1 << row;
    played[rank]--;
    finishers[rank] += finisher;
    if (won) this.steps.push(this.cards[row * PILES + pile]);
    return won;
  }

  private winsByDealing(row: number): boolean {
    const { piles, finishers } = this;
    let everyRankCanFinish = true;
    for (let pile = 0; pile < PILES; pile++) {
      piles[pile] ^= 1 << row;
      if (this.isSpoiled(row, pile) && --finishers[this.rankAt(row, pile)] === 0) everyRankCanFinish = false;
    }
    const won = everyRankCanFinish && this.wins(row + 1);
    for (let pile = 0; pile < PILES; pile++) {
      piles[pile] ^= 1 << row;
      if (this.isSpoiled(row, pile)) finishers[this.rankAt(row, pile)]++;
    }
    if (won) this.steps.push(DEAL);
    return won;
  }
}
