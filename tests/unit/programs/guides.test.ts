// The guided openings: their offer, their steps by real input, and what they leave alone.
import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { centreOf, contains, type Rect } from '../../../emu/video/geometry.ts';
import { faultOfShape } from '../../../src/collection/check-module.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { preparedDeal } from '../../../src/library/cards.ts';
import { click, rect } from '../../../src/library/machine.ts';
import { GameTable, type Game, type Guide } from '../../../src/library/toolkit.ts';
import type { GuideScene } from '../../../src/programs/guide/guide-scene.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { inLanguage } from '../../../src/text/phrase.ts';
import { BUTTON_2, Rig } from '../cabinet/rig.ts';
import { dataFile } from '../samples.ts';
import { sit } from './seat.ts';
import { sharedStore, Tab } from './tabs.ts';

type Player = ReturnType<typeof sit>;

const IDS = BUILT_IN.gameListings.map(({ id }) => id);
const STILL = { motion: 'reduced' } as const;
const guideOf = (id: string) => BUILT_IN.part(id, 'guide')!;
const filesOf = (disk: Disk) => Object.fromEntries(disk.names().map((name) => [name, disk.read(name)]));
const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const sceneOf = ({ stage }: Pick<Player, 'stage'>) => stage.scene as GuideScene;
const stepOf = (player: Pick<Player, 'stage'>) => Number(/\d+/.exec(inLanguage(sceneOf(player).notes()[0], 'en'))![0]);

/** Does what each step asks, and checks that its words hide nothing that it rings or speaks of. */
function follow(
  player: Pick<Player, 'stage'>,
  { steps }: Guide,
  use: (id: string, second?: boolean) => void,
  from = 0,
) {
  for (const [index, step] of [...steps.entries()].slice(from)) {
    const scene = sceneOf(player);
    expect([scene.id, stepOf(player)]).toEqual(['guide', index + 1]);
    const { marks } = scene;
    const targets = scene.targets();
    const panel = targets.find(({ id }) => id === 'guide-text')!;
    const inView = targets.filter(({ id }) => [...marks, ...(step.shows ?? [])].includes(id));
    expect(inView.map(({ id }) => id)).toEqual(expect.arrayContaining([...marks.slice(0, 1), ...(step.shows ?? [])]));
    expect(inView.filter((target) => overlap(target, panel)).map(({ id }) => id)).toEqual([]);
    if (!step.move) use('guide-next');
    for (const id of marks)
      if (player.stage.scene === scene && stepOf(player) === index + 1) use(id, step.isSecondAction);
  }
}

const DEVICES: Record<string, (player: Player) => (id: string, second?: boolean) => void> = {
  mouse: (player) => (id, second) => {
    click(player.machine, id, second ? 'right' : 'left');
    player.machine.settle();
    player.machine.frame();
  },
  // The focus is always on the next thing to choose.
  keys: (player) => (_id, second) => player.press(second ? 'f' : 'Enter'),
  touch: (player) => (id, second) => player.tap(...(second ? ['mode-flag', `flag-${id}`] : [id])),
};

