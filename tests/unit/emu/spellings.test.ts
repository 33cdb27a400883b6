import { expect, test } from 'vitest';
import { ambiguityOf, parseDecimal, parseWholeNumber } from '../../../emu/numbers.ts';
import { decodeText, encodingProblem } from '../../../emu/text.ts';
import { parseDealNumber } from '../../../src/table/deal.ts';
import { RULEBOOK } from '../../../src/games/rulebook.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';

const readAll = (texts: string, read: (text: string) => unknown) => new Set(texts.split('|').map((text) => read(text)));

test('a byte-order mark decides the encoding, and nothing is guessed', () => {
  const wide = Buffer.from('\uFEFFCœur–♥', 'utf16le');
  for (const bytes of [Buffer.from('Cœur–♥'), Buffer.from('\uFEFFCœur–♥'), wide, Buffer.from(wide).swap16()])
    expect(decodeText(bytes)).toBe('Cœur–♥');
  expect(encodingProblem('Cœur–♥')).toBeUndefined();
  expect(decodeText(Buffer.from('\xe9#\x96\n', 'latin1'))).toBe('\uFFFD#\uFFFD\n');
  expect(encodingProblem(decodeText(Uint8Array.of(0x96)))?.en).toMatch(/not UTF-8. Save the file as UTF-8/);
  expect(encodingProblem(decodeText(wide.subarray(2)))?.en).toMatch(/UTF-16 without a byte-order mark/);
});

test.each([
  ["11982|011982| +11982 |11,982|11 982|11\u202F982|11.982|11'982|11_982|11982.0|１１９８２", 11982],
  ['1,000,000|1.000.000', 1e6],
  ['|-1|1.5|1,5|1,00|0,500|1.000|1 2|1,000 000|1e3|0x10|10²|12345678901234567890', undefined],
])('whole numbers: %s', (texts, number) => {
  expect(readAll(texts, parseWholeNumber)).toEqual(new Set([number]));
});

test.each([
  ['0.5|0,5|.5|,5|0,500|5e-1', 0.5],
  ['1.5|1,5|1.500', 1.5],
  ['1000|1000.|1 000|1e3|1,000.0', 1000],
  ['1,000.5|1.000,5|1 000,5', 1000.5],
  ['1,000,000|1.000.000', 1e6],
  ['|.|-1|1,000|1,500|1.2.3|1,2,3|Infinity|1e999|2x', undefined],
])('decimals: %s', (texts, number) => {
  expect(readAll(texts, parseDecimal)).toEqual(new Set([number]));
});

test('an ambiguous number is given both its readings', () => {
  expect(ambiguityOf('1,500')).toContain('"1,500" may mean 1500 or 1.5.');
  expect(ambiguityOf('1,5')).toBeUndefined();
});

test.each([
  ['617|ms617|MS 617|#617|# 617|No. 617|n°617|№ 617|\u200E617 ', 617],
  ['11,982|11 982|#11,982|ms11982', 11982],
  ['2,147,483,647', 2147483647],
  ['|ms|#|0|-617|617x|2147483648', undefined],
])('deals: %s', (texts, deal) => {
  expect(readAll(texts, parseDealNumber)).toEqual(new Set([deal]));
});

test.each([
  ['Monte Carlo|monte–carlo|MONTE_CARLO', 'montecarlo'],
  ['Soli-Tree|soli tree', 'solitree'],
  ['Quinzaine| XVN ', 'xvn'],
  ['Beginner Pyramid|pyramid beginner|pyramide debutant', 'pyramid-beginner'],
  ['|-|klondike|pyr', undefined],
])('games: %s', (texts, id) => {
  expect(readAll(texts, (text) => BUILT_IN.find(text)?.id)).toEqual(new Set([id]));
});

test('each game is found by its id and by both its names', () => {
  for (const rules of RULEBOOK)
    for (const name of [rules.id, rules.name.en, rules.name.fr]) expect(BUILT_IN.find(name)?.id).toBe(rules.id);
});
