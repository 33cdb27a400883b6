// Opens every screen in 200×320 bounds. The PC is given a touch screen, whose rows and buttons are taller.
import { rect } from '../../../emu/video/geometry.ts';
import { Surface } from '../../../emu/video/surface.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import type { Launch } from '../../../src/programs/launch.ts';
import { LAST_DEAL } from '../../../src/table/deal.ts';
import { Celebration } from '../../../src/cards/screen/celebration.ts';
import { startUp } from '../../../src/programs/start-up.ts';
import { warn } from '../../../src/ui/alert.ts';
import { NAME_LETTERS, TextEntry } from '../../../src/ui/text-entry.ts';
import { t } from '../../../src/text/phrase.ts';
import { sit } from '../programs/seat.ts';
import { wellUsedDisk } from '../programs/well-used-disk.ts';
import { sampleRecord } from '../samples.ts';
import { inSuite, onDesktop } from './made-up.ts';

export const UPRIGHT = rect(0, 0, 200, 320);

export type Player = ReturnType<typeof sit>;
export type Look = (name: string, player: Player, picture: Surface) => void;

export function sitUpright(settings: Launch['settings'], look: Look, options?: Parameters<typeof sit>[1]) {
  const player = sit({ settings }, { ...options, turned: true, touchScreen: settings?.machine === 'pc' });
  const { stage, machine } = player;
  const shot = (name: string) => {
    const picture = new Surface(UPRIGHT.width, UPRIGHT.height, machine.model.colours);
    stage.draw(picture);
    look(name, player, picture);
  };
  const choose = (...ids: string[]) => {
    for (const id of ids) {
      const target = stage.targetsNow().find((candidate) => candidate.id === id);
      const command = stage.scene.shortcuts?.().find((candidate) => candidate.id === id);
      if (!target && !command) throw new Error(`There is no ${id} in ${stage.scene.id}.`);
      if (target) target.press();
      else command!.run();
      machine.settle();
    }
  };
  const go = (launch: Launch) => {
    player.app.follow(launch);
    machine.settle();
  };
  /** Looks at the last box of a path, on each of its pages, and then closes all of them. */
  const visit = (...ids: string[]) => {
    choose(...ids);
    shot(ids.join('-'));
    for (let page = 2; page <= 3 && player.ids().includes('more'); page++) {
      choose('more');
      shot(`${ids.join('-')}-${page}`);
    }
    stage.close(stage.scenes[1]);
  };
  return { player, stage, machine, shot, choose, go, visit };
}

export function tourShell(settings: Launch['settings'], look: Look) {
  const { player, stage, machine, shot, choose, go, visit } = sitUpright(settings, look, { disk: wellUsedDisk() });
  const { app } = player;
  startUp(stage, 'DESKTOP', () => {});
  machine.advance(70);
  shot('start-up');
  app.desktop();
  machine.settle();
  shot('desktop');
  choose('disk');
  shot('disk');
  choose('close');
  for (const path of ['options', 'desk-menu about', 'file-menu', 'file-menu saved-games', 'file-menu keep-saves'])
    visit(...path.split(' '));
  for (const id of ['hexmines', 'molecule', 'xvn', 'variations']) {
    app.launch(app.system.collection.listing(id)!);
    machine.settle();
    shot(`title-${id}`);
  }
  choose('continue');
  shot('suite');
  visit('pyramid');
  go({ game: 'xvn', deal: LAST_DEAL });
  for (const path of ['', 'keys', 'scores', 'statistics', 'statistics calendar', 'deal', 'share', 'review', 'quit'])
    if (path !== 'keys' || !stage.isTouchScreen) visit('menu', ...path.split(' ').filter(Boolean));
  const prompt = () =>
    t('Your score of {score} on {day} has no name. Type one, or none to pass.', { score: 1000, day: '2025-01-01' });
  const entry = { id: 'name', title: t('Name'), prompt, promptLines: 2, alphabet: NAME_LETTERS, longest: 12 };
  stage.open(new TextEntry(stage, { ...entry, done: () => {} }));
  shot('name');
  choose('cancel');
  warn(stage, 'A long story. '.repeat(90));
  shot('long-alert');
  choose('ok');
  stage.open(new Celebration(stage, () => {}));
  machine.advance(100);
  shot('celebration');
}

export function tourGames(settings: Launch['settings'], look: Look) {
  const solvers = {
    ask: (task: string, _request: unknown, done: (answer: never) => void) => (
      done((task === 'verdict' ? 'winnable' : undefined) as never),
      () => {}
    ),
  };
  const { player, stage, shot, choose, go, visit } = sitUpright({ ...settings, lamp: true }, look, {
    host: { solvers },
  });
  for (const { id: game } of BUILT_IN.gameListings) {
    go({ game, deal: LAST_DEAL });
    for (
      let move = 0;
      move < (BUILT_IN.listing(game)?.suite === 'variations' ? 12 : 1) && player.game.table.legalMoves().length > 1;
      move++
    )
      player.play(player.game.table.legalMoves().at(-1)!);
    shot(game);
    if (player.scene === 'dead-end') choose('cancel');
    visit('menu', 'rules');
    if (!BUILT_IN.game(game).rules.options) continue;
    visit('menu', 'scores');
    visit('menu', 'game-options');
  }
  go({ record: sampleRecord('xvn-tall-column') });
  stage.device = 'touch';
  shot('xvn-tall');
  choose('menu', 'locate', 'KH');
  shot('xvn-locate');
  choose('back', 'menu', 'show-moves');
  shot('xvn-moves');
  choose('back', 'e');
  shot('xvn-question');
}

export function tourCrowd(settings: Launch['settings'], look: Look) {
  const desktop = sitUpright(settings, look, { host: { collection: onDesktop(30) } });
  desktop.shot('desktop-30');
  const suite = sitUpright(settings, look, { host: { collection: inSuite(30) } });
  suite.choose('suite');
  suite.shot('suite-30');
}
