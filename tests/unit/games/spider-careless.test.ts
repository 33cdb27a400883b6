import { expect, test } from 'vitest';
import { Random } from '../../../emu/random.ts';
import { playCarelessly } from '../../../src/games/spider/careless.ts';
import { mariant, spider, spider1, spider2 } from '../../../src/games/spider/rules.ts';
import { GameTable } from '../../../src/table/table.ts';

const triesAt = (rules) =>
  Array.from({ length: 20 }, (_, index) => playCarelessly(new GameTable(rules, index + 1).position, new Random(1)));

test('the careless player always ends, and gets less far with more suits', () => {
  const games = [spider1, spider2, spider, mariant].map(triesAt);
  for (const { won, progress } of games.flat()) expect([progress >= 0, progress === 1]).toEqual([true, won]);
  const [one, two, four] = games.map((tries) => tries.reduce((sum, { progress }) => sum + progress, 0));
  expect([one > two, two > four, games[0].some(({ won }) => won)]).toEqual([true, true, true]);
});
