import type { Command } from 'commander';
import type { Collection } from '../collection/collection.ts';
import type { Engine } from '../engine/engine.ts';
import { FIND_KINDS, type FindKind } from '../engine/find.ts';
import { LAST_DEAL } from '../table/deal.ts';
import { GRADES, type Grade } from '../table/grades.ts';
import { optionsText, type Options } from '../table/options.ts';
import { answersTo, printAnswers, reportOn, takingBatch, type BatchOptions } from './batches.ts';
import { choiceOption, jobsOption, secondsFlag, wholeNumberFlag } from './flags.ts';
import {
  dealsBetween,
  gamesOf,
  JSON_HELP,
  readDealNumber,
  listingNamed,
  optionsFor,
  rulesFor,
  takingOptions,
} from './games.ts';
import { addOption, blaming, collectionWith } from './modules.ts';
import { Progress, type Answer } from './output.ts';
import type { Graded, Question } from './questions.ts';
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

function checkEngine(collection: Collection, id: string, { methods, lack }: Need): void {
  const engine = collection.part(id, 'engine');
  if (!methods.some((method) => engine?.[method])) throw new UsageError(`${id} ${lack}.`);
}

async function reportWith(
  need: Need,
  paths: readonly string[],
  options: BatchOptions,
  question: Question,
): Promise<void> {
  const games = await gamesOf(paths, options);
  // All are looked at first, so that a refusal never leaves half an answer.
  for (const { id } of games.listings) checkEngine(games.collection, id, need);
  return reportOn(games, options, question);
}

function addSolve(program: Command): void {
  takingBatch(program.command('solve').description('search on from the last move, seeing every card'))
    .option('--best', 'seek the best score (xvn and poker)')
    .option(
      '--seconds <n>',
      `time for each game (default: ${SECONDS.verdict}, or ${SECONDS.best} with --best)`,
      secondsFlag('above 0', (seconds) => seconds > 0),
    )
    .action((paths: string[], options: BatchOptions & { best?: boolean; seconds?: number }) => {
      const { best, seconds = best ? SECONDS.best : SECONDS.verdict } = options;
      return reportWith(SOLVER, paths, options, { command: 'solve', best, seconds });
    });
}

function addHint(program: Command): void {
  takingBatch(program.command('hint').description('give the next move, without looking at hidden cards')).action(
    (paths: string[], options: BatchOptions) => reportWith(ADVISER, paths, options, { command: 'hint' }),
  );
}

function addAuto(program: Command): void {
  takingBatch(program.command('auto').description('play to the end, without looking at hidden cards'))
    .option('--strong', 'think for longer, as hints do')
    .action((paths: string[], options: BatchOptions & { strong?: boolean }) =>
      reportWith(PLAYER, paths, options, { command: 'auto', strong: options.strong }),
    );
}

interface FindOptions extends BatchOptions {
  readonly game: string;
  readonly kind: FindKind;
  readonly grade?: Grade;
  readonly from: number;
  readonly count: number;
}

function gradedAs(grade: Grade, collection: Collection, id: string, options: Options): Graded {
  const { rules, grades } = collection.game(id);
  if (!grades) throw new UsageError(`The deals of ${id} have no grades.`);
  if (optionsText(rules, options)) throw new UsageError('Deals are graded only under the default options.');
  checkEngine(collection, id, { methods: ['playCarelessly'], lack: 'has no careless player to grade deals by' });
  return { grade, limits: grades.limits };
}

async function find(given: FindOptions): Promise<void> {
  const { kind, grade, from, count, json } = given;
  const collection = await collectionWith(given);
  const listing = listingNamed(collection, given.game);
  const rules = rulesFor(collection, listing);
  const options = optionsFor(rules, given.options);
  const judge: Need = {
    methods: ['isFair', rules.hidesInformation ? 'advise' : 'solve', ...PLAYER.methods],
    lack: 'has no computer player, so no deal is known to be fair',
  };
  checkEngine(collection, rules.id, kind === 'fair' ? judge : SOLVER);
  if (kind === 'fair' && blaming(listing, () => collection.game(rules.id).canBeFair?.(options)) === false)
    throw new UsageError(`No deal of ${rules.id} is fair with these options.`);
  const graded = grade && gradedAs(grade, collection, rules.id, options);

  const progress = new Progress(count);
  let [found, tried] = [0, 0];
  const deals = dealsBetween(rules.id, options, from, LAST_DEAL);
  // Never just one more, since the next deal may not be the last that is needed.
  const expected = (): number => tried + ((count - found) * (tried + 2)) / (found + 1) + 1;
  for await (const batch of answersTo({ command: 'find', kind, graded }, collection, given, deals, expected)) {
    const answers: Answer[] = [];
    for (const answer of batch) {
      tried++;
      if (answer) answers.push(answer);
      if (found + answers.length === count) break;
    }
    found += answers.length;
    if (answers.length > 0) {
      progress.clear();
      await printAnswers(answers);
    }
    if (found === count) break;
    progress.update(found, `at deal ${from + tried}`);
  }
  await progress.finish(`${found} ${kind}${grade ? ` and ${grade}` : ''} among ${tried} deals`, json);
  if (found < count) console.error(`The deal numbers ran out after ${found} of ${count}.`);
}

export function addEngineCommands(program: Command): void {
  addSolve(program);
  addHint(program);
  addAuto(program);
  takingOptions(program.command('find').description('list the next winnable or fair deals'))
    .requiredOption('--game <name>', 'the game')
    .addOption(choiceOption('--kind <kind>', 'fair deals are won without peeking', FIND_KINDS).makeOptionMandatory())
    .addOption(choiceOption('--grade <grade>', 'only deals of this difficulty', GRADES))
    .option('--from <number>', 'the first deal to try', readDealNumber, 1)
    .option('--count <k>', 'how many to find', wholeNumberFlag(1), 1)
    .addOption(addOption())
    .option('--json', JSON_HELP)
    .addOption(jobsOption())
    .action(find);
}
