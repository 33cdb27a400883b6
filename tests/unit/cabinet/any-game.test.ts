import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { scoresSlide } from '../../../src/cabinet/attract/slides.ts';
import type { CabinetConfig } from '../../../src/cabinet/config/config.ts';
import { scoresCsv } from '../../../src/cabinet/service/csv.ts';
import type { Collection, Entry } from '../../../src/collection/collection.ts';
import type { Solvers } from '../../../src/engine/solvers.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { GAME_IDS } from '../../../src/games/rulebook.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { collectionOf, collectionWith, counting, dot } from './modules.ts';
import { BUTTON_1, BUTTON_2, COIN, Rig, SERVICE, storedDisk } from './rig.ts';

const cabinetWith = (entry: Entry, config: Partial<CabinetConfig> = {}) =>
  new Rig({ games: ['counting'], ...config }, { host: { collection: collectionWith(entry) } });
const offered = (rig: Rig) => rig.app.offer.listings.map(({ id }) => id);
const targets = (rig: Rig) => rig.machine.listTargets().map(({ id }) => id);
const movedTo = (collection: Collection, rig: Rig, config = {}) =>
  new Rig(config, { host: { collection }, disk: new Disk(rig.files) });

function win(rig: Rig, name: string, pause = 1) {
  rig.startGame('counting');
  while (rig.scene === 'game') {
    rig.press(BUTTON_1);
    rig.wait(pause);
  }
  rig.choose(`key-${name}`, 'ok');
  rig.wait(1);
}

test('a game with only rules and a view is shown, played and ranked', () => {
  const rig = cabinetWith(counting());
  rig.waitFor('counting-title', 7);
  rig.waitFor('hall-of-fame', 6);
  rig.startGame('counting');
  rig.press(BUTTON_2);
  expect(targets(rig)).toEqual(['give-up', 'close']);
  rig.choose('give-up', 'yes');
  rig.wait(2);
  win(rig, 'A');
  expect([rig.app.tables.names, rig.accounts.games.counting.plays]).toEqual([['A'], 2]);
});

test('the operator sets the options, and each set has its own table, by time', () => {
  const rig = cabinetWith(counting({ ranksByTime: true }), { options: { counting: 'goal=5' } });
  win(rig, 'A', 3.1);
  win(rig, 'B', 1.1);
  expect(rig.app.describe().lines.join()).toMatch(/B.*0:04.*A.*0:12/);
  rig.service('settings', 'game-options', 'counting', 'option-goal');
  const later = rig.restarted();
  win(later, 'C', 1.1);
  expect(scoresCsv(later.app).split('\r\n').slice(1, 4)).toEqual([
    '"counting","today",1,"B",5,1,"2026-01-01",4,"goal=5"',
    '"counting","today",2,"A",5,1,"2026-01-01",12,"goal=5"',
    '"counting","today",1,"C",3,1,"2026-01-01",2,""',
  ]);
});

test('no credit is spent while a deal is sought, and a failed search gives any deal', () => {
  let answer = () => {};
  const solvers: Solvers = {
    ask: (task, _, done) => (task === 'findNow' && (answer = () => done(undefined)), () => {}),
  };
  const collection = collectionWith(counting({ isPractice: ({ goal }) => goal === '5' }, { fairDeals: '1' }));
  const rig = new Rig(
    { coinsPerCredit: 1, options: { counting: 'goal=5' }, games: ['counting'] },
    { host: { collection, solvers } },
  );
  rig.press(COIN);
  rig.press(BUTTON_1);
  expect([rig.scene, rig.accounts.coinsLeft]).toEqual(['dealing', 1]);
  answer();
  rig.wait(1);
  expect([rig.game.table.options, rig.game.practice, rig.accounts.coinsLeft]).toEqual([{ goal: '5' }, true, 0]);
});

test('a deal that is over before its first move is not sold', () => {
  let deals = 0;
  const rig = cabinetWith(counting({ setUp: () => ({ count: deals++ < 4 ? 3 : 0, goal: 3, timeouts: 0 }) }));
  rig.startGame('counting');
  expect([rig.scene, rig.game.table.status]).toEqual(['game', 'playing']);
});