describe.each(IDS)('%s', (game) => {
  const place = IDS.indexOf(game);
  // The games take the devices in turn, but those with modes of their own take all three.
  const devices = Object.keys(DEVICES).filter((_, index) => ['xvn', 'hexmines'].includes(game) || index === place % 3);
  test.each(devices)('is taught by %s, and leads to the untouched game', (device) => {
    const turned = device === 'touch';
    const turn = place + Object.keys(DEVICES).indexOf(device);
    const settings = {
      ...STILL,
      language: LANGUAGES[turn % LANGUAGES.length],
      machine: (['st', 'pc', 'cga'] as const)[turn % 3],
    };
    const player = sit({ game, settings }, { turned, touchScreen: device === 'touch' });
    const [files, record] = [filesOf(player.disk), player.app.record()];
    const offer = player.stage.targetsNow().filter(({ id }) => id.endsWith('guide'));
    const covered = player.game.view
      .targets()
      .filter((target) => offer.some((area) => contains(area, centreOf(target))));
    expect([offer.length, covered]).toEqual([2, []]);

    if (device === 'keys') player.press('F3');
    else DEVICES[device](player)('guide');
    follow(player, guideOf(game), DEVICES[device](player));
    expect([player.scene, player.app.record(), player.ids().includes('guide')]).toEqual(['game', record, false]);
    expect(filesOf(player.disk)).toEqual({ ...files, 'GUIDES.INF': `{"version":1,"done":["${game}"]}` });
  });

  test('has rules with a picture and a score, and names no control', () => {
    const { steps, help = [] } = guideOf(game);
    expect(help.map(([heading]) => inLanguage(heading, 'en'))).toContain('Score');
    const pictures = help.flatMap(([, , picture]) => picture ?? []);
    expect(pictures.length).toBeGreaterThan(0);
    expect(pictures.filter(({ width, height }) => width > 178 || height > 100)).toEqual([]);
    const texts = [...steps.map(({ text }) => text), ...help.map(([, text]) => text)].map((text) =>
      inLanguage(text, 'en'),
    );
    expect(texts.filter((text) => /\b(click|tap|press|key|button|mouse|Enter|Esc)\b/.test(text))).toEqual([]);
  });
});

test.each([
  ['pyramid', 4],
  ['solitree', 3],
  ['auldlangsyne', 3],
])('%s sends the player to the stock only when nothing else can be played', (game, step) => {
  const { deal, steps } = guideOf(game);
  const moves = steps.slice(0, step).flatMap(({ move }) => move ?? []);
  expect([steps[step].move, new GameTable(BUILT_IN.game(game).rules, deal, moves).legalMoves()]).toEqual([
    'stock',
    ['stock'],
  ]);
});

describe('the offer', () => {
  const isOffered = (player: Player) => player.ids().includes('guide');

  test('goes at the first move, and does not come back', () => {
    const player = sit({ game: 'pyramid' });
    player.click('stock');
    expect([isOffered(player), player.table.log]).toEqual([false, ['stock']]);
    player.click('new', 'yes');
    expect([isOffered(player), isOffered(sit({ game: 'solitree' }, { disk: player.disk }))]).toEqual([false, true]);
  });

  test.each([[['no-guide']], [['guide', 'guide-skip']]])('is made once: %j', (ids) => {
    const player = sit({ game: 'xvn' });
    player.click(...ids);
    expect([player.scene, isOffered(player), isOffered(sit({}, { disk: player.disk }))]).toEqual([
      'game',
      false,
      false,
    ]);
  });

  test('is not made for a deal that was asked for, but is for the daily one', () => {
    const launches = [{ deal: 617 }, { record: 'game: poker\ndeal: 1' }, { deal: 'daily' as const }];
    expect(launches.map((launch) => isOffered(sit({ game: 'poker', ...launch })))).toEqual([false, false, true]);
  });

  test('reads the stored sample', () => {
    const disk = () => new Disk(new Map([['GUIDES.INF', dataFile('formats/guides-1.json')]]));
    expect(['xvn', 'poker'].map((game) => isOffered(sit({ game }, { disk: disk() })))).toEqual([false, true]);
  });

  test('outlasts a reload half way, and goes when another tab has taken the guide', async () => {
    const storage = sharedStore();
    const tab = await new Tab(storage).visit({ game: 'solitree' });
    const record = tab.player.app.record();
    tab.player.click('guide', 'guide-next', '6S');
    await tab.reload();
    expect([tab.player.app.record(), isOffered(tab.player)]).toEqual([record, true]);
    const other = await new Tab(storage).visit({ game: 'solitree' });
    other.player.click('guide', 'guide-skip');
    await other.store();
    await tab.reload();
    expect(isOffered(tab.player)).toBe(false);
  });
});

