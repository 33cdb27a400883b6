import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { moveTo } from '../../../emu/input/gestures.ts';
import { Machine } from '../../../emu/machine.ts';
import type { ProgramStart } from '../../../src/collection/game.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { dataFile } from '../samples.ts';
import { sit } from './seat.ts';

const PHONE = { turned: true, touchScreen: true };
const GAMES = BUILT_IN.gameListings.map(({ id }) => id);
const REDUCED = { motion: 'reduced' } as const;

const buttonsOf = ({ machine }: ReturnType<typeof sit>) => machine.sideButtons().map(({ id }) => id);

describe('turning the monitor', () => {
  test.each(GAMES)('in %s gives the picture of a game that was started that way', (game) => {
    const [turned, wide, upright] = [false, false, true].map((isTurned) => {
      const player = sit({ game, deal: 3, settings: REDUCED }, { turned: isTurned });
      player.play(player.game.table.legalMoves()[0]);
      return player;
    });
    for (const other of [upright, wide]) {
      turned.turn(other.machine.isTurned);
      expect(turned.machine.targets()).toEqual(other.machine.targets());
      expect(Buffer.compare(turned.machine.frame().pixels, other.machine.frame().pixels)).toBe(0);
    }
    expect(upright.machine.frame().upright).toBe(true);
  });

  test('in mid-drag puts the card back, and lifting the finger plays nothing', () => {
    const [player, still] = [0, 1].map(() => sit({ game: 'xvn', deal: 617 }, { touchScreen: true }));
    const { machine } = player;
    const [from, to] = player.game.targetsFor(player.game.table.legalMoves()[0]);
    moveTo(machine, from, true);
    machine.input({ type: 'down', button: 'left' });
    moveTo(machine, to, true);
    for (const each of [player, still]) each.turn(true);
    expect(Buffer.compare(machine.frame().pixels, still.machine.frame().pixels)).toBe(0);
    moveTo(machine, to, true);
    machine.input({ type: 'up', button: 'left' });
    expect(player.game.table.log).toEqual([]);
  });

  test('keeps a chosen card, an open box and what has been typed by finger', () => {
    const player = sit({ game: 'montecarlo', deal: 1 }, PHONE);
    player.tap('7C');
    player.turn(false);
    player.tap('7H');
    expect(player.game.table.log).toEqual(['7C-7H']);
    player.tap('menu', 'deal', 'key-6');
    player.turn(true);
    player.tap('key-1', 'key-7', 'ok');
    expect(player.game.table.deal).toBe(617);
  });
});

describe('what was added', () => {
  const start =
    (hasUprightLayout?: boolean): ProgramStart =>
    (machine) => ({
      hasUprightLayout,
      draw: (screen) => void screen.text(machine.font, `${screen.width} ${machine.mouse.x}`, 8, 190, 1),
    });
  const withProgram = (program: ProgramStart) => ({
    collection: BUILT_IN.with([{ about: { id: 'added', name: 'Added' }, source: 'added.js', default: program }]),
  });

  test.each([undefined, true])('as a program, with hasUprightLayout %s, has the pixels that it has alone', (has) => {
    const player = sit({ game: 'added' }, { ...PHONE, host: withProgram(start(has)) });
    for (const turned of [true, false, true]) {
      const alone = new Machine({ turned });
      alone.run((machine) => start(has)(machine, { seed: 1, finish: () => {} }));
      player.turn(turned);
      for (const machine of [alone, player.machine]) moveTo(machine, { x: 310, y: 100 }, true);
      expect(player.machine.frame()).toEqual(alone.frame());
      expect(alone.frame().upright).toBe(has && turned ? true : undefined);
    }
    player.tap('menu', 'quit');
    expect([player.scene, player.machine.isUpright]).toEqual(['desktop', true]);
  });

  test('as a game with no upright layout stays wide, with its boxes and its side buttons', () => {
    const { hasUprightLayout: _, ...game } = BUILT_IN.part('solitree', 'game')!;
    const old = { about: { id: 'old', name: 'Old' }, game: { ...game, rules: { ...game.rules, id: 'old' } } };
    const [wide, turned] = [false, true].map((isTurned) => {
      const player = sit({}, { turned: isTurned, touchScreen: true, host: { collection: BUILT_IN.with([old]) } });
      player.app.follow({ game: 'old', deal: 1 });
      player.tap('3C', 'menu');
      return player.machine.frame();
    });
    expect([turned.upright, Buffer.compare(turned.pixels, wide.pixels)]).toEqual([undefined, 0]);
  });
});

