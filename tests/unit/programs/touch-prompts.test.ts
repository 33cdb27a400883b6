// Opens every screen that a command leads to on a touch screen, and reads all that is drawn or spoken there.
import { expect, test } from 'vitest';
import { Surface } from '../../../emu/video/surface.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import type { Launch } from '../../../src/programs/launch.ts';
import { namesKeys } from './key-words.ts';
import { sit } from './seat.ts';

type Player = ReturnType<typeof sit>;

/** These differ from game to game, as do a view's own. The others are followed once. */
const OWN_COMMANDS = ['rules', 'guide', 'game-options', 'scores', 'keys'];
const MOST_PAGES = 12;

function textsOf({ stage, machine, heard }: Player) {
  const { title, lines } = machine.describe()!;
  const texts = [title, ...lines, ...heard, ...machine.targets().map(({ label }) => label)];
  const surface = new Surface(stage.bounds.width, stage.bounds.height);
  surface.text = (_font, text) => texts.push(text);
  stage.draw(surface);
  return texts;
}

function choicesOf({ stage }: Player, isFirst: boolean) {
  const commands = stage.scene.id === 'game' ? (isFirst ? stage.scene.shortcuts!() : []) : undefined;
  return commands ?? stage.targetsNow().map((target) => ({ id: target.id, run: () => target.press() }));
}

function sweep() {
  const [texts, screens, followed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const visit = (launch: Launch, path: string[]) => {
    const settings = { motion: 'reduced', machine: 'pc' } as const;
    const player = sit({ ...launch, settings }, { touchScreen: true, host: { solvers: { ask: () => () => {} } } });
    player.stage.onMisfit = player.stage.onShortened = undefined;
    path.forEach((id, step) => {
      choicesOf(player, step === 0)
        .find((choice) => choice.id === id)!
        .run();
      player.machine.advance(2);
    });
    const choices = choicesOf(player, path.length === 0);
    const own =
      launch.game && path.length === 0
        ? [...OWN_COMMANDS, ...(player.game.view.commands?.() ?? []).map(({ id }) => id)]
        : [];
    const { scene, stage } = player;
    for (let page = 0; page < MOST_PAGES; page++) {
      for (const text of textsOf(player)) texts.add(text);
      const more = stage.targetsNow().find(({ id }) => id === 'more');
      if (!more) break;
      more.press();
    }
    const isKnown = screens.has(scene) && path.length > 0;
    screens.add(scene);
    if (isKnown || stage.scene.field) return;
    for (const { id } of choices) {
      // One of a run of days or rows stands for the others.
      const name = `${scene} ${id.replace(/\d+/g, '')}`;
      if (followed.has(name) && !own.includes(id)) continue;
      followed.add(name);
      visit(launch, [...path, id]);
    }
  };
  visit({}, []);
  for (const { id: game } of BUILT_IN.gameListings) visit({ game, deal: 1 }, []);
  return { screens: [...screens], offending: [...texts].filter(namesKeys) };
}

test('no screen names a key or a mouse button on a touch screen', () => {
  const { screens, offending } = sweep();
  expect(offending).toEqual([]);
  expect(screens).toEqual(expect.arrayContaining(['desktop', 'xvn-title', 'rules', 'keys', 'options', 'deal-number']));
});

test('the same words are found where there is a keyboard', () => {
  const player = sit({ game: 'solitree', deal: 1 });
  player.press('?');
  expect(textsOf(player).filter(namesKeys)).toEqual(expect.arrayContaining(['Keys', 'Esc']));
});
