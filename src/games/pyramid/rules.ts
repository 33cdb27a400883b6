import { cardCode, cardLabel, rankOf, type Card } from '../../cards/card.ts';
import { refuse, type Refusal } from '../../table/rules.ts';
import { cardRules, type CardRules, type Rules } from '../../cards/rules.ts';
import { t, tIn } from '../../text/phrase.ts';
import { cardsMove, cardsOfMove, pairsOf, readCardsMove, STOCK } from '../../cards/moves.ts';
import { cardsIn, without, type Places } from '../shared/places.ts';
import { refuseIfCovered, TRIANGLE_SIZE, triangleDiagram, uncoveredCards } from '../shared/triangle.ts';

export interface PyramidPosition {
  readonly triangle: Places;
  /** Face down. The first is turned next. */
  readonly stock: readonly Card[];
  /** The last is on top. */
  readonly waste: readonly Card[];
  readonly removed: readonly Card[];
  /** Redeals so far. After the first, the player has seen the whole stock. */
  readonly redeals: number;
  readonly matchedThisPass: boolean;
  /** Beginner Play: no limit on redeals, and no forfeit. */
  readonly beginner: boolean;
}

export const STANDARD_REDEALS = 2;
const TARGET = 13;

const totalOf = (cards: readonly Card[]): number => cards.reduce((sum, card) => sum + rankOf(card), 0);

/** True when asking for the redeal would forfeit the game. */
export const redealForfeits = (position: PyramidPosition): boolean =>
  !position.beginner &&
  !position.matchedThisPass &&
  position.stock.length === 0 &&
  position.redeals < STANDARD_REDEALS &&
  position.waste.length > 0;

function refuseStock(position: PyramidPosition): Refusal | undefined {
  if (position.stock.length > 0) return undefined;
  if (position.waste.length === 0) return refuse('There are no cards to redeal.');
  if (redealForfeits(position)) {
    return refuse('A pass without a match earns no redeal.');
  }
  if (position.beginner || position.redeals < STANDARD_REDEALS) return undefined;
  return refuse('Both redeals have been used.');
}

/** Why a card cannot be taken, with `partner` if there is one. */
export function refuseCard({ triangle, waste }: PyramidPosition, card: Card, partner?: Card): Refusal | undefined {
  if (triangle.includes(card)) return refuseIfCovered(triangle, card);
  if (card === waste.at(-1) || (card === waste.at(-2) && partner === waste.at(-1))) return undefined;
  const name = cardLabel(card);
  return refuse('{card} is not in the pyramid or on top of the waste.', { card: name });
}

function refuseMatch(position: PyramidPosition, cards: readonly Card[]): Refusal | undefined {
  const unavailable = refuseCard(position, cards[0], cards[1]);
  if (unavailable) return unavailable;
  const [first, second] = cards.map(cardLabel);
  const total = totalOf(cards);
  if (cards.length === 1) {
    if (total === TARGET) return undefined;
    return refuse('Only a king goes alone, and {card} is none.', { card: first });
  }
  const blocked = refuseCard(position, cards[1], cards[0]);
  if (blocked || total === TARGET) return blocked;
  return refuse('{first} and {second} make {total}, not 13.', { first, second, total });
}

const pyramidRules = (beginner: boolean): Omit<Rules<PyramidPosition>, 'id' | 'name'> => ({
  packs: 1,
  hidesCards: true,
  lowerScoreIsBetter: false,
  moveExamples: '6S-7D, KH, stock',
  start: (cards) => ({
    triangle: cards.slice(0, TRIANGLE_SIZE),
    stock: cards.slice(TRIANGLE_SIZE),
    waste: [],
    removed: [],
    redeals: 0,
    matchedThisPass: false,
    beginner,
  }),
  readMove: (text) => readCardsMove(text, 1, 2),
  legalMoves(position) {
    const available = [...uncoveredCards(position.triangle), ...position.waste.slice(-1)];
    const candidates = [
      ...available.map((card) => [card]),
      ...pairsOf(available),
      ...pairsOf(position.waste.slice(-2)),
    ];
    const matches = candidates.filter((cards) => totalOf(cards) === TARGET).map((cards) => cardsMove(...cards));
    return refuseStock(position) ? matches : [...matches, STOCK];
  },
  play(position, move) {
    const { triangle, stock, waste, removed, redeals } = position;
    if (move === STOCK) {
      if (stock.length > 0) return { ...position, stock: stock.slice(1), waste: [...waste, stock[0]] };
      return (
        refuseStock(position) ?? { ...position, stock: waste, waste: [], redeals: redeals + 1, matchedThisPass: false }
      );
    }
    const cards = cardsOfMove(move);
    return (
      refuseMatch(position, cards) ?? {
        ...position,
        triangle: without(triangle, cards),
        waste: waste.filter((card) => !cards.includes(card)),
        removed: [...removed, ...cards],
        matchedThisPass: true,
      }
    );
  },
  isWon: ({ removed }) => removed.length === 52,
  score: ({ removed }) => removed.length,
  isForfeit: redealForfeits,
  reveals: (before, after) => before.redeals === 0 && after.stock.length < before.stock.length,
  tieBreak: {
    label: tIn('a column', 'Passes'),
    explanation: t('Equal wins: fewer passes, then time.'),
    lowerIsBetter: true,
    of: ({ redeals }) => redeals + 1,
  },
  breaksTiesByTime: true,
  allCards: ({ triangle, stock, waste, removed }) => [...cardsIn(triangle), ...stock, ...waste, ...removed],
  diagram: ({ triangle, stock, waste }) => [
    ...triangleDiagram(triangle),
    `Stock: ${stock.map(cardCode).join(' ')}`,
    `Waste: ${waste.map(cardCode).join(' ')}`,
  ],
});

export const pyramid: CardRules<PyramidPosition> = cardRules<PyramidPosition>({
  id: 'pyramid',
  name: tIn('game name', 'Pyramid'),
  ...pyramidRules(false),
});

export const pyramidBeginner: CardRules<PyramidPosition> = cardRules<PyramidPosition>({
  id: 'pyramid-beginner',
  name: tIn('game name', 'Beginner Pyramid'),
  ...pyramidRules(true),
});
