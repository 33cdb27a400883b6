// Other people's programs and games on the desktop.
import { describe, expect, test } from 'vitest';
import type { Entry } from '../../../src/collection/collection.ts';
import { ModuleError } from '../../../src/collection/module-error.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import * as m from '../../../src/library/machine.ts';
import { refuse, type Game, type ProgramStart } from '../../../src/library/toolkit.ts';
import type { Launch } from '../../../src/programs/launch.ts';
import { exportDisk, parseDiskExport } from '../../../src/table/storage/disk-export.ts';
import { testRasters } from '../pictures/frames.ts';
import { sit } from './seat.ts';

const dot: ProgramStart = (machine, { seed, finish }) => ({
  input: (event) => event.type === 'down' && finish({ score: 7, won: true }),
  draw: (screen) => screen.text(machine.font, `Seed ${seed}`, 8, 8, 1),
});

/** Count up to the deal's last digit plus two. */
const count: Game<{ at: number; goal: number }> = {
  rules: {
    id: 'added',
    setUp: (deal) => ({ at: 0, goal: (Number(deal) % 10) + 2 }),
    legalMoves: () => ['up'],
    play: (position, move) => (move === 'up' ? { ...position, at: position.at + 1 } : refuse('Only up.')),
    isWon: ({ at, goal }) => at === goal,
    score: ({ at }) => at,
  },
  createView: (host) => ({
    targets: () => [{ ...m.rect(100, 80, 40, 40), id: 'up', label: 'Up', press: () => host.play('up') }],
    draw: (pen) => pen.text(String(host.table.score), m.rect(100, 80, 40, 40), { ink: pen.roles.feltText }),
  }),
};

function sitWith(parts: Partial<Entry>, launch: Launch = { game: 'added', deal: 1 }, disk?: m.Disk) {
  const failures: ModuleError[] = [];
  const collection = BUILT_IN.with([{ about: { id: 'added', name: 'Added' }, source: 'mine/added.js', ...parts }]);
  const player = sit(launch, { disk, host: { collection, moduleFailed: (error) => void failures.push(error) } });
  return Object.assign(player, { failures });
}

describe('a program', () => {
  test('has an icon, a name for its score, a table and another go', () => {
    const player = sitWith({ default: dot }, {});
    player.click('added');
    m.click(player.machine, { x: 100, y: 100 });
    player.machine.settle();
    player.press('Z', 'Enter');
    expect(player.text).toContain('1. Z, 7');
    player.click('close', 'new');
    expect(player.scene).toBe('program');
    player.press('Escape', 'q');
    expect([player.scene, player.machine.palette]).toEqual(['desktop', sit().machine.palette]);
  });

  test.each(m.MODEL_IDS)('has the same frames on the %s as it has alone', (model) => {
    const busy: ProgramStart = (machine) => {
      let [rings, ticks] = [0, 0];
      const ring = () => ((machine.brightness = ++rings % 2 ? 0.5 : 1), machine.after(0.3, ring));
      ring();
      return {
        isAnimating: () => machine.mouse.left,
        tick: () => ticks++,
        draw: (screen) => screen.text(machine.font, `${rings} ${ticks} ${machine.keyboard.isDown('n')}`, 8, 8, 1),
      };
    };
    const alone = new m.Machine({ model });
    alone.run(() => busy(alone, { seed: 1, finish() {} }));
    const { machine } = sitWith({ default: busy }, { game: 'added', settings: { machine: model } });
    const events: m.InputEvent[] = [
      { type: 'move', x: 60, y: 60 },
      { type: 'down', button: 'left' },
      { type: 'keydown', key: 'n' },
      { type: 'up', button: 'left' },
    ];
    for (const event of events) {
      for (const each of [alone, machine]) {
        each.input(event);
        each.advance(23);
      }
      expect(machine.frame().palette).toEqual(alone.frame().palette);
      expect(Buffer.from(machine.frame().pixels).equals(alone.frame().pixels)).toBe(true);
    }
  });

  test.each(['st', 'cga'] as const)('shows its rasters on the %s, but not in a box or after it has ended', (model) => {
    const rasters = testRasters(model);
    const striped: ProgramStart = (machine) => ({ draw: () => machine.setRasters(rasters) });
    const player = sitWith({ default: striped }, { game: 'added', settings: { machine: model } });
    const shown = () => player.machine.frame().rasters;
    expect(shown()).toEqual(rasters);
    player.press('Escape');
    expect([player.scene, shown()]).toEqual(['game-menu', undefined]);
    const leftEdge = player.machine.frame().pixels.filter((_, at) => at % 320 === 0);
    expect(new Set(leftEdge).size).toBeGreaterThan(2);
    player.click('resume');
    expect(shown()).toEqual(rasters);
    player.press('Escape', 'q');
    expect([player.scene, shown()]).toEqual(['desktop', undefined]);
  });

  test('stands still under its menu, which a held corner opens too, and finds no key stuck afterwards', () => {
    let guest!: m.Machine;
    const player = sitWith({ default: (machine) => ((guest = machine), { draw() {} }) });
    player.machine.input({ type: 'keydown', key: 'a' });
    player.machine.input({ type: 'move', x: 5, y: 5, touch: true });
    player.machine.input({ type: 'down', button: 'left' });
    player.machine.advance(60);
    player.machine.input({ type: 'up', button: 'left' });
    expect(player.scene).toBe('game-menu');
    player.machine.advance(5000);
    player.tap('resume');
    player.press('x');
    expect([guest.seconds < 3, guest.keyboard.isDown('a'), guest.mouse.left]).toEqual([true, false, false]);
  });

  test('keeps files of any name on a disk of its own, which an export carries', async () => {
    let guest!: m.Machine;
    const start: ProgramStart = (machine) => ((guest = machine), { draw() {} });
    const player = sitWith({ default: start });
    guest.disk.write('my best run', '12');
    await guest.disk.flushed();
    const { files } = parseDiskExport(Buffer.from(exportDisk(player.disk)));
    sitWith({ default: start }, undefined, new m.Disk(files));
    expect([guest.disk.names(), guest.disk.read('my best run')]).toEqual([['my best run'], '12']);
  });
});

