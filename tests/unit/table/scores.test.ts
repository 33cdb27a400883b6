import { expect, test } from 'vitest';
import { rulesOf } from '../../../src/games/rulebook.ts';
import { earnsPlace, withEntry, type ScoreEntry } from '../../../src/table/scores.ts';

const entry = (id: string, score: number): ScoreEntry => ({ id, name: id, score, won: true, day: '2026-01-01' });
const tableOf = (game: string, ...entries: ScoreEntry[]) =>
  entries.reduce((table: ScoreEntry[], next) => withEntry(rulesOf(game), table, next), []);
const ids = (entries: ScoreEntry[]) => entries.map(({ id }) => id).join('');

test('low scores lead in Quinzaine and high ones elsewhere, and a tie ranks below the older entry', () => {
  const entries = [entry('a', 20), entry('b', 30), entry('c', 20), entry('d', 10)];
  expect([ids(tableOf('xvn', ...entries)), ids(tableOf('poker', ...entries))]).toEqual(['dacb', 'bacd']);
});

test('there are ten places, and equalling the last earns none', () => {
  const full = tableOf('xvn', ...[...'abcdefghijk'].map((id, index) => entry(id, index * 10)));
  expect(ids(full)).toBe('abcdefghij');
  expect([90, 89].map((score) => earnsPlace(rulesOf('xvn'), full, entry('z', score)))).toEqual([false, true]);
});

test('an attempt that is restarted holds one place, with its best score', () => {
  expect(tableOf('xvn', entry('a', 30), entry('a', 20), entry('a', 25))).toEqual([entry('a', 20)]);
});
