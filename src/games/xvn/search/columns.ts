import type { Card } from '../../../cards/card.ts';
import { areNeighbours, type Column } from '../rules.ts';

/** A number that stands for the whole contents of a column. */
export type ColumnId = number;
export const EMPTY: ColumnId = 0;

const NO_CARD = -1;
const UNSEEN = -1;
const REFUSED = -2;
/** Five entries of eight bytes, in arrays that have room to grow. */
const BYTES_PER_COLUMN = 64;

/** Numbers the columns that a search meets, so that a move is two look-ups and a position is a few numbers. */
export class Columns {
  readonly exposed: Card[] = [NO_CARD];
  /** The column without its exposed card. */
  readonly rest: ColumnId[] = [EMPTY];
  /** The card that an ordered column refuses. */
  private readonly refused: Card[] = [NO_CARD];
  /** Two entries a column: what it becomes under the lower neighbour, and under the higher. */
  private readonly extended: ColumnId[] = [UNSEEN, UNSEEN];

  constructor() {
    for (let card = 0; card < 52; card++) this.create(EMPTY, card);
  }

  get bytes(): number {
    return this.exposed.length * BYTES_PER_COLUMN;
  }

  identify(cards: Column): ColumnId {
    return cards.reduce((column, card) => {
      const built = column === EMPTY || areNeighbours(card, this.exposed[column]) ? this.put(column, card) : REFUSED;
      return built === REFUSED ? this.create(column, card) : built;
    }, EMPTY);
  }

  /** Puts a card on the empty column or on a neighbour. The result is negative if an ordered column refuses it. */
  put(column: ColumnId, card: Card): ColumnId {
    if (column === EMPTY) return card + 1;
    if (card === this.refused[column]) return REFUSED;
    const entry = 2 * column + (card > this.exposed[column] ? 1 : 0);
    if (this.extended[entry] === UNSEEN) this.extended[entry] = this.create(column, card);
    return this.extended[entry];
  }

  private create(rest: ColumnId, card: Card): ColumnId {
    const covered = this.exposed[rest];
    const continuesRun = this.rest[rest] === EMPTY || (this.refused[rest] !== NO_CARD && this.refused[rest] !== card);
    this.refused.push(rest !== EMPTY && areNeighbours(card, covered) && continuesRun ? covered : NO_CARD);
    this.rest.push(rest);
    this.extended.push(UNSEEN, UNSEEN);
    return this.exposed.push(card) - 1;
  }
}
