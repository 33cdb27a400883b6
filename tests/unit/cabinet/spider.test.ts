// Spider and Mariant in the cabinet.
import { expect, test } from 'vitest';
import { COIN, Rig } from './rig.ts';

test('the stick and one button play Mariant, and a dead end offers no free deal', () => {
  const rig = new Rig({ coinsPerCredit: 1, games: ['mariant'] });
  rig.press(COIN);
  rig.startGame('mariant');
  const { game } = rig;
  for (let made = 0; made < 8; made++) {
    const move = game.table.legalMoves()[0];
    rig.wait(1);
    for (const id of game.targetsFor(move)) if (game.table.log.length === made) rig.choose(id);
    expect(game.table.log.slice(made)).toEqual([move]);
  }
  expect(['undo', 'new', 'give-up'].filter((id) => game.command(id))).toEqual(['undo', 'give-up']);
});

test("a game whose deals are only winnable demonstrates the solver's line", () => {
  const tasks: string[] = [];
  const solvers = { ask: (task) => (tasks.push(task), () => {}) };
  const rig = new Rig({ games: ['spider', 'pyramid'] }, { host: { solvers } });
  while (tasks.length < 2 && rig.machine.seconds < 300) rig.wait(5);
  expect(tasks).toEqual(['solution', 'autoplay']);
});
