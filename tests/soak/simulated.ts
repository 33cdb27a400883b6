// Days of visitors on the headless cabinet, with a fault every few hours.
import { setImmediate } from 'node:timers/promises';
import { press, tap } from '../../emu/input/gestures.ts';
import { Random } from '../../emu/random.ts';
import { startHeadlessCabinet } from '../../src/cabinet/headless.ts';
import { BUILT_IN } from '../../src/games/built-in.ts';
import { accountsBalance, bytesOf, levelsOff, PRICE, type Check } from './checks.ts';
import { Crowd, type Hands } from './visitors.ts';

const HOUR = 3600;
const MEAN_GAP_SECONDS = 900;
const VISITS_A_FAULT = 25;
const LOOK_SECONDS = 120;

export async function simulate(days: number, seed: number) {
  const { machine, app } = startHeadlessCabinet(BUILT_IN, { coinsPerCredit: PRICE }, { host: { seed } });
  const random = new Random(seed);
  const misfits = new Set<string>();
  app.stage.onMisfit = (problem) => misfits.add(problem);
  const hands: Hands = {
    press: async (key) => press(machine, key),
    async touch(id) {
      if (machine.targets().some((target) => target.id === id)) tap(machine, id);
    },
    async wait(seconds) {
      for (let left = seconds; left > 0; left -= LOOK_SECONDS) {
        machine.advance(Math.ceil(Math.min(left, LOOK_SECONDS) * machine.model.ticksPerSecond));
        machine.frame();
      }
    },
    targetIds: async () => machine.targets().map(({ id }) => id),
    record: async () => app.record(),
  };
  const crowd = new Crowd(hands, random, 1.5);
  const files = () => new Map(machine.disk.names().map((name) => [name, machine.disk.read(name)!]));
  const samples = { heap: [] as number[], listeners: [] as number[], stored: [] as number[] };

  while (machine.seconds < days * 24 * HOUR) {
    await crowd.visit();
    if (random.below(VISITS_A_FAULT) === 0) {
      app.faults.add(`Simulated fault ${random.below(5)}`);
      app.start();
    }
    await hands.wait(-MEAN_GAP_SECONDS * Math.log(1 - random.fraction()));
    if (machine.seconds < samples.heap.length * HOUR) continue;
    await setImmediate();
    gc!();
    samples.heap.push(Math.round((process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers) / 1024));
    samples.listeners.push(machine['listeners'].size + machine['clock']['timers'].length);
    samples.stored.push(bytesOf(files().values()));
  }

  const checks: Check[] = [
    {
      passed: misfits.size === 0,
      text: `${crowd.visitors} visitors, and ${misfits.size} texts that did not fit ${[...misfits].join('; ')}`,
    },
    ...accountsBalance(crowd.coins, app.accounts.state),
    levelsOff('heap, KB', samples.heap, 512),
    levelsOff('listeners and timers', samples.listeners, 0),
    levelsOff('stored bytes', samples.stored, 1024),
  ];
  return { checks, files: files(), coins: crowd.coins };
}
