// A player who knows what they mean, and does it clumsily. The record must be exactly the solver's line.
import { describe, expect, test } from 'vitest';
import { centreOf } from '../../../emu/video/geometry.ts';
import { solve } from '../../../src/games/rulebook.ts';
import { GAME_IDS, readRecord } from '../../../src/games/rulebook.ts';
import { DEVICES, Hands } from './hands.ts';

const DEALS: Record<string, number> = { auldlangsyne: 246, xvn: 10 };
/** Where a card is dragged to, in the games whose moves name one card. */
const DROPS: Record<string, { x: number; y: number }> = { solitree: { x: 63, y: 35 }, auldlangsyne: { x: 110, y: 25 } };

/** Returns false if the move is not one that is dragged. */
function drag(hands: Hands, game: string, [first, second]: string[]) {
  const shown = hands.stage.targetsNow();
  const from = game === 'poker' ? shown.find((target) => 'drag' in target)!.id : first;
  const goal = shown.find(({ id }) => id === (game === 'poker' ? first : second));
  if (first === 'stock' || !(goal ?? DROPS[game])) return false;
  const [start, end] = [hands.somewhereOn(from), goal ? hands.somewhereOn(goal.id) : DROPS[game]];
  // Straight there, or steeply: up or down first, and only then across.
  const corners = hands.random.below(2) ? [] : [{ x: start.x + hands.between(-2, 2), y: end.y }];
  hands.drag([start, ...corners, end], hands.between(2, 7));
  return true;
}

function perform(hands: Hands, game: string, move: string) {
  const made = hands.log.length;
  const ids = hands.game.targetsFor(move);
  if (hands.points && hands.random.below(3) === 0 && drag(hands, game, ids)) return;
  for (const id of ids) {
    if (hands.log.length > made) return;
    const way = hands.random.below(3);
    const misses = hands.device === 'finger' && way === 0;
    const place = !hands.points ? id : misses ? hands.justOff(id) : hands.somewhereOn(id);
    if (way === 1 && id !== 'stock') hands.chooseTwice(place);
    else hands.choose(place);
  }
}

/** A click sends a Quinzaine card to the leftmost empty column, and a lone card to none. */
function needsDrag(hands: Hands, move: string) {
  const { columns } = hands.game.table.position as { columns?: unknown[][] };
  const [from, to] = move.split(/[-*]/).map((name) => (name.length === 1 ? name.charCodeAt(0) - 97 : -1));
  if (columns?.[to]?.length !== 0) return false;
  return columns[from].length === 1 || to !== columns.findIndex(({ length }) => length === 0);
}

describe.each(GAME_IDS)('%s', (game) => {
  const deal = DEALS[game] ?? 1;
  const { moves } = solve(readRecord(`game: ${game}\ndeal: ${deal}`), { work: 200_000 });

  // The pad takes the keys' path, so the long lines are spared it.
  const devices = DEVICES.filter((device) => device !== 'pad' || moves.length < 55);

  test.each(devices)('is played as meant by %s', (device) => {
    const seed = DEVICES.indexOf(device) + GAME_IDS.indexOf(game);
    const hands = new Hands(device, { game, deal }, { seed, reduced: seed % 2 === 1 });
    expect(moves.length).toBeGreaterThan(20);
    moves.forEach((move, count) => {
      if (needsDrag(hands, move)) {
        hands.device = 'mouse';
        hands.drag(
          hands.game.targetsFor(move).map((id) => centreOf(hands.target(id))),
          4,
        );
        hands.device = device;
      } else perform(hands, game, move);
      expect(hands.log.slice(count), `move ${count + 1}`).toEqual([move]);
    });
    expect(hands.log).toEqual(moves);
  });
});
