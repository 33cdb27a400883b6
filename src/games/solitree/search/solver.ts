/**
 * Goes through the stock once, keeping every shape that the triangle can have reached. A shape reached earlier can
 * wait for any later card, so it is never searched again, and the line found uses the fewest stock cards.
 */
import { rankOf, type Card } from '../../../cards/card.ts';
import { lowestBit } from '../../../search/bits.ts';
import type { Budget } from '../../../search/budget.ts';
import type { Solution } from '../../../engine/engine.ts';
import { VisitedStates } from '../../../search/visited.ts';
import type { Move } from '../../../table/rules.ts';
import { cardsMove, STOCK } from '../../../cards/moves.ts';
import { CLEARED, shapeOf, shapeWithout, UNCOVERED } from '../../shared/search/shapes.ts';
import { placesThatGoOn } from './layout.ts';
import { cardInPlay, type SoliTreePosition } from '../rules.ts';

const WORK_PER_VISIT = 0.08;
/** Stands for the rank in play when only the shape matters. */
const ANY_RANK = 0;

interface Step {
  readonly shape: number;
  /** The card in play. */
  readonly card: Card;
  /** Stock cards turned so far. */
  readonly turned: number;
  readonly previous?: Step;
}

function lineTo({ card, turned, previous }: Step): Move[] {
  if (!previous) return [];
  return [...lineTo(previous), ...Array<Move>(turned - previous.turned).fill(STOCK), cardsMove(card)];
}

class SoliTreeSearch {
  readonly visited = new VisitedStates(WORK_PER_VISIT);
  private readonly goOn: Int32Array;
  /** The first way to each shape. */
  private readonly reached: Step[] = [];

  constructor(private readonly position: SoliTreePosition) {
    this.goOn = placesThatGoOn(position.triangle);
  }

  /** The last step of a win. */
  run(): Step | undefined {
    const { position, reached } = this;
    reached.push({ shape: shapeOf(position.triangle), card: cardInPlay(position), turned: 0 });
    // For each rank, the shapes that have already met it on the stock.
    const shapesTried = Array<number>(14).fill(0);
    for (const [turned, card] of [cardInPlay(position), ...position.stock].entries()) {
      const rank = rankOf(card);
      for (const waiting = reached.length; shapesTried[rank] < waiting; shapesTried[rank]++) {
        const win = this.playOn(reached[shapesTried[rank]], rank, turned);
        if (win) return win;
      }
    }
    return undefined;
  }

  private playOn(previous: Step, rank: number, turned: number): Step | undefined {
    if (previous.shape === CLEARED) return previous;
    for (let places = UNCOVERED[previous.shape] & this.goOn[rank]; places !== 0; places &= places - 1) {
      const place = lowestBit(places);
      const card = this.position.triangle[place];
      const shape = shapeWithout(previous.shape, place);
      if (card === null || !this.visited.enter(shape, rankOf(card))) continue;
      const step = { shape, card, turned, previous };
      if (this.visited.enter(shape, ANY_RANK)) this.reached.push(step);
      const win = this.playOn(step, rankOf(card), turned);
      if (win) return win;
    }
    return undefined;
  }
}

export function solveSoliTree(position: SoliTreePosition, budget: Budget): Solution {
  const search = new SoliTreeSearch(position);
  search.visited.restart(budget);
  const win = search.run();
  const verdict = search.visited.verdict(win !== undefined);
  return { verdict, moves: win && verdict === 'winnable' ? lineTo(win) : [] };
}
