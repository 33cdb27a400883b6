import { quoted } from '../../emu/text.ts';
import type { Deal } from '../table/deal.ts';
import type { GameRules, Move, Refusal } from '../table/rules.ts';
import { plainPhrase, t, type Phrase } from '../text/phrase.ts';
import { cardCode, parseCard, type Card } from './card.ts';
import { dealCards } from './deal.ts';

/** One card game's rules: pure functions over immutable positions. `cardRules` makes a game's rules of them. */
export interface Rules<Position = unknown> extends Pick<
  GameRules<Position>,
  'isForfeit' | 'undoPenalty' | 'reveals' | 'tieBreak' | 'breaksTiesByTime'
> {
  readonly id: string;
  readonly name: Phrase;
  readonly packs: 1 | 2;
  /** True when taking a move back can leave the player knowing a face-down card. */
  readonly hidesCards: boolean;
  readonly lowerScoreIsBetter: boolean;
  /** Sample moves, for the message about one that cannot be read. */
  readonly moveExamples: string;
  /** For a game with fewer suits: the card that one of the pack is played as. */
  playedAs?(card: Card): Card;
  start(cards: readonly Card[]): Position;
  /** The usual spelling of a typed move, or undefined if no position has such a move. */
  readMove(text: string): Move | undefined;
  /** Every legal move but groups, in any order. */
  legalMoves(position: Position): Move[];
  /** `move` comes from `readMove` or `legalMoves`. */
  play(position: Position, move: Move): Position | Refusal;
  isWon(position: Position): boolean;
  score(position: Position): number;
  /** Every card of the deal, wherever it is now. */
  allCards(position: Position): Card[];
  /** The table as lines of text. */
  diagram(position: Position): string[];
}

export type CardRules<Position = unknown> = Rules<Position> & GameRules<Position>;

export function cardsOfDeal(rules: Pick<Rules, 'packs' | 'playedAs'>, deal: Deal): readonly Card[] {
  const cards = typeof deal === 'number' ? dealCards(deal, rules.packs) : deal;
  return cards.map((card) => rules.playedAs?.(card) ?? card);
}

function readCards(rules: Rules, names: readonly string[]): ReturnType<Required<GameRules>['readDealt']> {
  const { id, packs } = rules;
  const lacking = new Int8Array(52);
  for (const card of cardsOfDeal(rules, 1)) lacking[card]++;
  const cards: Card[] = [];
  for (const [index, name] of names.entries()) {
    const card = parseCard(name);
    if (card === undefined) return { index, problem: t('{text} is not a card.', { text: quoted(name) }) };
    if (--lacking[rules.playedAs?.(card) ?? card] < 0)
      return { index, problem: t('there is one {card} too many.', { card: cardCode(card) }) };
    cards.push(card);
  }
  const needed = 52 * packs;
  if (cards.length === needed) return cards;
  const missing = cardCode(lacking.findIndex((count) => count > 0));
  const values = { game: id, needed, count: cards.length, missing };
  return { problem: t('{game} needs {needed} cards, not {count}. The first one missing is {missing}.', values) };
}

/** The members of `GameRules` that `Rules` lacks. They use `this`, so that a changed copy of the rules still works. */
export const DEALING: Required<Pick<GameRules, 'setUp' | 'dealt' | 'readDealt'>> & ThisType<Rules> = {
  setUp(deal) {
    return this.start(cardsOfDeal(this, deal));
  },
  dealt(deal) {
    return cardsOfDeal(this, deal).map(cardCode);
  },
  readDealt(names) {
    return readCards(this, names);
  },
};

export const cardRules = <Position>(rules: Rules<Position>): CardRules<Position> =>
  ({ ...rules, ...DEALING, name: plainPhrase(rules.name), hidesInformation: rules.hidesCards }) as CardRules<Position>;

/** For rules that someone wrote for release 1, which may be an instance of their own class. */
export const asCardRules = <Position>(rules: Rules<Position>): CardRules<Position> =>
  'setUp' in rules ? (rules as CardRules<Position>) : Object.assign(Object.create(rules), DEALING);
