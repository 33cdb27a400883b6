import { describe, expect, test } from 'vitest';
import { contains, rect } from '../../../emu/video/geometry.ts';
import { Surface } from '../../../emu/video/surface.ts';
import { engine } from '../../../src/games/molecule/engine.ts';
import type { MoleculePosition } from '../../../src/games/molecule/rules.ts';
import { layOut } from '../../../src/games/molecule/screen/layout.ts';
import { scoresFile } from '../../../src/programs/files.ts';
import { Pen } from '../../../src/ui/pen.ts';
import { Rig } from '../cabinet/rig.ts';
import { DEVICES, Hands } from '../intent/hands.ts';
import { sit } from '../programs/seat.ts';
import { answer, wrongAnswer } from './helpers.ts';

type Player = ReturnType<typeof sit>;

const DEAL_1 = { game: 'molecule', deal: 1 };
const ATOMS = ['b6', 'a2', 'c2', 'c4'];
const positionOf = ({ game }: Pick<Player, 'game'>) => game.table.position as MoleculePosition;
const wait = ({ machine }: Player, seconds: number) => machine.advance(seconds * machine.model.ticksPerSecond);
const secondsLeft = (player: Player) => player.game.clock.secondsLeft;

/** The pixels of the box, without the pointer. */
function boxPixels({ machine, game }: Player) {
  const { box } = layOut(game.bounds);
  machine.input({ type: 'leave' });
  const { pixels } = machine.frame();
  const starts = Array.from({ length: box.height }, (_, down) => (box.y + down) * 320 + box.x);
  return starts.map((start) => pixels.subarray(start, start + box.width).join()).join();
}

function lose(player: Player) {
  while (player.game.table.status === 'playing') player.play(...wrongAnswer(positionOf(player)));
}

describe('the box', () => {
  test('takes a click on the target of each move, from one level into the next', () => {
    const player = sit(DEAL_1);
    const moves = ['ray-7', 'a1', 'a1', ...ATOMS, 'check', 'ray-7', 'b5', 'f5', 'a2', 'b3', 'check', 'h8'];
    player.click(...moves);
    expect([player.table.log, player.table.score]).toEqual([moves, 78]);
  });

  test('looks and reads the same for two molecules until a ray tells them apart', () => {
    const [first, second] = [1, 2].map((deal) => sit({ game: 'molecule', deal }));
    for (const player of [first, second]) player.click('b6', 'a1');
    expect(boxPixels(first)).toBe(boxPixels(second));
    expect(first.machine.targets()).toEqual(second.machine.targets());
  });

  test('draws the paths of the rays only after the answer', () => {
    // Ray 13 goes straight up column e.
    const column = ({ machine, game }: Player) => {
      const { x, y, height } = layOut(game.bounds).square(45);
      const { pixels } = machine.frame();
      return Array.from({ length: height - 1 }, (_, down) => pixels[(y + 1 + down) * 320 + x + 8]);
    };
    const player = sit(DEAL_1);
    const empty = column(player);
    player.click('ray-13', ...ATOMS);
    expect(column(player)).toEqual(empty);
    player.click('check');
    expect(column(player).filter((pixel, down) => pixel === empty[down])).toEqual([]);
    player.click('continue');
    expect(column(player)).toEqual(empty);
  });

  test('says why a move is refused', () => {
    const player = sit(DEAL_1);
    player.click('ray-7', 'ray-9');
    expect(player.message).toMatch(/already left/);
    player.press('c');
    expect(player.message).toMatch(/Mark 4 more cells/);
  });

  test('tells a screen reader each result, and keeps it in the labels', () => {
    const player = sit(DEAL_1);
    const label = (wanted: string) => player.machine.targets().find(({ id }) => id === wanted)!.label;
    player.click('ray-7', 'b6');
    expect(player.heard.at(-2)).toMatch(/^Fire port 7\. Ray 7 left by port 9\./);
    expect(label('ray-9')).toBe('Port 9, below column A. Ray 7 left by port 9');
    expect([label('ray-17'), label('b6')]).toEqual(['Port 17, right of row 8', 'b6, marked']);
    player.click('a2', 'c2', 'c4', 'check');
    expect(player.heard.at(-1)).toContain('Solved! You gain 39 points. The atoms were on a2, b6, c2, c4');
  });

  test('shows the molecule to a player who gives up', () => {
    const player = sit(DEAL_1);
    player.play('ray-7', 'resign');
    expect(player.game.describe().map((line) => player.stage.read(line))[0]).toContain('a2, b6, c2, c4');
  });

  test('solves a level for a player who only takes hints, as practice', () => {
    const player = sit(DEAL_1);
    for (let hints = 0; hints < 20 && positionOf(player).level === 1; hints++) player.press('h', 'Enter');
    expect(positionOf(player)).toMatchObject({ level: 2, lives: 3 });
    expect(player.text).toContain('Practice');
  });
});

