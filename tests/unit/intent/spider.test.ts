// A clumsy player of Spider and Mariant, who clicks where the best move is the one meant, and otherwise drags.
import { expect, test } from 'vitest';
import { readRecord } from '../../../src/games/rulebook.ts';
import { sampleRecord } from '../samples.ts';
import { isOneClick } from '../spider/one-click.ts';
import { Hands } from './hands.ts';

function point(hands: Hands, move: string) {
  const [from, to] = hands.game.targetsFor(move);
  const start = hands.somewhereOn(from);
  const way = hands.random.below(3);
  if (isOneClick(hands.game.table.position, move) && (way > 0 || !to))
    return way === 1 ? hands.chooseTwice(start) : hands.choose(start);
  // Straight there, or down first and only then across, to anywhere in the lane.
  const end = { x: hands.somewhereOn(to).x, y: hands.between(15, 160) };
  const corners = way === 0 ? [] : [{ x: start.x + hands.between(-2, 2), y: end.y }];
  hands.drag([start, ...corners, end], hands.between(4, 12));
}

function steer(hands: Hands, move: string) {
  const made = hands.log.length;
  const [from, to] = hands.game.targetsFor(move);
  if (!to) return hands.chooseTwice(from);
  hands.choose(from);
  if (hands.log.length === made) hands.chooseTwice(to);
}

test.each([
  ['mouse', 'spider-1-won', false],
  ['finger', 'mariant-tall-column', false],
  ['finger', 'mariant-tall-column', true],
  ['keys', 'mariant-tall-column', false],
  ['pad', 'spider-1-won', true],
] as const)('by %s, %s is played as meant (upright: %s)', (device, name, isUpright) => {
  const { rules, deal, log } = readRecord(sampleRecord(name));
  const hands = new Hands(device, { game: rules.id, deal: deal as number }, { reduced: device !== 'mouse' });
  hands.machine.turn(isUpright);
  log.forEach((move, count) => {
    (hands.points ? point : steer)(hands, move);
    expect(hands.log.slice(count), `move ${count + 1}`).toEqual([move]);
  });
});
