// Hexmines and Molecule, which have options and clocks, from coin to initials with each kind of panel.
import { describe, expect, test } from 'vitest';
import { moveTo, tap } from '../../../emu/input/gestures.ts';
import { centreOf } from '../../../emu/video/geometry.ts';
import { MOST_MOVES } from '../../../src/cabinet/visitor/visitor-game.ts';
import { perform } from '../../built-in.ts';
import { BUTTON_1, BUTTON_2, COIN, Rig, START } from './rig.ts';

const placeOf = (rig: Rig, id: string) => centreOf(rig.machine.targets().find((target) => target.id === id)!);

const WAYS = {
  stick: (rig: Rig, id: string) => rig.choose(id),
  trackball(rig: Rig, id: string) {
    moveTo(rig.machine, { x: 0, y: 0 });
    moveTo(rig.machine, placeOf(rig, id));
    rig.press(BUTTON_1);
  },
  touch: (rig: Rig, id: string) => tap(rig.machine, placeOf(rig, id)),
};

function paidFor(game: string, options = '') {
  const rig = new Rig({ coinsPerCredit: 1, games: [game], options: { [game]: options } });
  rig.press(COIN);
  rig.startGame(game);
  rig.wait(1);
  return rig;
}

describe.each(Object.entries(WAYS))('by %s', (_, choose) => {
  function play(rig: Rig, move: string) {
    const { game } = rig;
    for (const id of game.targetsFor(move)) choose(rig, id);
    expect(game.table.log.at(-1)).toBe(move);
    rig.wait(0.5);
  }
  const hint = (rig: Rig) => perform('hint', rig.app.record()).advice!.move;

  test('a field of Hexmines is cleared, and ranked by its time', () => {
    const rig = paidFor('hexmines', 'size=small density=low');
    const { game } = rig;
    while (game.table.status === 'playing') play(rig, hint(rig));
    rig.waitFor('initials');
    for (const id of ['key-H', 'ok']) {
      rig.wait(1);
      choose(rig, id);
    }
    const entry = { name: 'H', won: true, seconds: game.clock.seconds, options: 'size=small density=low' };
    expect(rig.app.tables.allOf(game.game).allTime).toMatchObject([entry]);
    expect(entry.seconds).toBeGreaterThan(0);
  });

  test('a molecule is solved', () => {
    const rig = paidFor('molecule');
    while (rig.game.table.score === 0) play(rig, hint(rig));
    expect(rig.game.table.log.at(-1)).toBe('check');
  });
});

test('button 2 sets a flag, Start opens the menu, and flags cannot make a credit last for ever', () => {
  const rig = paidFor('hexmines');
  const cell = rig.game.table.legalMoves().find((move) => !move.startsWith('flag'))!;
  rig.app.stage.focus.moveTo(cell);
  rig.press(BUTTON_2);
  expect(rig.game.table.log).toEqual([`flag-${cell}`]);
  rig.wait(1);
  rig.press(START);
  expect(rig.machine.listTargets().map(({ id }) => id)).not.toContain('undo');
  expect(rig.scene).toBe('game-menu');
  rig.press(BUTTON_2);
  const { table } = rig.game;
  while (table.log.length < MOST_MOVES - 1) table.play(`flag-${cell}`);
  rig.wait(1);
  rig.press(BUTTON_2);
  rig.waitFor('farewell', 20);
  expect(rig.accounts.games.hexmines.plays).toBe(1);
});

test('Molecule ends by its clock, however busy the stick is', () => {
  const rig = paidFor('molecule');
  const { table } = rig.game;
  for (let turn = 0; turn < 40 && rig.accounts.visit; turn++) {
    rig.press(rig.app.stage.scene === rig.game && rig.game.view.holdsClock?.() ? BUTTON_1 : 'ArrowDown');
    rig.wait(25);
  }
  expect([table.log, rig.accounts.visit]).toEqual([['timeout', 'timeout', 'timeout'], undefined]);
});