describe.each(DEVICES)('with %s', (device) => {
  test('a double press marks once, checks once and leaves the solution showing', () => {
    const hands = new Hands(device, DEAL_1);
    for (const id of ['ray-7', ...ATOMS, 'check']) {
      hands.aim(id);
      hands.hammer(2, 0.16);
      hands.wait(1);
    }
    expect(hands.log).toEqual(['ray-7', ...ATOMS, 'check']);
    expect(hands.stage.message).toBeUndefined();
    expect(hands.game.view.holdsClock!()).toBe(true);
    hands.choose('continue');
    expect([hands.game.view.holdsClock!(), hands.log.length]).toEqual([false, 6]);
  });

  test('a press that comes just too late does not wipe the solution', () => {
    const hands = new Hands(device, DEAL_1);
    hands.choose('a1');
    hands.aim('ray-3');
    while (hands.log.length < 2) hands.wait(0.2);
    hands.wait(0.04);
    hands.press();
    expect([hands.log, hands.game.view.holdsClock!()]).toEqual([['a1', 'timeout'], true]);
  });
});

describe('the clock', () => {
  test('warns, takes a life when it runs out, and then waits for the player', () => {
    const player = sit(DEAL_1);
    wait(player, 239);
    expect([secondsLeft(player), player.table.log]).toEqual([1, []]);
    expect(player.heard.slice(-3)).toEqual(['60 seconds left', '30 seconds left', '10 seconds left']);
    wait(player, 300);
    expect([secondsLeft(player), player.table.log]).toEqual([240, ['timeout']]);
    player.press('Enter');
    wait(player, 10);
    expect(secondsLeft(player)).toBe(230);
  });

  test('stops under a menu, which hides the rays and the marks', () => {
    const [player, other] = [sit(DEAL_1), sit(DEAL_1)];
    player.click('ray-8', 'ray-12', 'h8');
    for (const each of [player, other]) each.press('m');
    const before = secondsLeft(player);
    wait(player, 20);
    expect(secondsLeft(player)).toBe(before);
    expect(boxPixels(player)).toBe(boxPixels(other));
  });

  test.each([[['ray-7']], [[]]])('goes on from where it was after a reload, with the moves %j', (moves) => {
    const player = sit(DEAL_1);
    player.click(...moves);
    wait(player, 101);
    const again = sit(DEAL_1, { disk: player.disk });
    expect(again.table.log).toEqual(moves);
    expect(secondsLeft(again)! - secondsLeft(player)!).toBeLessThan(5);
  });

  test('never runs out with clock=off', () => {
    const player = sit({ ...DEAL_1, options: 'clock=off' });
    wait(player, 300);
    expect([player.table.log, secondsLeft(player)]).toEqual([[], undefined]);
    expect(player.text).toContain('Practice');
  });
});

