import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardCode } from '../../../src/cards/card.ts';
import { LAST_DEAL } from '../../../src/table/deal.ts';
import { readRecord, RULEBOOK } from '../../../src/games/rulebook.ts';
import { makeRecord } from '../../../src/table/record.ts';
import { Refusal } from '../../../src/table/rules.ts';
import { type Rules } from '../../../src/cards/rules.ts';
import { Table } from '../../../src/cards/table.ts';

const CODES = Array.from({ length: 52 }, (_, card) => cardCode(card));
const COLUMNS = [...'abcdefghijklmno'];

/** Every spelling of a single move in any game. Each game reads only its own. */
const SPELLINGS = [
  'stock',
  ...CODES,
  ...CODES.flatMap((first, index) => CODES.slice(index).map((second) => `${first}-${second}`)),
  ...[...'abcde'].flatMap((column) => [1, 2, 3, 4, 5].map((row) => `${column}${row}`)),
  ...COLUMNS.flatMap((from) => [...COLUMNS, 'up', 'down'].map((to) => `${from}-${to}`)),
];

/** A game that has been played for a while at random. */
const games = (rules: Rules) =>
  fc
    .tuple(fc.integer({ min: 1, max: LAST_DEAL }), fc.array(fc.nat(), { maxLength: 150, size: 'max' }))
    .map(([deal, choices]) => {
      const table = new Table(rules, deal);
      for (const choice of choices) {
        const legal = table.legalMoves();
        if (legal.length > 0) table.play(legal[choice % legal.length]);
      }
      return table;
    });

const SEEDED = { seed: 1991, numRuns: 40 };
const sorted = (cards: readonly number[]) => cards.toSorted((a, b) => a - b);

describe.each(RULEBOOK.map((rules) => [rules.id, rules] as const))('%s', (_, rules) => {
  const allMoves = [...new Set(SPELLINGS.flatMap((spelling) => rules.readMove(spelling) ?? []))];

  test('no card appears or vanishes', () => {
    fc.assert(
      fc.property(games(rules), (table) => {
        do expect(sorted(rules.allCards(table.position))).toEqual(sorted(table.cards));
        while (!table.play('undo'));
      }),
      SEEDED,
    );
  });

  test('every listed move plays, and no other does', () => {
    fc.assert(
      fc.property(games(rules), (table) => {
        fc.pre(table.status !== 'won');
        const playable = allMoves.filter((move) => !(rules.play(table.position, move) instanceof Refusal));
        expect(playable.sort()).toEqual(table.legalMoves());
      }),
      SEEDED,
    );
  });

  test('undo restores the position, and redo the one after', () => {
    fc.assert(
      fc.property(games(rules), (table) => {
        const before = structuredClone(table.position);
        for (const move of table.legalMoves()) {
          table.play(move);
          const after = structuredClone(table.position);
          table.play('undo');
          expect(table.position).toEqual(before);
          table.play(table.nextRedo!);
          expect(table.position).toEqual(after);
          table.play('undo');
        }
      }),
      SEEDED,
    );
  });

  test('no cycle of moves and undos improves the score', () => {
    const layout = (table: Table) => rules.diagram(table.position).join('\n');
    fc.assert(
      fc.property(games(rules), fc.array(fc.nat(), { minLength: 60, maxLength: 60 }), (table, choices) => {
        const scoreWhenLastHere = new Map([[layout(table), table.score]]);
        for (const choice of choices) {
          const options = [...table.legalMoves(), 'undo'];
          table.play(choice % 3 === 0 ? 'undo' : options[choice % options.length]);
          const gain =
            (table.score - (scoreWhenLastHere.get(layout(table)) ?? table.score)) * (rules.lowerScoreIsBetter ? -1 : 1);
          expect(gain).toBeLessThanOrEqual(0);
          scoreWhenLastHere.set(layout(table), table.score);
        }
      }),
      SEEDED,
    );
  });

  test('its record replays to the same game', () => {
    fc.assert(
      fc.property(games(rules), (table) => {
        table.play('undo');
        for (const deal of [table.deal, table.cards]) {
          const copy = readRecord(makeRecord({ rules, deal, log: table.log }));
          expect([copy.position, copy.score, copy.nextRedo]).toEqual([table.position, table.score, table.nextRedo]);
        }
      }),
      SEEDED,
    );
  });
});
