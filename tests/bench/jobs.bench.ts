// What a second core gains on the built command. It is timed by the wall clock, so it needs an idle machine.
import { execFile, execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { COMMAND } from '../commands/built.ts';
import { median, report, target } from './measure.ts';

const BATCH_SECONDS = 10;
/** Single rounds differ by a tenth or more. */
const ROUNDS = 3;

const ROOM = { maxBuffer: 2 ** 29 };

const commandFor = (words: string, jobs: number) => [COMMAND, ...words.split(' '), '--json', '--jobs', String(jobs)];

function run(words: string, jobs: number) {
  const began = performance.now();
  const output = execFileSync(process.execPath, commandFor(words, jobs), ROOM);
  return { output, seconds: (performance.now() - began) / 1000 };
}

/** What the second core is worth at best. Even one job uses it a little, to compile and to collect garbage. */
async function gainOfTwoProcesses(words: string, secondsAlone: number) {
  const began = performance.now();
  await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, commandFor(words, 1), ROOM)));
  return (2000 * secondsAlone) / (performance.now() - began);
}

function compare(words: string) {
  const [one, two] = [1, 2].map((jobs) => run(words, jobs));
  if (!one.output.equals(two.output)) throw new Error(`Two threads change the output of ${words}.`);
  const gain = one.seconds / two.seconds;
  return {
    gain,
    alone: one.seconds,
    figure: `${gain.toFixed(2)} times (${two.seconds.toFixed(2)} s against ${one.seconds.toFixed(2)} s)`,
  };
}

const spreadOf = (gains: number[]) =>
  `${median(gains).toFixed(2)} times (${Math.min(...gains).toFixed(2)}–${Math.max(...gains).toFixed(2)})`;

/** The command for as many games as take one core ten seconds. */
function sized(wordsFor: (count: number) => string) {
  let [count, seconds] = [4, 0];
  while (seconds < 0.8 * BATCH_SECONDS) {
    ({ seconds } = run(wordsFor(count), 1));
    count = Math.ceil(count * Math.min(10, BATCH_SECONDS / seconds));
  }
  return wordsFor(count);
}

if (availableParallelism() < 2) report('two cores against one', 'skipped, as there is only one');
else {
  for (const wordsFor of [
    (count) => `auto --game poker --strong --deal 1-${count}`,
    (count) => `auto --game spider --deal 1-${count}`,
    (count) => `solve --game pyramid --deal 1-${count}`,
    (count) => `find --game solitree --kind fair --count ${count}`,
  ]) {
    const words = sized(wordsFor);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const { gain, alone } = compare(words);
      rounds.push({ gain, ceiling: await gainOfTwoProcesses(words, alone) });
    }
    const [gains, ceilings] = [rounds.map(({ gain }) => gain), rounds.map(({ ceiling }) => ceiling)];
    target(`two cores against one, ${words}`, spreadOf(gains), '1.7 times', median(gains) >= 1.7);
    report('  two separate processes', spreadOf(ceilings));
  }
  for (const words of ['solve --game auldlangsyne --deal 1-500', 'solve --game auldlangsyne --deal 1-200000'])
    report(`two cores against one, ${words}`, compare(words).figure);
}
