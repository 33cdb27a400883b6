import type { Command } from 'commander';
import { autoplay, findDeals, hint, solve } from '../games/rulebook.ts';
import { FIND_KINDS, type FindKind } from '../engine/find.ts';
import type { GameRules } from '../table/rules.ts';
import { choiceOption, secondsFlag, wholeNumberFlag } from './flags.ts';
import { gamesOf, JSON_HELP, readDealNumber, readGameName, takingGames, type GamesOptions } from './games.ts';
import { moveLines, printReport, Progress, reportOn } from './output.ts';

const SECONDS = { verdict: 10, best: 3 };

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
      return reportOn(gamesOf(paths, options), options, (table) => {
        const deadline = performance.now() + seconds * 1000;
        const { verdict, moves, score } = solve(table, { best, timeIsUp: () => performance.now() >= deadline });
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
      reportOn(gamesOf(paths, options), options, (table) => {
        const advice = hint(table);
        const reason =
          advice?.reason.en ??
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
      reportOn(gamesOf(paths, options), options, (table) => {
        const { moves, status, score } = autoplay(table, options);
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

interface FindOptions {
  readonly game: GameRules;
  readonly kind: FindKind;
  readonly from: number;
  readonly count: number;
  readonly json?: boolean;
}

async function find({ game, kind, from, count, json }: FindOptions): Promise<void> {
  const progress = new Progress(count);
  let [found, tried] = [0, 0];
  const onTried = (deal: number): void => {
    tried++;
    progress.update(found, `at deal ${deal}`);
  };
  for (const deal of findDeals(game, kind, from, onTried)) {
    progress.clear();
    await printReport({ rules: game, deal }, { fields: {}, lines: [kind] }, json);
    if (++found === count) break;
  }
  await progress.finish(`${found} ${kind} among ${tried} deals`, json);
  if (found < count) console.error(`The deal numbers ran out after ${found} of ${count}.`);
}

export function addEngineCommands(program: Command): void {
  addSolve(program);
  addHint(program);
  addAuto(program);
  program
    .command('find')
    .description('list the next winnable or fair deals')
    .requiredOption('--game <name>', 'the game', readGameName)
    .addOption(choiceOption('--kind <kind>', 'fair deals are won without peeking', FIND_KINDS).makeOptionMandatory())
    .option('--from <number>', 'the first deal to try', readDealNumber, 1)
    .option('--count <k>', 'how many to find', wholeNumberFlag(1), 1)
    .option('--json', JSON_HELP)
    .action(find);
}
