import type { Command } from 'commander';
import type { Collection } from '../collection/collection.ts';
import { autoplay, hint, solve } from '../engine/analysis.ts';
import type { Engine } from '../engine/engine.ts';
import { FIND_KINDS, findDeals, type FindKind } from '../engine/find.ts';
import type { GameTable } from '../table/table.ts';
import { inLanguage } from '../text/phrase.ts';
import { choiceOption, secondsFlag, wholeNumberFlag } from './flags.ts';
import {
  gamesOf,
  JSON_HELP,
  readDealNumber,
  listingNamed,
  optionsFor,
  rulesFor,
  takingGames,
  takingOptions,
  type GamesOptions,
} from './games.ts';
import { addOption, blaming, collectionFor } from './modules.ts';
import { moveLines, printReport, Progress, reportOn, type Report } from './output.ts';
import { UsageError } from './usage-error.ts';

const SECONDS = { verdict: 10, best: 3 };

interface Need {
  /** Any one of them will do. */
  readonly methods: readonly (keyof Engine)[];
  readonly lack: string;
}

const SOLVER: Need = { methods: ['solve'], lack: 'has no solver' };
const ADVISER: Need = { methods: ['advise'], lack: 'gives no hints' };
const PLAYER: Need = { methods: ['advise', 'plan'], lack: 'has no computer player' };

function engineFor(collection: Collection, id: string, { methods, lack }: Need): Engine {
  const engine = collection.part(id, 'engine');
  if (engine && methods.some((method) => engine[method])) return engine;
  throw new UsageError(`${id} ${lack}.`);
}

async function reportWith(
  need: Need,
  paths: readonly string[],
  options: GamesOptions,
  examine: (engine: Engine, table: GameTable) => Report,
): Promise<void> {
  const games = await gamesOf(paths, options);
  // All are looked at first, so that a refusal never leaves half an answer.
  for (const { id } of games.listings) engineFor(games.collection, id, need);
  return reportOn(games, options, (table) => examine(engineFor(games.collection, table.rules.id, need), table));
}

function addSolve(program: Command): void {
  takingGames(program.command('solve').description('search on from the last move, seeing every card'))
    .option('--best', 'seek the best score (xvn and poker)')
    .option(
      '--seconds <n>',
      `time for each game (default: ${SECONDS.verdict}, or ${SECONDS.best} with --best)`,
      secondsFlag('above 0', (seconds) => seconds > 0),
    )
    .action((paths: string[], options: GamesOptions & { best?: boolean; seconds?: number }) => {
      const { best, seconds = best ? SECONDS.best : SECONDS.verdict } = options;
      return reportWith(SOLVER, paths, options, (engine, table) => {
        const deadline = performance.now() + seconds * 1000;
        const { verdict, moves, score } = solve(engine, table, { best, timeIsUp: () => performance.now() >= deadline });
        const hasLine = moves.length > 0;
        return {
          fields: { verdict, moves, score },
          lines: [hasLine ? `${verdict}, score ${score}` : verdict, ...moveLines(moves)],
          tally: verdict,
          score: hasLine && best ? score : undefined,
        };
      });
    });
}

function addHint(program: Command): void {
  takingGames(program.command('hint').description('give the next move, without looking at hidden cards')).action(
    (paths: string[], options: GamesOptions) =>
      reportWith(ADVISER, paths, options, (engine, table) => {
        const advice = hint(engine, table);
        const reason =
          (advice && inLanguage(advice.reason, 'en')) ??
          (table.status === 'playing' ? 'No move leads anywhere now.' : `The game is ${table.status}.`);
        return {
          fields: { move: advice?.move ?? null, reason },
          lines: [advice ? `${advice.move}  ${reason}` : reason],
        };
      }),
  );
}

function addAuto(program: Command): void {
  takingGames(program.command('auto').description('play to the end, without looking at hidden cards'))
    .option('--strong', 'think for longer, as hints do')
    .action((paths: string[], options: GamesOptions & { strong?: boolean }) =>
      reportWith(PLAYER, paths, options, (engine, table) => {
        const { moves, status, score } = autoplay(engine, table, options);
        const outcome = status === 'playing' ? 'given up' : status;
        return {
          fields: { moves, status, score },
          lines: [`${outcome}, score ${score}`, ...moveLines(moves)],
          tally: outcome,
          score,
        };
      }),
    );
}

interface FindOptions extends GamesOptions {
  readonly game: string;
  readonly kind: FindKind;
  readonly from: number;
  readonly count: number;
}

async function find(given: FindOptions): Promise<void> {
  const { kind, from, count, json } = given;
  const collection = await collectionFor(given);
  const listing = listingNamed(collection, given.game);
  const rules = rulesFor(collection, listing);
  const options = optionsFor(rules, given.options);
  const judge: Need = {
    methods: ['isFair', rules.hidesInformation ? 'advise' : 'solve', ...PLAYER.methods],
    lack: 'has no computer player, so no deal is known to be fair',
  };
  const engine = engineFor(collection, rules.id, kind === 'fair' ? judge : SOLVER);
  if (kind === 'fair' && blaming(listing, () => collection.game(rules.id).canBeFair?.(options)) === false)
    throw new UsageError(`No deal of ${rules.id} is fair with these options.`);

  const progress = new Progress(count);
  let [found, tried] = [0, 0];
  const onTried = (deal: number): void => {
    tried++;
    progress.update(found, `at deal ${deal}`);
  };
  const deals = findDeals(engine, { kind, from, options, onTried });
  while (found < count) {
    const { done, value: deal } = blaming(listing, () => deals.next());
    if (done) break;
    progress.clear();
    await printReport({ rules, deal }, { fields: {}, lines: [kind] }, json);
    found++;
  }
  await progress.finish(`${found} ${kind} among ${tried} deals`, json);
  if (found < count) console.error(`The deal numbers ran out after ${found} of ${count}.`);
}

export function addEngineCommands(program: Command): void {
  addSolve(program);
  addHint(program);
  addAuto(program);
  takingOptions(program.command('find').description('list the next winnable or fair deals'))
    .requiredOption('--game <name>', 'the game')
    .addOption(choiceOption('--kind <kind>', 'fair deals are won without peeking', FIND_KINDS).makeOptionMandatory())
    .option('--from <number>', 'the first deal to try', readDealNumber, 1)
    .option('--count <k>', 'how many to find', wholeNumberFlag(1), 1)
    .addOption(addOption())
    .option('--json', JSON_HELP)
    .action(find);
}