describe('the end', () => {
  test('enters a table for each number of atoms, and none without a clock', () => {
    const { disk } = sit();
    for (const [deal, options] of ['atoms=4', 'atoms=6', 'clock=off'].entries()) {
      const player = sit({ game: 'molecule', deal: deal + 1, options }, { disk });
      player.play(...answer(positionOf(player)));
      lose(player);
      expect(player.text).toContain('1 level solved. Score: 40.');
      if (options === 'clock=off') expect(player.scene).toBe('result');
      else {
        player.type('ZOE');
        player.press('Enter');
      }
    }
    const { app } = sit({}, { disk });
    const { entries } = app.system.fileStore.read(scoresFile(app.system.host.collection.find('molecule')!));
    expect(entries.map(({ options = '', score }) => [options, score])).toEqual([
      ['', 40],
      ['atoms=6', 40],
    ]);
  });

  test('is a win after ten levels, with the last life', () => {
    const player = sit(DEAL_1);
    for (let level = 0; level < 10; level++) player.play(...answer(positionOf(player)));
    expect(player.scene).toBe('game');
    lose(player);
    expect(player.text).toMatch(/You win!\n10 levels solved/);
  });

  test('a new game has the options that were chosen', () => {
    const player = sit(DEAL_1);
    player.press('p');
    player.click('option-atoms', 'start');
    expect(player.app.record()).toContain('options: atoms=5');
  });
});

test('a replay dwells on each solution, and runs to its end', () => {
  const player = sit(DEAL_1);
  player.play('ray-7', ...ATOMS, 'check', 'timeout', 'ray-1');
  player.click('menu', 'review', 'replay', 'first', 'run');
  const replay = player.stage.scene as typeof player.game;
  const seen = Array.from({ length: 14 }, () => (wait(player, 1), replay.table.log.at(-1)));
  expect(seen.filter((move) => move === 'check').length).toBeGreaterThanOrEqual(2);
  expect(replay.table.log).toEqual(player.game.table.log);
});

test("a cabinet's stick and button solve a level", () => {
  const rig = new Rig({ freePlay: true });
  rig.startGame('molecule');
  while (positionOf(rig as never).level === 1) {
    const { move } = engine.advise(engine.see(positionOf(rig as never)), false)!;
    const made = rig.game.table.log.length;
    rig.choose(move);
    expect(rig.game.table.log.slice(made)).toEqual([move]);
  }
  rig.choose('continue');
  expect(rig.game.view.holdsClock!()).toBe(false);
});

test.each([rect(0, 11, 320, 189), rect(0, 11, 200, 309)])('everything fits in $width by $height', (bounds) => {
  const { box, status, work } = layOut(bounds);
  for (const { x, y, width, height } of [box, status, work]) {
    expect(contains(bounds, { x, y }) && contains(bounds, { x: x + width - 1, y: y + height + 10 })).toBe(true);
  }
  for (const [machine, language] of [
    ['st', 'fr'],
    ['pc', 'fr'],
    ['cga', 'en'],
  ] as const) {
    const { game, stage } = sit({ ...DEAL_1, options: 'atoms=6', settings: { machine, language } });
    const misfits: string[] = [];
    const surface = new Surface(bounds.width, bounds.y + bounds.height);
    const pen = new Pen(surface, { model: stage.machine.model, language, onMisfit: (misfit) => misfits.push(misfit) });
    const see = (...moves: string[]) => {
      for (const move of moves) game.play(move);
      game.view.draw(pen);
      for (const target of game.view.targets()) target.draw?.(pen, false);
    };
    Object.defineProperty(game, 'bounds', { value: bounds });
    see();
    for (const move of ['ray-13', 'ray-22', 'ray-30', 'ray-31', 'timeout']) see(move);
    see(...wrongAnswer(positionOf({ game })));
    see(...answer(positionOf({ game })));
    game.view.cancel!();
    game.openMenu();
    see();
    see('resign');
    expect(misfits).toEqual([]);
  }
});
