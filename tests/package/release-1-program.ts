// Written against release 1's `/games`. It must compile and run unchanged.
import {
  cardCode,
  dealCards,
  GAME_IDS,
  hint,
  makeRecord,
  readRecord,
  Refusal,
  rulesOf,
  solve,
  startHeadless,
  Table,
} from 'lowrez-patience/games';
import type { Advice, Card, Deal, Move, Phrase, Rules, Status } from 'lowrez-patience/games';

function same(actual: unknown, expected: unknown): void {
  const [one, other] = [actual, expected].map((value) => JSON.stringify(value));
  if (one !== other) throw new Error(`${one} is not ${other}`);
}

function matches(text: string | undefined, pattern: RegExp): void {
  if (!pattern.test(text ?? '')) throw new Error(`${text} does not match ${pattern}`);
}

for (const id of GAME_IDS) {
  const rules: Rules = rulesOf(id);
  const table: Table = new Table(rules, 617);
  const name: Phrase = table.rules.name;
  const deal: Deal = table.deal;
  same(Object.keys(name), ['en', 'fr']);
  same(rules.allCards(table.position).length, 52 * rules.packs);
  same(table.cards, dealCards(617, rules.packs));
  table.play(table.legalMoves()[0]);
  const cards: readonly Card[] = readRecord(makeRecord(table)).cards;
  same(cards, table.cards);
  same(new Table(rules, cards, table.log).position, table.position);
  matches(makeRecord({ rules, deal, log: [] }), /deal: 617/);
}

const pyramid = new Table(rulesOf('pyramid'), 617);
const advice: Advice | undefined = hint(pyramid);
matches(advice?.reason.fr, /\w/);
for (const move of solve(pyramid).moves) pyramid.play(move);
const status: Status = pyramid.status;
matches(startHeadless({ game: 'pyramid', deal: 617 }).record(), /game: pyramid/);

interface Pile {
  readonly left: readonly Card[];
  readonly taken: readonly Card[];
}

const takeThree: Rules<Pile> = {
  id: 'three',
  name: { en: 'Three', fr: 'Trois' },
  packs: 1,
  hidesCards: false,
  lowerScoreIsBetter: false,
  moveExamples: 'take',
  start: (cards) => ({ left: cards, taken: [] }),
  readMove: (text): Move | undefined => text.toLowerCase(),
  legalMoves: () => ['take'],
  play: ({ left, taken }, move) =>
    move === 'take' ? { left: left.slice(1), taken: [...taken, left[0]] } : new Refusal({ en: 'No.', fr: 'Non.' }),
  isWon: ({ taken }) => taken.length === 3,
  score: ({ taken }) => taken.length,
  allCards: ({ left, taken }) => [...left, ...taken],
  diagram: ({ taken }) => taken.map(cardCode),
};

const own = new Table(takeThree, dealCards(1, 1), ['take', 'take']);
same(own.play('pass')?.reason.fr, 'Non.');
own.play('TAKE');
const pile: Pile = own.position;
same(cardCode(pile.taken[0]), 'JD');
matches(makeRecord(own), /^cards: JD 2D 9H/m);

console.log(`${GAME_IDS.length} card games; pyramid ${status}; own game ${own.status} with ${own.score}`);