describe('a guide', () => {
  const begun = (game: string, ...ids: string[]) => {
    const player = sit({ game });
    player.click('guide', ...ids);
    return player;
  };

  test('refuses a wrong card, a wrong drop and a hot key, and then takes the right move', () => {
    const player = begun('pyramid', 'guide-next');
    for (const slip of [() => player.click('KH'), () => player.drag('6S', '5C'), () => player.press('s')]) {
      slip();
      expect([player.message, sceneOf(player).table.log]).toEqual([
        expect.stringContaining('Follow the red arrow'),
        [],
      ]);
    }
    player.press('u', 'n', 'h');
    player.drag('7D', '6S');
    expect([stepOf(player), sceneOf(player).table.log]).toEqual([3, ['6S-7D']]);
  });

  test('takes a pair in either order by keys, and leaves the focus on the table', () => {
    const player = sit({ game: 'pyramid' });
    player.press('ArrowDown', 'ArrowDown', 'ArrowDown');
    expect(player.machine.describe()!.focus).toBe('guide');
    player.press('Enter', 'Enter', 'ArrowRight', 'Enter', 'Enter');
    expect(sceneOf(player).table.log).toEqual(['6S-7D']);
    player.press('Escape');
    expect(player.machine.describe()!.focus).toMatch(/^.[CDHS]$/);
  });

  test.each(['st', 'pc'] as const)('keeps its words, a chosen card and a refusal apart on the %s', (machine) => {
    const player = sit({ game: 'pyramid', settings: { ...STILL, machine } });
    player.click('guide', 'guide-next', '6S', 'KH');
    const scene = sceneOf(player);
    const [panel, ...cards] = ['guide-text', '6S', '7D'].map((id) =>
      scene.targets().find((target) => target.id === id)!,
    );
    const message = rect(0, scene.messageTop(), 320, 11);
    expect(cards.filter((card) => overlap(card, panel))).toEqual([]);
    expect([panel, ...cards].filter((area) => overlap(area, message))).toEqual([]);
  });

  test('lets a question be backed out of', () => {
    const player = begun('xvn', 'guide-next', 'b', 'c');
    player.tap('a', 'back', 'a', 'up-H');
    expect(sceneOf(player).table.log).toEqual(['b-down', 'c-d', 'a-up']);
  });

  test('says how to flag when the mine is opened instead', () => {
    const player = begun('hexmines', 'guide-next', 'c3', 'guide-next', 'e4');
    expect([player.message, sceneOf(player).table.log]).toEqual(['Use the right button.', ['c3']]);
  });

  test('tells a screen reader each step and what is ringed', () => {
    const player = begun('pyramid', 'guide-next');
    expect(player.heard.at(-1)).toMatch(/^6 and 7 make 13.*Ringed: 6 of spades.*7 of diamonds/);
    expect(player.text).toContain('Learn to play Pyramid\n6 and 7 make 13');
  });

  test('names the second action for the device in use', () => {
    const player = begun('hexmines', 'guide-next', 'c3', 'guide-next');
    const advice = () => player.text.split('\n')[1].replace(/.*on it\. (?=.)/, '');
    const said = [advice()];
    for (const use of [() => player.press('ArrowLeft'), () => player.press('PadLeft'), () => player.tap('mode-open')]) {
      use();
      said.push(advice());
    }
    expect(said).toEqual(['Use the right button.', 'Press F.', 'Press B.', 'Hold your finger on it.']);
  });

  test('goes on when the monitor is turned with a card half played', () => {
    const player = begun('pyramid', 'guide-next', '6S');
    player.turn(true);
    player.click('7D');
    follow(player, guideOf('pyramid'), DEVICES.mouse(player), 2);
    expect(player.scene).toBe('game');
  });

  test('is taken again from the rules, over a game in progress whose clock waits', () => {
    const player = sit({ game: 'molecule', deal: 1 });
    player.click('ray-1', 'rules', 'guide');
    const { seconds } = player.game.clock;
    player.machine.advance(500);
    player.press('Escape');
    expect([player.scene, player.table.log, player.game.clock.seconds]).toEqual(['game', ['ray-1'], seconds]);
  });

  test("starts a real game when it was taken from a suite's menu", () => {
    const player = sit({ settings: STILL });
    player.click('variations', 'continue', 'rules-montecarlo', 'guide');
    follow(player, guideOf('montecarlo'), DEVICES.mouse(player));
    expect([player.scene, player.table.rules.id, player.ids().includes('guide')]).toEqual([
      'game',
      'montecarlo',
      false,
    ]);
  });
});