describe('a time limit', () => {
  const timed = (seconds: number) => counting({ timeLimit: ({ timeouts }) => ({ period: timeouts, seconds }) });

  test('stops for the countdown and the service menu, and outlasts a restart', () => {
    const rig = cabinetWith(timed(60), { idleSeconds: 12 });
    rig.startGame('counting');
    rig.waitFor('countdown');
    const left = rig.game.clock.secondsLeft;
    expect(left).toBeLessThan(50);
    rig.wait(10);
    rig.press(BUTTON_2);
    expect(rig.game.clock.secondsLeft).toBe(left);
    rig.wait(2);
    const later = rig.game.clock.secondsLeft;
    rig.press(SERVICE);
    rig.waitFor('game');
    expect([rig.game.clock.secondsLeft, rig.restarted().game.clock.secondsLeft]).toEqual([later, later]);
  });

  test('does not pass for a visitor when it runs out', () => {
    const rig = cabinetWith(timed(8), { idleSeconds: 20 });
    rig.startGame('counting');
    rig.waitFor('countdown', 21);
    expect(rig.game.table.log).toEqual(['timeout', 'timeout']);
    rig.waitFor('marquee', 16);
    expect(rig.accounts.games.counting).toEqual({ plays: 1, wins: 0, walkaways: 1, seconds: 0 });
  });
});

describe('a collection that changes', () => {
  const bigger = collectionWith(dot);

  test('grows under "all", and not under a list', () => {
    expect(offered(new Rig({}, { host: { collection: bigger } }))).toEqual(bigger.playable.map(({ id }) => id));
    expect(offered(new Rig({ games: [...GAME_IDS] }, { host: { collection: bigger } }))).toEqual(GAME_IDS);
  });

  test('keeps a choice that was stored when "all" was a list of seven', () => {
    const rig = new Rig({}, { host: { collection: bigger }, disk: storedDisk('version-1-games') });
    expect(offered(rig)).toEqual(['poker', 'pyramid', 'xvn']);
    rig.app.settings.change('volume', 10);
    expect(offered(rig.restarted())).toEqual(['poker', 'pyramid', 'xvn']);
    expect(offered(rig.restarted({ games: ['solitree'] }))).toEqual(['solitree']);
  });

  test('keeps the counters, scores and place of an absent game, and refunds its visit', () => {
    const config = { coinsPerCredit: 1, games: 'all' as const };
    const rig = cabinetWith(counting(), config);
    rig.app.settings.change('games', ['counting', 'poker']);
    rig.press(COIN, COIN);
    win(rig, 'A');
    rig.startGame('counting');
    const without = movedTo(BUILT_IN, rig, config);
    expect([without.scene, offered(without), without.accounts.coinsLeft]).toEqual(['cabinet-menu', ['poker'], 1]);
    without.service('settings', 'games', 'xvn', 'close', 'close', 'counters');
    expect(without.app.describe().lines.at(-1)).toMatch(/^counting, 1, 1, 0/);
    const again = movedTo(collectionWith(counting()), without, config);
    expect(offered(again)).toEqual(['poker', 'xvn', 'counting']);
    expect(again.app.tables.of(again.app.host.collection.game('counting')).allTime).toMatchObject([{ name: 'A' }]);
  });

  test('reads the files of version 3', () => {
    const collection = collectionWith(counting({ ranksByTime: true }));
    const rig = new Rig({}, { host: { collection }, disk: storedDisk('version-3') });
    expect([offered(rig), rig.game.table.options, rig.game.clock.seconds]).toEqual([['counting'], { goal: '5' }, 5]);
    expect(rig.app.tables.of(rig.game.game, 'goal=5').allTime).toMatchObject([{ name: 'KIM', seconds: 12 }]);
  });

  test('reads and shows the tie-breaks of version 4', () => {
    const rig = new Rig({}, { disk: storedDisk('version-4') });
    expect(scoresSlide(rig.app, BUILT_IN.listing('solitree')!).lines.map((line) => rig.app.stage.read(line))).toContain(
      '1. ABC, 28, 2026-01-01, Stock: 2, Time: 0:14',
    );
  });
});

