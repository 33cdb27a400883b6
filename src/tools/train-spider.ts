// npm run train:spider -- GAME ROUNDS [--from GAME|nothing] [--jobs N]: teaches the player, from its shipped weights.
// npm run train:spider -- solver ROUNDS: prints better costs for the solver.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { writeOut } from '../../emu/node/files.ts';
import { Random } from '../../emu/random.ts';
import { packWeights, unpackWeights } from '../games/spider/search/packing.ts';
import { firstWeights, Learner } from './spider/learner.ts';
import { GAMES, playGames, type Sample } from './spider/self-play.ts';
import { tuneCosts } from './spider/solver-costs.ts';
import { spread, WORDS } from './spread.ts';

const SELF_PLAY = new URL('./spider/self-play.ts', import.meta.url);
/** A round is played with frozen weights, in batches, so that the result does not depend on the threads. */
const BATCHES = 4;
const GAMES_A_BATCH = 25;
const TABLES = 150;
const REMEMBERED = 80_000;
const SAMPLES_A_STEP = 256;
/** How often a sample is learnt from, on average. */
const REPEATS = 3;
/** The rate falls to half of this in a run. A network that has learnt much is spoilt by large steps. */
const [NEW_RATE, RATE] = [0.004, 0.0008];
const SHARE_OF_MEAN = 0.2;
/** A network that knows nothing is steered by the costs at first. */
const [FIRST_PRIOR, STEERED_ROUNDS] = [-0.008, 20];
const ROUNDS_A_REPORT = 10;

const weightsFile = (game: string): URL => new URL(`../games/${game}/weights.ts`, import.meta.url);

async function train(game: string, rounds: number, from: string): Promise<void> {
  const isNew = from === 'nothing';
  const first = isNew ? firstWeights(new Random(1)) : unpackWeights((await import(weightsFile(from).href)).WEIGHTS);
  // Seeded by the weights, so that a second run does not meet the games of the first.
  const random = new Random(first.reduce((seed, weight) => (Math.imul(seed, 31) + Math.round(weight * 1000)) | 0, 0));
  const learner = new Learner(first);
  const samples: Sample[] = [];
  let [played, wins] = [0, 0];
  for (let round = 1; round <= rounds; round++) {
    const batches = Array.from({ length: BATCHES }, () => Array.from({ length: GAMES_A_BATCH }, () => random.next()));
    const prior = isNew ? FIRST_PRIOR * Math.max(0, 1 - round / STEERED_ROUNDS) : 0;
    const setting = { game, weights: learner.mean, prior, tables: TABLES };
    const results = (await spread(SELF_PLAY, playGames, batches, setting)).flat();
    const fresh = results.flatMap((result) => result.samples);
    samples.splice(0, samples.push(...fresh) - REMEMBERED);
    const rate = (isNew ? NEW_RATE : RATE) / 2 ** (round / rounds);
    for (let learnt = 0; learnt < fresh.length * REPEATS; learnt += SAMPLES_A_STEP) {
      learner.learn(
        Array.from({ length: SAMPLES_A_STEP }, () => random.pick(samples)),
        rate,
      );
    }
    learner.updateMean(SHARE_OF_MEAN);
    played += results.length;
    wins += results.filter(({ won }) => won).length;
    if (round % ROUNDS_A_REPORT !== 0 && round !== rounds) continue;
    console.log(`round ${round}: ${wins} wins in ${played} games`);
    played = wins = 0;
  }
  const comment = "/** The player's network, which `npm run train:spider` rewrites. */";
  writeOut(
    fileURLToPath(weightsFile(game)),
    `${comment}\nexport const WEIGHTS = \`\n${packWeights(learner.mean)}\`;\n`,
  );
}

const { values, positionals } = parseArgs({
  args: [...WORDS],
  options: { from: { type: 'string' } },
  allowPositionals: true,
});
const [name, rounds] = [positionals[0], Number(positionals[1])];
const ids = GAMES.map(({ id }) => id);
const from = values.from ?? name;
if (name === 'solver' && rounds > 0) await tuneCosts(rounds);
else if (ids.includes(name) && [...ids, 'nothing'].includes(from) && rounds > 0) await train(name, rounds, from);
else throw new Error(`Use: npm run train:spider -- ${ids.join('|')}|solver ROUNDS [--from GAME|nothing]`);