describe('in the cabinet', () => {
  const begun = () => {
    const rig = new Rig({ coinsPerCredit: 1, games: ['hexmines'] });
    rig.use('coin');
    rig.startGame('hexmines');
    return rig;
  };

  test('the stick takes it inside a paid game, which stays as it was', () => {
    const rig = begun();
    const files = rig.files;
    rig.choose('guide');
    rig.machine.settle();
    follow(rig.app, guideOf('hexmines'), (id, second) => {
      if (second) expect(rig.machine.describe()!.lines[0]).toContain('Press Button 2.');
      if (second) rig.press(BUTTON_2);
      else rig.choose(id);
      rig.machine.settle();
    });
    expect([rig.scene, rig.game.table.log, rig.files]).toEqual(['game', [], files]);
  });

  test('a visitor who walks away from it is timed out', () => {
    const rig = begun();
    rig.choose('guide');
    rig.waitFor('countdown', 600);
    rig.wait(rig.app.config.countdownSeconds + 1);
    expect(rig.accounts.visit).toBeUndefined();
  });
});

describe("a stranger's game", () => {
  const about = { id: 'count', name: 'Count' };
  const game: Game<number> = {
    rules: {
      id: 'count',
      setUp: () => 0,
      legalMoves: () => ['up'],
      play: (at) => at + 1,
      isWon: (at) => at === 3,
      score: (at) => at,
    },
    help: [['Aim', 'Count to three.']],
    createView: (host) => ({
      targets: () => [{ ...rect(100, 80, 40, 40), id: 'up', label: 'Up', press: () => host.play('up') }],
      draw() {},
    }),
  };
  const guide: Guide = { deal: 1, steps: [{ text: 'Count.' }, { text: 'Go up.', move: 'up' }] };
  const sitWith = (parts: { guide?: Guide }) =>
    sit(
      { game: 'count' },
      { host: { collection: BUILT_IN.with([{ about, game, source: 'count.js', ...parts }]), moduleFailed() {} } },
    );

  test('has a guide by exporting one, and keeps its own help either way', () => {
    for (const parts of [{}, { guide }]) {
      const player = sitWith(parts);
      player.click('rules');
      expect([player.text, player.ids().includes('guide')]).toEqual(['Count\nAim: Count to three.', 'guide' in parts]);
    }
    const player = sitWith({ guide });
    player.click('guide');
    follow(player, guide, DEVICES.mouse(player));
    expect(player.scene).toBe('game');
  });

  test('is told of a faulty one', () => {
    expect(faultOfShape({ about, game, guide })).toBeUndefined();
    expect(faultOfShape({ about, game, guide: { deal: 1, steps: [] } })).toBe('guide.steps needs at least one step.');
    expect(faultOfShape({ about, game, guide: { deal: 1, steps: [{ text: 'Go', move: 7 }] } })).toMatch(
      /^guide.steps.0.move must be/,
    );
    const player = sitWith({ guide: { deal: 1, steps: [{ text: 'Too far.', move: ['up', 'up', 'up', 'up'] }] } });
    player.click('guide');
    expect(player.text).toContain('up is illegal');
  });

  test('cannot prepare a deal with a card too many, or two in one place', () => {
    expect(new Set(preparedDeal(1, { 51: 'AC AD' })).size).toBe(52);
    expect(() => preparedDeal(1, { 1: 'AC AC' })).toThrow('AC is no card, or is used too often.');
    expect(() => preparedDeal(2, { 1: 'AC AC', 2: 'KS' })).toThrow('Place 2 is not free.');
  });
});
