import { cardCode, cardLabel, rankOf, type Card } from '../../cards/card.ts';
import { refuse, type Refusal } from '../../table/rules.ts';
import { cardRules, type CardRules } from '../../cards/rules.ts';
import { t, tIn } from '../../text/phrase.ts';
import { cardsMove, cardsOfMove, readCardsMove, STOCK } from '../../cards/moves.ts';
import { cardsIn, without, type Places } from '../shared/places.ts';
import { refuseIfCovered, TRIANGLE_SIZE, triangleDiagram, uncoveredCards } from '../shared/triangle.ts';

export interface SoliTreePosition {
  readonly triangle: Places;
  /** Face down. The first is turned next. */
  readonly stock: readonly Card[];
  /** The Play box. It is never empty, and its last card is on top. */
  readonly played: readonly Card[];
}

export const cardInPlay = ({ played }: SoliTreePosition): Card => played[played.length - 1];

/** One rank apart, with the ace next to both the two and the king. */
const ranksAdjoin = (first: number, second: number): boolean => [1, 12].includes(Math.abs(first - second));

function refuseCard(position: SoliTreePosition, card: Card): Refusal | undefined {
  const [name, top] = [card, cardInPlay(position)].map(cardLabel);
  if (!position.triangle.includes(card)) {
    return refuse('{card} is not in the pyramid.', { card: name });
  }
  const covered = refuseIfCovered(position.triangle, card);
  if (covered || ranksAdjoin(rankOf(card), rankOf(cardInPlay(position)))) return covered;
  return refuse('{card} is not one rank above or below {cardInPlay}.', { card: name, cardInPlay: top });
}

export const soliTree: CardRules<SoliTreePosition> = cardRules<SoliTreePosition>({
  id: 'solitree',
  name: tIn('game name', 'Soli-Tree'),
  packs: 1,
  hidesCards: true,
  lowerScoreIsBetter: false,
  moveExamples: '8D, stock',
  start: (cards) => ({
    triangle: cards.slice(0, TRIANGLE_SIZE),
    played: [cards[TRIANGLE_SIZE]],
    stock: cards.slice(TRIANGLE_SIZE + 1),
  }),
  readMove: (text) => readCardsMove(text, 1),
  legalMoves(position) {
    if (soliTree.isWon(position)) return [];
    const top = rankOf(cardInPlay(position));
    const playable = uncoveredCards(position.triangle).filter((card) => ranksAdjoin(rankOf(card), top));
    return [...playable.map((card) => cardsMove(card)), ...(position.stock.length > 0 ? [STOCK] : [])];
  },
  play(position, move) {
    const { triangle, stock, played } = position;
    if (move === STOCK) {
      if (stock.length > 0) return { triangle, stock: stock.slice(1), played: [...played, stock[0]] };
      return refuse('The stock is spent, and there is no redeal.');
    }
    const [card] = cardsOfMove(move);
    return refuseCard(position, card) ?? { triangle: without(triangle, [card]), stock, played: [...played, card] };
  },
  isWon: ({ triangle }) => triangle[0] === null,
  score: ({ triangle }) => TRIANGLE_SIZE - cardsIn(triangle).length,
  reveals: (before, after) => after.stock.length < before.stock.length,
  tieBreak: {
    label: tIn('a column', 'Stock'),
    explanation: t('Equal wins: more stock left, then time.'),
    of: ({ stock }) => stock.length,
  },
  breaksTiesByTime: true,
  allCards: ({ triangle, stock, played }) => [...cardsIn(triangle), ...stock, ...played],
  diagram: (position) => [
    ...triangleDiagram(position.triangle),
    `Play: ${cardCode(cardInPlay(position))}`,
    `Stock: ${position.stock.map(cardCode).join(' ')}`,
  ],
});
