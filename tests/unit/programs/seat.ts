// A headless player for the tests of the screens.
import { Disk } from '../../../emu/disk/disk.ts';
import * as gestures from '../../../emu/input/gestures.ts';
import { findDeals } from '../../../src/games/rulebook.ts';
import { readRecord, rulesOf } from '../../../src/games/rulebook.ts';
import { type HeadlessOptions } from '../../../src/programs/headless.ts';
import { IMMEDIATE_SOLVERS, startHeadless } from '../../built-in.ts';
import type { Launch } from '../../../src/programs/launch.ts';
import type { PlayScene } from '../../../src/programs/play/play-scene.ts';
import type { Solvers } from '../../../src/engine/solvers.ts';
import { solve } from '../../../src/games/rulebook.ts';
import { sampleRecord } from '../samples.ts';

let seed = 0;

const answers = new Map<string, unknown>();

/** The real engines, but content with any winning line, since par takes seconds. Many tests ask the same things. */
const QUICK_SOLVERS: Solvers = {
  ask(task, request, done) {
    const key = JSON.stringify([task, request]);
    const keep = (answer: unknown) => void answers.set(key, answer);
    if (!answers.has(key)) {
      if (task === 'solution') keep(solve(readRecord(request as string), { work: 2_000_000 }));
      else IMMEDIATE_SOLVERS.ask(task, request, keep);
    }
    if (answers.has(key)) done(answers.get(key) as never);
    return () => {};
  },
};

export function sit(launch: Launch = {}, { disk = new Disk(), host, ...options }: HeadlessOptions = {}) {
  const { machine, app } = startHeadless(launch, {
    disk,
    ...options,
    host: { seed: ++seed, solvers: QUICK_SOLVERS, ...host },
  });
  const { stage } = app.system;
  const heard: string[] = [];
  machine.listen({ announced: (text) => heard.push(text) });
  stage.onMisfit = (problem) => {
    throw new Error(problem);
  };
  // Our own messages must fit the usual screen whole. Other people's names may be of any length.
  stage.onShortened = (text) => {
    if (!host?.collection && stage.bounds.width === 320) throw new Error(`Cut short: ${text}`);
  };
  const settled = (action: () => void) => {
    action();
    machine.settle();
    machine.frame();
  };
  settled(() => {});

  const player = {
    machine,
    app,
    disk,
    heard,
    stage,
    get scene() {
      return stage.scene.id;
    },
    get game() {
      return stage.scenes[0] as PlayScene;
    },
    get table() {
      return readRecord(app.record());
    },
    get message() {
      return stage.message && stage.read(stage.message);
    },
    get text() {
      return [machine.describe()!.title, ...machine.describe()!.lines].join('\n');
    },
    ids: () => machine.targets().map(({ id }) => id),
    click: (...ids: string[]) => ids.forEach((id) => settled(() => gestures.click(machine, id))),
    tap: (...ids: string[]) => ids.forEach((id) => settled(() => gestures.tap(machine, id))),
    rightClick: () => settled(() => gestures.click(machine, undefined, 'right')),
    drag: (from: string, to: Parameters<typeof gestures.drag>[2]) => settled(() => gestures.drag(machine, from, to)),
    press: (...keys: string[]) => keys.forEach((key) => settled(() => gestures.press(machine, key))),
    turn: (isTurned: boolean) => settled(() => machine.turn(isTurned)),
    type: (text: string) => settled(() => gestures.typeText(machine, text)),
    open: (text: string) => settled(() => app.open(Buffer.from(text))),
    /** Plays moves with no regard to what a click could do. */
    play: (...moves: readonly string[]) => settled(() => moves.forEach((move) => player.game.play(move))),
    file: (name: string) => JSON.parse(disk.read(name) ?? 'null'),
  };
  return player;
}

export const movesOf = (name: string) => readRecord(sampleRecord(name)).log;

/** Plays a sample record from its deal, so that it is the player's own game. */
export function sitAndPlay(name: string, options?: HeadlessOptions, settings?: Launch['settings']) {
  const { rules, deal, log } = readRecord(sampleRecord(name));
  const player = sit({ game: rules.id, deal: deal as number, settings }, options);
  player.play(...log);
  return player;
}

export function winnableDeals(game: string, count: number) {
  const deals = findDeals(rulesOf(game), 'winnable');
  return Array.from({ length: count }, () => deals.next().value as number);
}

export function sitAndWin(game: string, deal: number, options?: HeadlessOptions) {
  const player = sit({ game, deal }, options);
  player.play(...solve(player.table).moves);
  return player;
}
