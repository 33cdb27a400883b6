import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import * as gestures from '../../emu/input/gestures.ts';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import type { Random } from '../../emu/random.ts';
import { centreOf } from '../../emu/video/geometry.ts';
import { LAST_DEAL } from '../../src/table/deal.ts';
import { ALL_GAME_IDS, readRecord } from '../../src/games/rulebook.ts';
import { savesFile, statisticsFile } from '../../src/programs/files.ts';
import { startHeadless } from '../built-in.ts';
import { PlayScene } from '../../src/programs/play/play-scene.ts';
import { makeRecord } from '../../src/table/record.ts';
import { totalsOf } from '../../src/table/statistics.ts';
import { exportDisk } from '../../src/table/storage/disk-export.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { sampleRecord } from '../unit/samples.ts';
import { hastySolvers } from './hasty-solvers.ts';
import { checkReplays, type Subject } from './monkey.ts';
import { optionsText } from '../../src/table/options.ts';

const SAMPLES = readdirSync(new URL('../data/records', import.meta.url)).map((file) =>
  readRecord(sampleRecord(file.replace('.txt', ''))),
);

const COMMANDS = 'dir dir type type del del cd help cls y y xvn'.split(' ');
const PATHS = ['', '', '', '*.*', '/w', '/s', 'read.me', 'xvn', '..', 'resume.inf', 'c:'];

/** The desktop and every game, on any machine and in any language. */
export function startCollection(random: Random): Subject {
  const solvers = hastySolvers(random);
  const sample = random.pick(SAMPLES);
  const launch = random.pick([
    {},
    { game: random.pick(ALL_GAME_IDS), deal: 1 + random.below(LAST_DEAL) },
    { game: sample.rules.id, deal: sample.deal as number, options: optionsText(sample.rules, sample.options) },
  ]);
  const settings = { machine: random.pick(MODEL_IDS), language: random.pick(LANGUAGES), lamp: random.below(6) === 0 };
  const { machine, app } = startHeadless(
    { ...launch, settings },
    { host: { solvers, seed: random.next() }, turned: random.below(2) === 0, touchScreen: random.below(3) === 0 },
  );
  const { stage, fileStore } = app.system;
  const playing = () => stage.scenes.find((scene) => scene instanceof PlayScene);

  /** Random clicks seldom make a move, and never a win. */
  function makeMoves() {
    const scene = playing();
    if (stage.scene !== scene) return;
    const { table } = scene;
    const onCourse =
      table.deal === sample.deal &&
      table.rules === sample.rules &&
      table.line.every((move, index) => move === sample.log[index]);
    const moves = onCourse ? sample.log.slice(table.line.length, table.line.length + random.pick([1, 30, 300])) : [];
    if (moves.length > 0 && table.status === 'playing') return void scene.play(...moves);
    const legal = table.legalMoves();
    for (const id of legal.length > 0 ? scene.targetsFor(random.pick(legal)) : []) {
      const target = stage.targetsNow().find((candidate) => candidate.id === id);
      if (stage.scene === scene && target) gestures.click(machine, centreOf(target));
    }
  }

  /** Random keys seldom make a command. */
  function typeCommand() {
    if (stage.scene.id !== 'desktop' || machine.model.system !== 'dos') return;
    gestures.typeText(machine, `${random.pick(COMMANDS)} ${random.pick(PATHS)}`);
    gestures.press(machine, 'Enter');
  }

  function openSomething() {
    const { rules, deal, log, options } = random.pick(SAMPLES);
    const record = makeRecord({ rules, deal, options, log: log.slice(0, log.length - random.below(4)) });
    if (random.below(4) === 0) app.follow({ record, shared: true });
    else app.open(Buffer.from(random.pick([record, record, record.slice(0, -9) + '?', exportDisk(machine.disk)])));
  }

  return {
    machine,
    app,
    extras: [
      makeMoves,
      makeMoves,
      makeMoves,
      makeMoves,
      typeCommand,
      solvers.deliver,
      solvers.deliver,
      () => random.below(8) === 0 && openSomething(),
    ],
    checkStored() {
      const scene = playing();
      if (!scene) return;
      const { table, game } = scene;
      const [{ record }] = fileStore.read(savesFile(game.about)).saves;
      checkReplays(record, table);
      const { played, won, assisted } = totalsOf(game.rules, fileStore.read(statisticsFile(game.about)), 'all');
      assert.ok(won + assisted <= played, 'more wins than games');
    },
    leave() {
      for (let presses = 0; stage.scene.id !== 'desktop'; presses++) {
        assert.ok(presses < 40, 'this screen cannot be left');
        gestures.press(machine, stage.scene.id === 'game' ? 'q' : stage.scene.id === 'quit' ? 'Enter' : 'Escape');
        // Quicker presses would be taken for hurrying, which answers no box.
        machine.advance(machine.model.ticksPerSecond);
      }
      assert.ok(machine.mouse.shape === 'arrow', 'the pointer is still busy');
      gestures.moveTo(machine, { x: 190, y: 100 });
      assert.ok(machine.mouse.visible, 'the pointer is still hidden');
    },
  };
}
