/** The GAMES of a command: record files, or a game with a deal or a range of deals. */
import { InvalidArgumentError, type Command } from 'commander';
import { readUpTo } from '../../emu/node/files.ts';
import { ambiguityOf } from '../../emu/numbers.ts';
import { asTyped } from '../../emu/text.ts';
import type { Collection, Listing } from '../collection/collection.ts';
import { gameNamedIn } from '../collection/records.ts';
import { LAST_DEAL, parseDealNumber, type Deal } from '../table/deal.ts';
import { parseOptions, type Options } from '../table/options.ts';
import { fieldsOfRecord, RECORD_LIMIT_BYTES, tableOfFields } from '../table/record.ts';
import type { GameRules, Move } from '../table/rules.ts';
import { GameTable } from '../table/table.ts';
import { InputError } from '../text/input-error.ts';
import { addOption, blaming, collectionWith, type AddOptions } from './modules.ts';
import { UsageError } from './usage-error.ts';

export interface GamesOptions extends AddOptions {
  readonly game?: string;
  readonly deal?: readonly [first: number, last: number];
  readonly options?: string;
  readonly json?: boolean;
}

/** A game as plain data, which can cross to a thread. */
export interface PlainGame {
  readonly id: string;
  readonly deal: Deal;
  readonly log?: readonly Move[];
  readonly options: Options;
}

export const tableOf = (collection: Collection, { id, deal, log, options }: PlainGame): GameTable =>
  new GameTable(collection.game(id).rules, deal, log, options);

export function* dealsBetween(id: string, options: Options, first: number, last: number): Generator<PlainGame> {
  for (let deal = first; deal <= last; deal++) yield { id, deal, options };
}

export interface Games extends Iterable<GameTable> {
  readonly collection: Collection;
  /** Each game that is among them, once. */
  readonly listings: readonly Listing[];
  readonly count: number;
  plain(): Iterable<PlainGame>;
}

/** A game or a program, as `--game` names it. */
export function listingNamed(collection: Collection, text: string): Listing {
  const listing = collection.find(text);
  if (listing) return listing;
  const known = collection.playable.map(({ id }) => id).join(', ');
  throw new UsageError(`option '--game <name>' argument '${text}' is invalid. The games are ${known}.`);
}

export function rulesFor(collection: Collection, { id, kind }: Listing): GameRules {
  if (kind === 'game') return collection.game(id).rules;
  throw new UsageError(`${id} is a program, so it has no rules, moves or records. Use it with play, build or shot.`);
}

/** Reads `--options`. */
export function optionsFor(rules: Pick<GameRules, 'id' | 'options'>, text = ''): Options {
  try {
    return parseOptions(rules, text);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(`--options: ${error.message}`) : error;
  }
}

export function readDealNumber(text: string): number {
  const deal = parseDealNumber(text);
  if (deal === undefined)
    throw new InvalidArgumentError(ambiguityOf(text) ?? `A deal is a whole number from 1 to ${LAST_DEAL}.`);
  return deal;
}

function readDealRange(text: string): [number, number] {
  const [, firstText = text, lastText = firstText] = /^(.+?)(?:-|\.{2,3}|…| to )(.+)$/i.exec(asTyped(text)) ?? [];
  const [first, last] = [firstText, lastText].map(readDealNumber);
  if (first > last) throw new InvalidArgumentError(`A range goes upwards, as in ${last}-${first}.`);
  return [first, last];
}

export const JSON_HELP = 'print one JSON object a line';

/** Repeats add up, so that `--options size=large --options lives=1` loses neither. */
export const takingOptions = (command: Command): Command =>
  command.option(
    '--options <text>',
    'the options of the game, such as "size=large lives=1"',
    (text, earlier?: string) => (earlier === undefined ? text : `${earlier} ${text}`),
  );

export const takingGames = (command: Command): Command =>
  takingOptions(
    command
      .argument('[records...]', 'record files, or - for standard input')
      .option('--game <name>', 'the game')
      .option('--deal <number>', 'a deal, or a range such as 1-500', readDealRange),
  )
    .addOption(addOption())
    .option('--json', JSON_HELP);

export function readRecordFile(collection: Collection, path: string): GameTable {
  try {
    const fields = fieldsOfRecord(readUpTo(path, RECORD_LIMIT_BYTES));
    const listing = gameNamedIn(collection, fields);
    return blaming(listing, () => tableOfFields(rulesFor(collection, listing), fields));
  } catch (error) {
    if (error instanceof InputError) throw new UsageError(`${path}: ${error.message}`);
    throw error;
  }
}

function recordedGames(collection: Collection, paths: readonly string[], { game, deal, options }: GamesOptions): Games {
  const stray = paths.find((path) => /^\w+=\w+$/.test(path));
  if (options !== undefined && stray)
    throw new UsageError(`Put the options in quotes: --options "${options} ${stray}".`);
  if (game !== undefined || deal) throw new UsageError('Give record files, or --game and --deal, but not both.');
  if (options !== undefined) throw new UsageError('--options goes with --game. A record has its own "options:" line.');
  if (paths.indexOf('-') !== paths.lastIndexOf('-')) throw new UsageError('Standard input (-) can be read only once.');
  const tables = paths.map((path) => readRecordFile(collection, path));
  const listings = collection.listings.filter(({ id }) => tables.some(({ rules }) => rules.id === id));
  const plain = (): PlainGame[] =>
    tables.map(({ rules, deal, log, options }) => ({ id: rules.id, deal, log, options }));
  return { collection, listings, count: tables.length, plain, [Symbol.iterator]: () => tables.values() };
}

/** Every file is read before any work starts, so that bad input never leaves half an answer. */
export function gamesIn(collection: Collection, paths: readonly string[], given: GamesOptions): Games {
  const { game, deal } = given;
  const listing = game === undefined ? undefined : listingNamed(collection, game);
  if (paths.length > 0) return recordedGames(collection, paths, given);
  if (!listing && !deal) throw new UsageError('Name the games: record files, or --game NAME --deal N.');
  if (!listing) throw new UsageError('--deal needs --game as well.');
  const rules = rulesFor(collection, listing);
  if (!deal) throw new UsageError('--game needs --deal as well.');
  const options = optionsFor(rules, given.options);
  const [first, last] = deal;
  return {
    collection,
    listings: [listing],
    count: last - first + 1,
    plain: () => dealsBetween(rules.id, options, first, last),
    *[Symbol.iterator]() {
      for (const plain of this.plain()) yield blaming(listing, () => tableOf(collection, plain));
    },
  };
}

export const gamesOf = async (paths: readonly string[], options: GamesOptions): Promise<Games> =>
  gamesIn(await collectionWith(options), paths, options);

/** For a command that makes one file. */
export function checkSingle(count: number): void {
  if (count > 1) throw new UsageError(`This command takes one game, not ${count}.`);
}