describe('a game with only rules and a view', () => {
  test('has records, undo, saves, scores and statistics, and no menu entry for what it lacks', () => {
    const first = sitWith({ game: count });
    first.click('up', 'up', 'undo', 'menu');
    expect(first.ids().filter((id) => ['hint', 'daily', 'rules'].includes(id))).toEqual([]);
    const player = sitWith({ game: count }, {}, first.disk);
    expect(player.app.record()).toBe('version: 1\ngame: added\ndeal: 1\nmoves: up up undo\n');
    player.click('up', 'up');
    player.press('Z', 'Enter');
    expect([player.text, player.file('ADDED.STA').games[0].outcome]).toEqual([
      expect.stringContaining('1. Z, 3'),
      'won',
    ]);
  });

  test('keeps its saves while it is absent', () => {
    const first = sitWith({ game: count });
    first.click('up');
    const without = sit({}, { disk: first.disk });
    expect(without.scene).toBe('desktop');
    without.click('file-menu', 'saved-games');
    without.open(exportDisk(without.disk));
    without.click('replace');
    expect(sitWith({ game: count }, {}, without.disk).app.record()).toContain('moves: up\n');
  });
});

describe('a module that throws is named, with its stack, and the rest plays on', () => {
  function fail(): never {
    throw new Error('No luck');
  }
  const view = (changes: object): Partial<Entry> => ({
    game: { ...count, createView: (host) => ({ ...count.createView(host), ...changes }) },
  });
  const program = (changes: object): Partial<Entry> => ({ default: () => ({ draw() {}, ...changes }) });
  const CASES: Record<string, Partial<Entry>> = {
    'as it starts': { default: fail },
    'as it draws': program({ draw: fail }),
    'at an input': program({ input: fail }),
    'on a tick': program({ isAnimating: () => true, tick: fail }),
    'when asked if it moves': program({ isAnimating: fail }),
    'in a timer': { default: (machine) => (machine.after(0.1, fail), { draw() {} }) },
    'as it deals': { game: { ...count, rules: { ...count.rules, setUp: fail } } },
    'at a move': { game: { ...count, rules: { ...count.rules, play: fail } } },
    'as its view is made': { game: { ...count, createView: fail } },
    'as its view draws and closes': view({ draw: fail, closed: fail }),
    'for its targets': view({ targets: fail }),
  };
  test.each(Object.entries(CASES))('%s', (_, parts) => {
    const player = sitWith(parts);
    if (player.failures.length === 0) m.click(player.machine, { x: 120, y: 100 });
    player.machine.advance(100);
    expect(player.text).toMatch(/Added has stopped, because of a fault in added\.js\.\nNo luck\nadded\.test\.ts:\d+/);
    expect(player.failures.map(({ source, cause }) => [source, String(cause)])).toEqual([
      ['mine/added.js', 'Error: No luck'],
    ]);
    player.click('ok', 'xvn', 'continue');
    expect(player.table.rules.id).toBe('xvn');
  });

  test.each([{ score: 1.5 }, { score: -1 }, undefined])('or that finishes with %j', (result) => {
    const player = sitWith({ default: (_, { finish }) => (finish(result as never), { draw() {} }) });
    expect(player.text).toContain('finish needs { score, won }');
  });

  test('except where there is no player to tell', () => {
    const collection = BUILT_IN.with([{ about: { id: 'added', name: 'Added' }, source: 'added.js', default: fail }]);
    expect(() => sit({ game: 'added' }, { host: { collection } })).toThrow(ModuleError);
  });
});
