import { expect, test } from 'vitest';
import { readRecord, rulesOf } from '../../../src/games/rulebook.ts';
import { earnsPlace, resultOfTable, withEntry, type ScoreEntry } from '../../../src/table/scores.ts';
import { sampleRecord } from '../samples.ts';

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

test('equal wins rank by the tie-break, then by time, then by age, and those with neither come last', () => {
  const win = (id: string, tieBreak?: number, tieSeconds?: number) => ({ ...entry(id, 52), tieBreak, tieSeconds });
  const wins = [win('a'), win('b'), win('c', 2, 90), win('d', 1, 300), win('e', 2, 60), win('f', 2), win('g', 2, 60)];
  const loss = { ...entry('h', 50), won: false };
  expect(ids(tableOf('pyramid', loss, ...wins))).toBe('degcfabh');
  expect(ids(tableOf('solitree', loss, ...wins))).toBe('egcfdabh');
});

test.each([
  ['solitree-won', 4, 70],
  ['pyramid-won', 3, 70],
  ['montecarlo-won', 7, 70],
  ['auldlangsyne-won', 30, 70],
  ['xvn-won', undefined, undefined],
])('%s has the tie-break %s and the time %s', (sample, ...expected) => {
  const table = readRecord(sampleRecord(sample));
  const { score, tieBreak, tieSeconds } = resultOfTable(table, 70);
  expect([score, tieBreak, tieSeconds]).toEqual([table.score, ...expected]);
});
