/** The GAMES of a command: record files, or a game with a deal or a range of deals. */
import { InvalidArgumentError, type Command } from 'commander';
import { readUpTo } from '../../emu/node/files.ts';
import { ambiguityOf } from '../../emu/numbers.ts';
import { asTyped } from '../../emu/text.ts';
import { LAST_DEAL, parseDealNumber } from '../table/deal.ts';
import { ALL_GAME_IDS, readGameRecord } from '../games/rulebook.ts';
import { RECORD_LIMIT_BYTES } from '../table/record.ts';
import type { GameRules } from '../table/rules.ts';
import { GameTable } from '../table/table.ts';
import { InputError } from '../text/input-error.ts';
import { UsageError } from './usage-error.ts';
import { BUILT_IN } from '../games/built-in.ts';

export interface GamesOptions {
  readonly game?: GameRules;
  readonly deal?: readonly [first: number, last: number];
  readonly json?: boolean;
}

export interface Games extends Iterable<GameTable> {
  readonly count: number;
}

export function readGameName(text: string): GameRules {
  const listing = BUILT_IN.find(text, BUILT_IN.gameListings);
  if (!listing) throw new InvalidArgumentError(`The games are ${ALL_GAME_IDS.join(', ')}.`);
  return BUILT_IN.game(listing.id).rules;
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

export const takingGames = (command: Command): Command =>
  command
    .argument('[records...]', 'record files, or - for standard input')
    .option('--game <name>', ALL_GAME_IDS.join(', '), readGameName)
    .option('--deal <number>', 'a deal, or a range such as 1-500', readDealRange)
    .option('--json', JSON_HELP);

export function readRecordFile(path: string): GameTable {
  try {
    return readGameRecord(readUpTo(path, RECORD_LIMIT_BYTES));
  } catch (error) {
    if (error instanceof InputError) throw new UsageError(`${path}: ${error.message}`);
    throw error;
  }
}

/** Every file is read before any work starts, so that bad input never leaves half an answer. */
export function gamesOf(paths: readonly string[], { game, deal }: GamesOptions): Games {
  if (paths.length > 0) {
    if (game || deal) throw new UsageError('Give record files, or --game and --deal, but not both.');
    if (paths.indexOf('-') !== paths.lastIndexOf('-'))
      throw new UsageError('Standard input (-) can be read only once.');
    const tables = paths.map(readRecordFile);
    return { count: tables.length, [Symbol.iterator]: () => tables.values() };
  }
  if (!game && !deal) throw new UsageError('Name the games: record files, or --game NAME --deal N.');
  if (!game || !deal) throw new UsageError(game ? '--game needs --deal as well.' : '--deal needs --game as well.');
  const [first, last] = deal;
  return {
    count: last - first + 1,
    *[Symbol.iterator]() {
      for (let number = first; number <= last; number++) yield new GameTable(game, number);
    },
  };
}

/** For a command that makes one file. */
export function oneGameOf(paths: readonly string[], options: GamesOptions): GameTable {
  const games = gamesOf(paths, options);
  if (games.count > 1) throw new UsageError(`This command takes one game, not ${games.count}.`);
  const [table] = games;
  return table;
}