describe('with 30 games', () => {
  const collection = collectionOf(30);
  const ids = collection.playable.map(({ id }) => id);

  /** Presses down until the focus has been on each of the ids, and checks the screen at both ends. */
  function scrollThrough(rig: Rig, wanted: string[]) {
    const visited = new Set<string | undefined>();
    expectFits(rig);
    for (let presses = 0; presses < 2 * wanted.length && !wanted.every((id) => visited.has(id)); presses++) {
      rig.press('ArrowDown');
      visited.add(rig.app.describe().focus);
      if (rig.app.describe().focus === wanted.at(-1)) expectFits(rig);
    }
    return wanted.filter((id) => !visited.has(id));
  }

  function expectFits(rig: Rig) {
    const misfits: string[] = [];
    rig.app.stage.onMisfit = (problem) => misfits.push(problem);
    for (const machine of MODEL_IDS) {
      for (const language of LANGUAGES) {
        rig.app.system.override({ machine, language });
        rig.machine.frame();
        const outside = rig.machine
          .listTargets()
          .filter(({ x, y, width, height }) => x < 0 || y < 0 || x + width > 320 || y + height > 200);
        misfits.push(...outside.map(({ id }) => id));
      }
    }
    rig.app.applySettings();
    expect(misfits).toEqual([]);
  }

  test('the stick reaches each in the menu, the game list and the counters', () => {
    const rig = new Rig({}, { host: { collection } });
    for (const about of collection.playable)
      rig.app.tables.enter({ about, rules: {} }, { id: 'a', name: 'WWW', score: 123456, won: true, day: '2026-01-01' });
    rig.press(BUTTON_2);
    expect(scrollThrough(rig, ids.slice(1))).toEqual([]);
    rig.service('settings', 'games');
    expect(scrollThrough(rig, ids.slice(1))).toEqual([]);
    rig.press(BUTTON_2, BUTTON_2);
    rig.choose('counters', 'row-0');
    expect(
      scrollThrough(
        rig,
        ids.slice(1).map((_, index) => `row-${index + 1}`),
      ),
    ).toEqual([]);
  });

  test('the stick wraps between Close and the first counter', () => {
    const rig = new Rig({}, { host: { collection } });
    rig.service('counters');
    const focusAfter = (key: string) => (rig.press(key), rig.app.describe().focus);
    expect(['ArrowDown', 'ArrowUp'].map(focusAfter)).toEqual(['row-0', 'close']);
  });

  test('a pointer reaches the last', () => {
    const rig = new Rig({}, { host: { collection } });
    rig.press(BUTTON_2);
    for (let pages = 0; pages < 4; pages++) {
      rig.wait(1);
      rig.click('scroll-down');
    }
    rig.click(ids[29]);
    expect(rig.accounts.visit?.game).toBe(ids[29]);
  });

  test('commands that overflow the bar go behind one button', () => {
    const commands = () => ids.map((id) => ({ id, label: id, run: () => {} }));
    const rig = cabinetWith(counting({}, { createView: () => ({ targets: () => [], draw: () => {}, commands }) }));
    rig.click('continue');
    rig.wait(1);
    rig.click('counting');
    expect(targets(rig)).toEqual(['menu']);
  });

  test('long names and long help fit their slides', () => {
    const about = { ...counting().about, name: 'A very long name '.repeat(5), summary: 'And more. '.repeat(20) };
    const help = [['Aim '.repeat(20), 'Count. '.repeat(200)] as const, ['Next', 'Stop.'] as const];
    const rig = cabinetWith({ ...counting({}, { help }), about });
    for (const scene of ['counting-title', 'how-to-play', 'hall-of-fame']) {
      rig.waitFor(scene);
      expectFits(rig);
    }
  });
});
