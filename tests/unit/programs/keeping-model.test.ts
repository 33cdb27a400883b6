// A player with two tabs does things at random. No game, score or practice mark may vanish unless they were asked.
import { expect, test } from 'vitest';
import { Random } from '../../../emu/random.ts';
import { solve } from '../../../src/games/rulebook.ts';
import type { Solvers } from '../../../src/engine/solvers.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import { makeRecord } from '../../../src/table/record.ts';
import { exportDisk } from '../../../src/table/storage/disk-export.ts';
import { Table } from '../../../src/cards/table.ts';
import { sampleRecord } from '../samples.ts';
import { sharedStore, Tab } from './tabs.ts';

const RUNS = 12;
const STEPS = 70;
const QUINZAINE = readRecord(sampleRecord('xvn-won'));
const DEALS = [1, 2, 3, 4, 5]
  .map((deal) => ({ game: 'solitree', deal }))
  .concat({ game: 'xvn', deal: QUINZAINE.deal as number });
const STEMS = ['SOLITREE', 'XVN'];

/** Quinzaine's search is slow, so its one known win stands in. */
function winFrom(table: Table) {
  if (table.rules.id !== 'xvn') return solve(table).moves;
  const onCourse = table.deal === QUINZAINE.deal && startsWith(QUINZAINE.log, table.line);
  return onCourse ? QUINZAINE.log.slice(table.line.length) : [];
}

const solvers: Solvers = {
  ask(task, request, done) {
    if (task === 'find') return () => {};
    const table = readRecord(request as string);
    const moves = task === 'hint' ? table.legalMoves() : winFrom(table);
    const advice = { move: moves[0], reason: { en: 'Why not.', fr: 'Pourquoi pas.' } };
    done({ advice, moves, score: 0, verdict: moves.length > 0 ? 'winnable' : 'unknown' } as never);
    return () => {};
  },
};

const startsWith = (line: readonly string[], start: readonly string[]) => start.every((move, at) => line[at] === move);
const dealOf = ({ rules, deal }: Table) => `${rules.id} ${String(deal)}`;
const follows = (later: Table, earlier: Table) =>
  dealOf(later) === dealOf(earlier) && startsWith(later.log, earlier.log);

class World {
  readonly storage = sharedStore();
  readonly tabs = [0, 1].map(() => new Tab(this.storage, { solvers }));
  /** Deals that the player has had help with, and deals that they have moved in or been shown moves of. */
  readonly helped = new Set<string>();
  readonly touched = new Set<string>();
  readonly names = new Map<string, string>();
  /** Games that the player has agreed to drop in this step. */
  dropped: Table[] = [];
  /** Games that the player has been shown in this step, which must be saved although no move was made. */
  opened: Table[] = [];

  constructor(readonly random: Random) {}

  stored(stem: string, extension: string) {
    return JSON.parse(this.storage.store.files.get(`${stem}.${extension}`) ?? '{"saves":[],"entries":[]}');
  }

  saves(): Table[] {
    return STEMS.flatMap((stem) => this.stored(stem, 'SAV').saves).map(({ record }) => readRecord(record));
  }

  inProgress() {
    return this.saves().filter(({ log, status }) => log.length > 0 && status === 'playing');
  }
}

type Action = (tab: Tab, world: World) => unknown;

function answer({ player }: Tab, world: World, yes = world.random.below(3) > 0) {
  if (!player.ids().includes('yes')) return;
  if (yes) world.dropped.push(player.game.table);
  player.click(yes ? 'yes' : 'cancel');
}

function takeOver(tab: Tab, world: World) {
  if (tab.player.scene !== 'replay') return;
  tab.player.click(...world.random.pick([['first'], ['first', 'next'], ['last', 'previous'], ['last']]), 'take-over');
  answer(tab, world);
}

function play({ player }: Tab, world: World, moves: readonly string[]) {
  world.touched.add(dealOf(player.table));
  player.play(...moves);
}

/** A record with a few moves. */
function someRecord(world: World) {
  const { game, deal } = world.random.pick(DEALS);
  const table = readRecord(`game: ${game}\ndeal: ${deal}`);
  for (let moves = 3; moves > 0; moves--) table.play(world.random.pick(table.legalMoves()));
  world.touched.add(dealOf(table));
  world.opened.push(table);
  return makeRecord(table);
}

const ANYWHERE: Record<string, Action> = {
  'link to a deal': (tab, { random }) => tab.visit(random.pick(DEALS)),
  'link to a game': (tab, world) => tab.visit({ record: someRecord(world), shared: true }),
  'bare address': (tab) => tab.visit(),
  'open a record': (tab, world) => tab.player.open(someRecord(world)),
  async reload(tab) {
    await tab.store();
    const own = tab.player.scene === 'game' && tab.player.table.status === 'playing' && tab.player.app.record();
    await tab.reload();
    if (own) expect(tab.player.app.record(), "the tab's own game").toBe(own);
  },
  async 'export and import'(tab, { random }) {
    await tab.store();
    const text = exportDisk(tab.player.disk);
    const digit = text.search(/(?<=deal: )\d/);
    const damaged = `${text.slice(0, digit)}${text[digit] === '9' ? 8 : 9}${text.slice(digit + 1)}`;
    tab.player.open(digit > 0 && random.below(2) === 0 ? damaged : text);
    tab.player.press('Enter');
  },
};

