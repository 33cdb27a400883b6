// Short columns spread, and a column from which cards are being taken stays still.
import { expect, test } from 'vitest';
import { readRecord } from '../../../src/games/rulebook.ts';
import { sit } from '../programs/seat.ts';
import { sampleRecord } from '../samples.ts';

/** The top of each card of a column, from the deepest. */
const topsOf = (player, column: string) =>
  player.stage.scene
    .targets()
    .filter(({ id }) => id === column || id.startsWith(`${column}*`))
    .map(({ y }) => y)
    .sort((first, second) => first - second);

const pitchOf = (tops: number[]) => tops.at(-1)! - tops.at(-2)!;

test.each([
  ['xvn', false, 13],
  ['xvn', true, 11],
  ['spider', false, 16],
  ['spider', true, 18],
  ['mariant', false, 16],
])('a short column of %s spreads (upright: %s)', (game, upright, pitch) => {
  const player = sit({ game, deal: 1 });
  player.turn(upright);
  if (game !== 'xvn') player.play('stock');
  expect(pitchOf(topsOf(player, game === 'xvn' ? 'o' : 'a'))).toBe(pitch);
});

test.each([
  ['xvn', false],
  ['xvn', true],
  ['spider', false],
])('no card of an unfolded column of %s moves when another is taken (upright: %s)', (game, upright) => {
  const { rules, deal, log } = readRecord(sampleRecord(`${game}-won`));
  const player = sit({ game: rules.id, deal: deal as number, settings: { motion: 'reduced' } });
  player.turn(upright);
  const pitches = new Set<number>();
  for (const move of log.slice(0, 150)) {
    const before = topsOf(player, move[0]);
    const hidden = player.game.table.position.faceDown?.['abcdefghij'.indexOf(move[0])] ?? 0;
    const divide = () => (upright ? topsOf(player, 'i')[0] : 0);
    const divideBefore = divide();
    player.game.play(move);
    player.machine.settle();
    if (!move.includes('-') || before.length < 3 || before.some((top, at) => at >= hidden && before[at + 1] - top < 8))
      continue;
    // Upright, the banks share out the height again when a column needs more than half.
    if (divide() !== divideBefore) continue;
    const after = topsOf(player, move[0]);
    expect(after, move).toEqual(before.slice(0, after.length));
    pitches.add(pitchOf(before));
  }
  // Some of those columns were too long for the widest spread, and could have opened out.
  expect(pitches.size).toBeGreaterThan(1);
});

test("Quinzaine's columns leave room for the goal while it shows", () => {
  const player = sit({ game: 'xvn', deal: 1 });
  player.play('b-down', 'n-up', 'h-o', 'h-k', 'h-e');
  expect(topsOf(player, 'k')).toHaveLength(8);
  expect(topsOf(player, 'k').at(-1)! + 28).toBeLessThanOrEqual(140);
});
