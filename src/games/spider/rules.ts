import {
  ACE,
  cardCode,
  cardLabel,
  cardRules,
  makeCard,
  rankOf,
  STOCK,
  suitOf,
  type Card,
  type CardRules,
} from 'lowrez-patience/cards';
import { plural, Refusal, refuse, tIn, type Phrase } from 'lowrez-patience/toolkit';
import { COLUMN_NAMES, makeShift, parseShift, SHIFT_PATTERN, type Shift } from './moves.ts';
import {
  afterDeal,
  afterShift,
  canDeal,
  cardsOfSeries,
  dealsLeft,
  firstPosition,
  goesOn,
  groupSize,
  legalShifts,
  SERIES,
  type SpiderPosition,
  type Variant,
} from './position.ts';

const HEARTS = 2;
const SPADES = 3;
/** The suit that each of clubs, diamonds, hearts and spades is played as. */
const SUITS_PLAYED = {
  1: [SPADES, SPADES, SPADES, SPADES],
  2: [SPADES, HEARTS, HEARTS, SPADES],
  4: [0, 1, HEARTS, SPADES],
};

export const playedAs = ({ suits }: Variant, card: Card): Card =>
  makeCard(rankOf(card), SUITS_PLAYED[suits][suitOf(card)]);

export function refuseGroup(position: SpiderPosition, from: number, count: number): Refusal | undefined {
  const { length } = position.columns[from];
  const column = COLUMN_NAMES[from];
  if (length === 0) return refuse('Column {column} is empty.', { column });
  if (count > length) {
    return new Refusal(
      plural(count, 'Column {column} has fewer than {count} card.', 'Column {column} has fewer than {count} cards.', {
        column,
      }),
    );
  }
  if (count > length - position.faceDown[from]) return refuse('A face-down card cannot move.');
  if (count <= groupSize(position, from)) return undefined;
  return position.variant.isMariant
    ? refuse('In a group, each card must fit on the one before.')
    : refuse('A group is of one suit, falling by one.');
}

function refuseTarget({ variant, columns }: SpiderPosition, { from, to, count }: Shift): Refusal | undefined {
  const card = columns[from][columns[from].length - count];
  const under = columns[to].at(-1);
  if (under === undefined || goesOn(variant, card, under)) return undefined;
  if (rankOf(under) === ACE) return refuse('Nothing goes on an ace.');
  const values = { card: cardLabel(card), under: cardLabel(under) };
  return rankOf(under) === rankOf(card) + 1
    ? refuse('{card} cannot go on the other suit of its colour.', values)
    : refuse('{under} is not one rank higher than {card}.', values);
}

export function playShift(position: SpiderPosition, shift: Shift): SpiderPosition | Refusal {
  if (shift.from === shift.to) return refuse('A card cannot move to its own column.');
  return refuseGroup(position, shift.from, shift.count) ?? refuseTarget(position, shift) ?? afterShift(position, shift);
}

function playStock(position: SpiderPosition): SpiderPosition | Refusal {
  if (canDeal(position)) return afterDeal(position);
  return position.stock.length === 0
    ? refuse('There are no cards left to deal.')
    : refuse('Fill every empty column before dealing.');
}

/** Face-down cards are in lower case. */
function diagram(position: SpiderPosition): string[] {
  const { columns, faceDown, series } = position;
  const cell = (column: number, depth: number): string => {
    const code = depth < columns[column].length ? cardCode(columns[column][depth]) : '  ';
    return depth < faceDown[column] ? code.toLowerCase() : code;
  };
  const height = Math.max(...columns.map((column) => column.length));
  return [
    `Deals left: ${dealsLeft(position)}   Series done: ${series.length}`,
    [...COLUMN_NAMES].join('  '),
    ...Array.from({ length: height }, (_, depth) => columns.map((_cards, column) => cell(column, depth)).join(' ')),
  ];
}

const rulesOf = (id: string, name: Phrase, variant: Variant): CardRules<SpiderPosition> =>
  cardRules<SpiderPosition>({
    id,
    name,
    packs: 2,
    hidesCards: true,
    lowerScoreIsBetter: false,
    moveExamples: 'a-c, a-c*3, stock',
    playedAs: (card) => playedAs(variant, card),
    start: (cards) =>
      firstPosition(
        variant,
        cards.map((card) => playedAs(variant, card)),
      ),
    readMove(typed) {
      const text = typed.toLowerCase();
      if (text === STOCK) return STOCK;
      return SHIFT_PATTERN.test(text) ? makeShift(parseShift(text)) : undefined;
    },
    legalMoves: (position) => [...legalShifts(position).map(makeShift), ...(canDeal(position) ? [STOCK] : [])],
    play: (position, move) => (move === STOCK ? playStock(position) : playShift(position, parseShift(move))),
    isWon: ({ series }) => series.length === SERIES,
    score: ({ series, movesMade }) => 500 + 100 * series.length - movesMade,
    // The move and the undo each take a point.
    undoPenalty: () => -2,
    reveals: (before, after) =>
      after.stock.length < before.stock.length ||
      after.faceDown.some((count, column) => count < before.faceDown[column]),
    breaksTiesByTime: true,
    allCards: ({ columns, stock, series }) => [...columns.flat(), ...stock, ...series.flatMap(cardsOfSeries)],
    diagram,
  });

export const spider = rulesOf('spider', tIn('game name', 'Spider'), { suits: 4, isMariant: false });
export const spider2 = rulesOf('spider-2', tIn('game name', 'Spider, two suits'), { suits: 2, isMariant: false });
export const spider1 = rulesOf('spider-1', tIn('game name', 'Spider, one suit'), { suits: 1, isMariant: false });
export const mariant = rulesOf('mariant', tIn('game name', 'Mariant'), { suits: 4, isMariant: true });
