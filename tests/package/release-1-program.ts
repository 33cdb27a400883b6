// Written against release 1's `/games`. It must compile and run unchanged.
import assert from 'node:assert/strict';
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

for (const id of GAME_IDS) {
  const rules: Rules = rulesOf(id);
  const table: Table = new Table(rules, 617);
  const name: Phrase = table.rules.name;
  const deal: Deal = table.deal;
  assert.deepEqual(Object.keys(name), ['en', 'fr']);
  assert.equal(rules.allCards(table.position).length, 52 * rules.packs);
  assert.deepEqual(table.cards, dealCards(617, rules.packs));
  table.play(table.legalMoves()[0]);
  const cards: readonly Card[] = readRecord(makeRecord(table)).cards;
  assert.deepEqual(cards, table.cards);
  assert.deepEqual(new Table(rules, cards, table.log).position, table.position);
  assert.match(makeRecord({ rules, deal, log: [] }), /deal: 617/);
}

const pyramid = new Table(rulesOf('pyramid'), 617);
const advice: Advice | undefined = hint(pyramid);
assert.ok(advice?.reason.fr);
for (const move of solve(pyramid).moves) pyramid.play(move);
const status: Status = pyramid.status;
assert.match(startHeadless({ game: 'pyramid', deal: 617 }).record(), /game: pyramid/);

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
assert.equal(own.play('pass')?.reason.fr, 'Non.');
own.play('TAKE');
const pile: Pile = own.position;
assert.equal(cardCode(pile.taken[0]), 'JD');
assert.match(makeRecord(own), /^cards: JD 2D 9H/m);

console.log(`${GAME_IDS.length} card games; pyramid ${status}; own game ${own.status} with ${own.score}`);
