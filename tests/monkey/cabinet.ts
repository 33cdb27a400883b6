import assert from 'node:assert/strict';
import { press, typeText } from '../../emu/input/gestures.ts';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import type { Random } from '../../emu/random.ts';
import { FACTORY_PIN } from '../../src/cabinet/config/config.ts';
import { startHeadlessCabinet } from '../../src/cabinet/headless.ts';
import { VisitorGame } from '../../src/cabinet/visitor/visitor-game.ts';
import { BUILT_IN } from '../../src/games/built-in.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { hastySolvers } from './hasty-solvers.ts';
import { checkReplays, type Subject } from './monkey.ts';

/** Longer than any time-out that the service menu can set. */
const LONGEST_WAIT_SECONDS = 3 * 3600;

export function startCabinet(random: Random): Subject {
  const solvers = hastySolvers(random);
  const config = { machine: random.pick(MODEL_IDS), language: random.pick(LANGUAGES), coinsPerCredit: random.below(3) };
  const { machine, app } = startHeadlessCabinet(BUILT_IN, config, { host: { solvers, seed: random.next() } });
  const { stage } = app;
  const playing = () => stage.scenes.find((scene) => scene instanceof VisitorGame);

  const usePanel = () => press(machine, random.pick(['Digit5', 'Digit1', 'ControlLeft', 'ControlLeft', 'AltLeft']));
  function makeMove() {
    const scene = playing();
    if (stage.scene === scene && scene.table.status === 'playing') scene.play(random.pick(scene.table.legalMoves()));
  }
  function doSomethingRare() {
    const roll = random.below(12);
    if (roll === 0) app.start();
    else if (roll === 1) machine.advance(random.below(120) * machine.model.ticksPerSecond);
    else if (roll === 2) {
      press(machine, 'F2');
      typeText(machine, FACTORY_PIN);
      press(machine, 'Enter');
    }
  }

  return {
    machine,
    app,
    extras: [usePanel, usePanel, makeMove, makeMove, makeMove, solvers.deliver, doSomethingRare],
    checkStored() {
      const { coinsIn, coinsSpent, coinsLeft, coinsCleared, visit } = app.accounts.state;
      assert.equal(coinsIn, coinsSpent + coinsLeft + coinsCleared, 'the accounts do not balance');
      const scene = playing();
      if (scene && (visit || scene.table.status === 'playing')) checkReplays(visit?.record ?? '', scene.table);
    },
    /** A cabinet must get back to attract mode with no input at all. */
    leave() {
      machine.input({ type: 'leave' });
      const isAttracting = () => 'audience' in stage.scenes[0] && stage.scenes[0].audience === 'passers-by';
      for (let waited = 0; !isAttracting(); waited += 5) {
        assert.ok(waited < LONGEST_WAIT_SECONDS, 'this screen never times out');
        machine.advance(5 * machine.model.ticksPerSecond);
      }
    },
  };
}
