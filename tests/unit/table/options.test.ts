import { expect, test } from 'vitest';
import { dealLink } from '../../../src/table/link.ts';
import { optionsText, parseOptions } from '../../../src/table/options.ts';
import { fieldsOfRecord, makeRecord, tableOfFields } from '../../../src/table/record.ts';
import type { GameRules } from '../../../src/table/rules.ts';
import { entriesFor, withEntry, type ScoreEntry } from '../../../src/table/scores.ts';
import { readAddress } from '../../built-in.ts';

const option = (name: string, ...values: string[]) => ({
  name,
  label: name,
  default: values[0],
  values: values.map((value) => ({ value, label: value })),
});
const rules: GameRules = {
  id: 'field',
  options: [option('size', 'small', 'large'), option('lives', '2', '1')],
  setUp: (_deal, options) => options,
  legalMoves: () => ['go'],
  play: (position) => position,
  isWon: () => false,
  score: () => 0,
};
const read = (text: string) => tableOfFields(rules, fieldsOfRecord(text));

test.each([
  'size=large lives=1',
  'LIVES = 1, Size=Large',
  ' size=large;lives=1 ',
  '"size=large lives=1"',
  'size=large+lives=1',
])('%j is read as it is meant', (text) => {
  expect(optionsText(rules, parseOptions(rules, text))).toBe('size=large lives=1');
  expect(makeRecord(read(`game: field\r\noptions: ${text}\r\ndeal: 3`))).toBe(
    'version: 1\ngame: field\noptions: size=large lives=1\ndeal: 3\nmoves:\n',
  );
});

test.each([
  ['options: size=huge', 'Line 3: The option size cannot be "huge". Use small, large.'],
  ['options: colour=red', 'Line 3: "colour" is not an option of field. Use size, lives.'],
  ['options: large', 'Line 3: "large" is not an option. Write a name, = and a value.'],
  ['options: lives=1 lives=2', 'Line 3: The option "lives" is given twice.'],
])('%j is refused with its line and cause', (line, message) => {
  expect(() => read(`game: field\ndeal: 3\n${line}`)).toThrow(message);
});

test('a game with no cards has no list of them, and the defaults are left out', () => {
  expect(() => read('game: field\ncards: AS')).toThrow('field has no cards');
  expect(makeRecord(read('game: field\ndeal: 3\noptions: size=small'))).not.toContain('options');
});

test('a link carries the options', () => {
  const search = dealLink(read('game: field\ndeal: 3\noptions: size=large lives=1'));
  expect(readAddress({ search, hash: '' }).options).toBe('size=large lives=1');
});

test('each set of options has its own ten places, by time where the game says so', () => {
  let entries: ScoreEntry[] = [];
  for (let seconds = 30; seconds > 18; seconds--) {
    for (const options of [undefined, 'size=large'])
      entries = withEntry({ ranksByTime: true }, entries, {
        id: `${seconds}`,
        name: 'A',
        score: 5,
        won: true,
        day: '2026-01-01',
        seconds,
        options,
      });
  }
  const times = (options?: string) => entriesFor(entries, options).map(({ seconds }) => seconds);
  expect([times(), times('size=large')]).toEqual(Array(2).fill([19, 20, 21, 22, 23, 24, 25, 26, 27, 28]));
});