const IN_A_GAME: Record<string, Action> = {
  move: (tab, world) => play(tab, world, [tab.player.table.legalMoves()[0] ?? 'undo']),
  'good move': (tab, world) => play(tab, world, winFrom(tab.player.table).slice(0, 2)),
  win: (tab, world) => play(tab, world, winFrom(tab.player.table)),
  undo({ player }) {
    player.press('u');
    if (player.scene === 'confirm-undo') player.click('yes');
  },
  daily: ({ player }) => player.press('t'),
  'new deal': (tab, world) => (tab.player.press('n'), answer(tab, world)),
  restart: (tab, world) => (tab.player.press('r'), answer(tab, world)),
  'give up': (tab, world) => (world.touched.add(dealOf(tab.player.table)), tab.player.press('g'), answer(tab, world)),
  replay: (tab, world) => (tab.player.click('menu', 'review', 'replay'), takeOver(tab, world)),
  hint({ player }, { helped }) {
    if (player.table.status === 'playing') helped.add(dealOf(player.table));
    player.press('h');
  },
  solution(tab, world) {
    world.helped.add(dealOf(tab.player.table));
    tab.player.click('menu', 'review', 'solution');
    takeOver(tab, world);
  },
  'saved game'({ player }, { random }) {
    player.click('menu', 'saved-games');
    const saved = player.ids().filter((id) => /^saved-\d/.test(id));
    if (saved.length > 0) player.click(random.pick(saved));
  },
};

/** Gives a name if one is asked for, sometimes only after passing it and watching the solution. */
async function closeBoxes(tab: Tab, world: World) {
  const { player } = tab;
  if (player.scene === 'name-entry') {
    const stem = player.table.rules.id.toUpperCase();
    expect(world.helped, 'a high score on a helped deal').not.toContain(dealOf(player.table));
    if (world.random.below(2) === 0) {
      world.helped.add(dealOf(player.table));
      player.click('cancel', 'solution');
      player.press('Escape');
      expect(player.ids(), 'a way to the passed name').toContain('name');
      player.click('name');
    }
    const name = `N${world.names.size}`;
    player.type(name);
    player.press('Enter');
    world.names.set(name, stem);
  }
  while (player.stage.scenes.length > 1) player.press('Escape');
  await tab.store();
}

function check(world: World, tab: Tab, before: Table[]) {
  const saves = world.saves();
  for (const game of [...before, ...world.opened]) {
    const wasDropped = world.dropped.some((dropped) => follows(dropped, game));
    expect(wasDropped || saves.some((save) => follows(save, game)), `lost: ${makeRecord(game)}`).toBe(true);
  }
  const ids = STEMS.flatMap((stem) => world.stored(stem, 'SAV').saves).map(({ id }) => id);
  expect(ids, 'a game has forked').toEqual([...new Set(ids)]);
  for (const [name, stem] of world.names) {
    const { entries } = world.stored(stem, 'SCR');
    if (entries.length < 10)
      expect(
        entries.map((entry: { name: string }) => entry.name),
        'the scores',
      ).toContain(name);
  }
  const { player } = tab;
  if (player.scene !== 'game' || player.table.status !== 'playing') return;
  if (player.table.log.length > 0)
    expect(
      saves.map((save) => makeRecord(save)),
      'the game on show is saved',
    ).toContain(player.app.record());
  const deal = dealOf(player.table);
  if (world.helped.has(deal)) expect(player.text, 'the practice mark').toContain('Practice');
  else if (!world.touched.has(deal)) expect(player.text, 'a clean deal').not.toContain('Practice');
}

test.for(Array.from({ length: RUNS }, (_, index) => index + 1))(
  'nothing vanishes unasked, with seed %i',
  async (seed) => {
    const world = new World(new Random(seed));
    const { random, tabs } = world;
    const story: string[] = [];
    for (const tab of tabs) await tab.visit(DEALS[seed % DEALS.length]);
    try {
      for (let step = 0; step < STEPS; step++) {
        const tab = random.pick(tabs);
        // Half of the time the tab has slept through what the other did.
        const isAwake = random.below(2) === 0;
        if (isAwake) await tab.store();
        const inGame = tab.player.scene === 'game' && random.below(4) > 0;
        const [name, action] = random.pick(Object.entries(inGame ? IN_A_GAME : ANYWHERE));
        story.push(`${tabs.indexOf(tab)}${isAwake ? '' : ' (stale)'}: ${name}`);
        const before = world.inProgress();
        [world.dropped, world.opened] = [[], []];
        await action(tab, world);
        await tab.store();
        check(world, tab, before);
        await closeBoxes(tab, world);
      }
    } catch (error) {
      throw new Error(`After:\n${story.join('\n')}`, { cause: error });
    }
  },
);
