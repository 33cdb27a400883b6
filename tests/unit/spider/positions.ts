// Seats a player at a position that no short line of play reaches.
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { Collection } from '../../../src/collection/collection.ts';
import { sit } from '../programs/seat.ts';
import { laidOut, run } from './layout.ts';

export function sitAt(id, columns, { stock = '', series = [] as number[], settings = {}, ...options } = {}) {
  const { about, ...game } = BUILT_IN.game(id);
  const position = { ...laidOut(game.rules, columns, stock), series };
  const rules = { ...game.rules, setUp: () => position };
  const collection = new Collection([{ about: { ...about, suite: undefined }, game: { ...game, rules } }]);
  return sit({ game: id, deal: 1, settings }, { ...options, host: { collection, ...options.host } });
}

const mixed = (ranks) => [...ranks].map((rank, index) => rank + 'SHCCDHS'[index % 7]).join(' ');

/** Five face down, and a sequence on the card turned and on each of the five dealt. */
export const FORTY = [
  '2c 3c 4c 5c 6c',
  run('KQJT98', 'S'),
  mixed('98765'),
  run('QJT987', 'H'),
  mixed('765432'),
  mixed('JT987'),
  run('9876543', 'D'),
].join(' ');
export const LONGEST = ['2c 3c 4c 5c 6c', ...Array(5).fill(mixed('KQJT98765432A')), run('KQJT98765432', 'H')].join(' ');
