import { ACE, cardCode, cardLabel, rankLabel, rankOf, type Card } from '../../cards/card.ts';
import { refuse } from '../../table/rules.ts';
import { cardRules, type CardRules } from '../../cards/rules.ts';
import { t, tIn } from '../../text/phrase.ts';
import { cardsMove, cardsOfMove, readCardsMove, STOCK } from '../../cards/moves.ts';

/** The last card is on top. */
type Pile = readonly Card[];

export interface AuldLangSynePosition {
  readonly foundations: readonly Pile[];
  readonly reserves: readonly Pile[];
  /** Face down. The first four are dealt next, from left to right. */
  readonly stock: readonly Card[];
}

/** The leftmost foundation that takes a card, or -1. */
const foundationFor = ({ foundations }: AuldLangSynePosition, card: Card): number =>
  foundations.findIndex((pile) => pile.length === rankOf(card) - 1);

function dealRow({ foundations, reserves, stock }: AuldLangSynePosition): AuldLangSynePosition {
  return { foundations, reserves: reserves.map((pile, index) => [...pile, stock[index]]), stock: stock.slice(4) };
}

export const auldLangSyne: CardRules<AuldLangSynePosition> = cardRules<AuldLangSynePosition>({
  id: 'auldlangsyne',
  name: tIn('game name', 'Auld Lang Syne'),
  packs: 1,
  hidesCards: true,
  lowerScoreIsBetter: false,
  moveExamples: '2S, stock',
  start: (cards) =>
    dealRow({
      foundations: cards.filter((card) => rankOf(card) === ACE).map((ace) => [ace]),
      reserves: [[], [], [], []],
      stock: cards.filter((card) => rankOf(card) !== ACE),
    }),
  readMove: (text) => readCardsMove(text, 1),
  legalMoves(position) {
    const tops = position.reserves.flatMap((pile) => pile.slice(-1));
    const plays = tops.filter((card) => foundationFor(position, card) >= 0).map((card) => cardsMove(card));
    return position.stock.length > 0 ? [...plays, STOCK] : plays;
  },
  play(position, move) {
    const { foundations, reserves, stock } = position;
    if (move === STOCK) return stock.length > 0 ? dealRow(position) : refuse('The stock is spent.');
    const [card] = cardsOfMove(move);
    const name = cardLabel(card);
    const from = reserves.findIndex((pile) => pile.at(-1) === card);
    if (from < 0) return refuse('{card} is not on top of a pile.', { card: name });
    const to = foundationFor(position, card);
    if (to < 0) {
      const needed = rankLabel(rankOf(card) - 1);
      return refuse('{card} needs a foundation that ends in {rank}.', { card: name, rank: needed });
    }
    return {
      foundations: foundations.with(to, [...foundations[to], card]),
      reserves: reserves.with(from, reserves[from].slice(0, -1)),
      stock,
    };
  },
  isWon: ({ foundations }) => foundations.every((pile) => pile.length === 13),
  score: ({ foundations }) => foundations.reduce((sum, pile) => sum + pile.length - 1, 0),
  reveals: (before, after) => after.stock.length < before.stock.length,
  tieBreak: {
    label: tIn('a column', 'Early'),
    explanation: t('Equal wins: more cards played before the last deal, then time.'),
    of: (_, line) => line.slice(0, line.lastIndexOf(STOCK)).filter((move) => move !== STOCK).length,
  },
  breaksTiesByTime: true,
  allCards: ({ foundations, reserves, stock }) => [...foundations.flat(), ...reserves.flat(), ...stock],
  diagram: ({ foundations, reserves, stock }) => [
    `Foundations: ${foundations.map((pile) => cardCode(pile[pile.length - 1])).join(' ')}`,
    ...reserves.map((pile, index) => `Pile ${index + 1}: ${pile.map(cardCode).join(' ')}`),
    `Stock: ${stock.map(cardCode).join(' ')}`,
  ],
});
