// A collection whose games have to be fetched, as the page's is.
import { expect, test } from 'vitest';
import { click, press } from '../../../emu/input/gestures.ts';
import { Collection } from '../../../src/collection/collection.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import type { Launch } from '../../../src/programs/launch.ts';
import { IMMEDIATE_SOLVERS, startHeadless } from '../../built-in.ts';
import { sit } from './seat.ts';

function start(launch: Launch, disk = sit().disk) {
  const network = { fetched: [] as string[], isDown: false };
  const loaderOf = (id: string, part: 'game' | 'title' | 'guide') =>
    BUILT_IN.part(id, part) &&
    (async () => {
      if (network.isDown) throw new TypeError('Failed to fetch');
      network.fetched.push(`${id} ${part}`);
      return { [part]: BUILT_IN.part(id, part) };
    });
  const collection = new Collection(
    BUILT_IN.listings.map((about) => ({
      about,
      loaders: {
        game: loaderOf(about.id, 'game'),
        title: loaderOf(about.id, 'title'),
        guide: loaderOf(about.id, 'guide'),
      },
    })),
  );
  const { machine, app } = startHeadless(launch, { disk, host: { collection, solvers: IMMEDIATE_SOLVERS } });
  const settle = async () => {
    while (!machine.isSettled) {
      await new Promise(setImmediate);
      machine.advance(1);
    }
    return app.system.stage.scene.id;
  };
  return { machine, app, network, settle };
}

test('each part is fetched when it is opened, and once', async () => {
  const { machine, network, settle } = start({});
  expect([await settle(), network.fetched]).toEqual(['desktop', []]);
  for (const id of ['variations', 'continue', 'rules-poker', 'close', 'poker']) {
    click(machine, id);
    await settle();
  }
  expect([await settle(), network.fetched]).toEqual(['game', ['variations title', 'poker game', 'poker guide']]);
});

test.each([{ game: 'solitree', deal: 1 }, { record: 'game: Soli Tree\ndeal: 1' }])(
  '%j fetches its game alone',
  async (launch) => {
    const { network, settle } = start(launch);
    expect([await settle(), network.fetched]).toEqual(['game', ['solitree game']]);
  },
);

test('the first input at a table fetches its rules, which then open with no wait', async () => {
  const { machine, app, network, settle } = start({ game: 'solitree', deal: 1 });
  await settle();
  click(machine, 'menu');
  await new Promise(setImmediate);
  click(machine, 'rules');
  expect([app.system.stage.scene.id, network.fetched]).toEqual(['rules', ['solitree game', 'solitree guide']]);
});

test('rules that could not be fetched ahead give a message only when they are asked for', async () => {
  const { machine, network, settle } = start({ game: 'solitree', deal: 1 });
  await settle();
  network.isDown = true;
  click(machine, 'menu');
  expect(await settle()).toBe('game-menu');
  click(machine, 'rules');
  await settle();
  expect(machine.describe()!.lines[0]).toContain('could not be loaded');
});

test('Saved games fetches the games that have saves', async () => {
  const first = sit({ game: 'solitree', deal: 1 });
  first.press('s');
  const { machine, network, settle } = start({ game: 'poker', deal: 1 }, first.disk);
  for (const id of ['menu', 'saved-games']) {
    await settle();
    click(machine, id);
  }
  expect([await settle(), network.fetched]).toEqual(['saved-games', ['poker game', 'poker guide', 'solitree game']]);
});

test('a game that cannot be fetched is named, and can be tried again', async () => {
  const { machine, network, settle } = start({});
  await settle();
  network.isDown = true;
  click(machine, 'xvn');
  await settle();
  expect([machine.describe()!.lines[0], machine.mouse.shape]).toEqual([
    expect.stringContaining('Quinzaine could not be loaded'),
    'arrow',
  ]);
  network.isDown = false;
  for (const id of ['ok', 'xvn']) {
    click(machine, id);
    await settle();
  }
  expect(await settle()).toBe('xvn-title');
});

test('presses during a fetch do nothing, and going back calls it off', async () => {
  const { machine, settle } = start({});
  await settle();
  click(machine, 'xvn');
  press(machine, 'v', 'Enter', 'Escape');
  expect(await settle()).toBe('desktop');
});

test.each(['hexmines', 'molecule'])("closing the options that follow %s's title leads back to the desktop", (game) => {
  const player = sit();
  player.click(game, 'continue', 'close');
  expect(player.scene).toBe('desktop');
});
