import { expect, test } from 'vitest';
import { movesOf, sit } from '../programs/seat.ts';

test.each(['reduced', 'full'] as const)('a game that is won by a drag comes to its end (motion: %s)', (motion) => {
  const player = sit({ game: 'spider-1', deal: 1, settings: { motion } });
  player.play(...movesOf('spider-1-won').slice(0, -1));
  player.drag('c', 'j');
  expect([player.table.status, player.scene]).toEqual(['won', 'name-entry']);
});