describe('a touch screen', () => {
  test.each(GAMES)('has side buttons for just what %s offers', (game) => {
    const player = sit({ game, deal: 3, settings: REDUCED }, PHONE);
    const { rules, engineFeatures } = player.game.game;
    const offered = ['menu', engineFeatures?.includes('hints') && 'hint', rules.allowsUndo !== false && 'undo'];
    expect(buttonsOf(player)).toEqual(offered.filter(Boolean));
    player.tap('menu');
    expect([player.scene, buttonsOf(player)]).toEqual(['game-menu', []]);
  });

  test('undoes and hints by them, and a mouse has none', () => {
    const player = sit({ game: 'solitree', deal: 1 }, PHONE);
    expect(player.machine.sideButtons().at(-1)).toEqual({ id: 'undo', label: 'Undo', disabled: true });
    player.tap('3C', 'undo');
    expect(player.game.table.log).toEqual(['3C', 'undo']);
    expect(player.ids().filter((id) => ['menu', 'hint', 'undo', 'new'].includes(id))).toEqual(['new']);
    expect(buttonsOf(sit({ game: 'solitree', deal: 1 }, { turned: true }))).toEqual([]);
  });

  test('takes a double tap in a replay for one, though another button has come under the finger', () => {
    const player = sit({ record: 'game: solitree\ndeal: 1\nmoves: 3C', shared: true }, PHONE);
    const { machine } = player;
    expect(buttonsOf(player)).toEqual(['previous', 'run', 'next', 'close']);
    machine.pressSideButton('close');
    machine.advance(8);
    machine.pressSideButton('undo');
    expect([player.scene, player.game.table.log]).toEqual(['game', ['3C']]);
    machine.settle();
    player.tap('menu');
    expect(player.ids()).toEqual(expect.arrayContaining(['options', 'quit']));
  });

  const displayOn = (disk: Disk, touchScreen: boolean) => {
    let shown;
    const player = sit(
      { game: 'solitree', deal: 1 },
      { disk, touchScreen, host: { setDisplay: (display) => (shown = display) } },
    );
    return { player, shown };
  };

  test('has the fit display until the player chooses one', () => {
    const disk = new Disk();
    const choose = (id: string) => {
      const { player } = displayOn(disk, true);
      player.press('o');
      player.tap(id);
    };
    choose('machine');
    expect([displayOn(disk, true).shown, displayOn(disk, false).shown]).toEqual(['fit', 'sharp']);
    choose('display');
    expect(displayOn(disk, true).shown).toBe('sharp');
  });

  test.each([
    ['{"version":1,"display":"sharp","volume":80}', 'fit'],
    ['{"version":1,"display":"tv","volume":80}', 'tv'],
    [dataFile('formats/settings-2.json'), 'sharp'],
  ])('reads the settings %s as %s', (text, display) => {
    const { player, shown } = displayOn(new Disk(new Map([['SETTINGS.INF', text]])), true);
    expect([shown, player.app.system.settings.volume]).toEqual([display, 80]);
  });

  test('offers full screen only where there is one', () => {
    const [offered, absent] = [() => {}, undefined].map((toggleFullScreen) => {
      const player = sit({ game: 'solitree', deal: 1 }, { ...PHONE, host: { toggleFullScreen } });
      player.press('o');
      return player.ids().includes('full-screen');
    });
    expect([offered, absent]).toEqual([true, false]);
  });
});
