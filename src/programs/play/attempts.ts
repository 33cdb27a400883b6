/** Finds the attempt that the player asks for among the saves, or starts one. */
import type { Listing, LoadedGame } from '../../collection/collection.ts';
import { dealOfDay, shippedDeals } from '../../table/daily.ts';
import { completeOptions, optionsText, type Options } from '../../table/options.ts';
import { makeRecord } from '../../table/record.ts';
import { findSave, withoutSave, type Save } from '../../table/saves.ts';
import { dealKey } from '../../table/seen-deals.ts';
import { GameTable } from '../../table/table.ts';
import { RESUME_FILE, savesFile, scoresFile, statisticsFile } from '../files.ts';
import type { Bookmark } from '../host.ts';
import type { System } from '../system.ts';
import { Attempt, tableOf } from './attempt.ts';

/** A host with a fixed seed gives the same ids at every start, so the disk may already hold this one. */
export function unusedId(system: System, listing: Listing): string {
  const { fileStore } = system;
  const { saves, ended } = fileStore.read(savesFile(listing));
  const holders = [saves, fileStore.read(statisticsFile(listing)).games, fileStore.read(scoresFile(listing)).entries];
  const taken = new Set([...ended, ...holders.flat().map(({ id }) => id)]);
  const stem = system.newId();
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

type Origin = Pick<Save, 'kind' | 'day'> & { practice?: boolean; isImported?: boolean };

export function startAttempt(system: System, table: GameTable, { kind, day, ...origin }: Origin): Attempt {
  const game = system.collection.game(table.rules.id);
  const practice = origin.practice === true || (game.rules.isPractice?.(table.options) ?? false);
  const concluded = table.status !== 'playing';
  const facts = { id: unusedId(system, game.about), kind, day, practice, begun: false, concluded, restarts: 0 };
  return new Attempt(system, game, table, { ...facts, record: makeRecord(table) }, origin.isImported);
}

/** The latest first. It needs no rules, so the game need not be loaded. */
export const unfinishedSaves = ({ fileStore, host }: System, listing: Listing): Save[] =>
  fileStore.read(savesFile(listing)).saves.filter(({ id, concluded }) => !concluded && !host.isTaken?.(id));

/** The latest first, and only those with these options if any are given. */
export function unfinishedAttempts(system: System, game: LoadedGame, options?: Options): Attempt[] {
  const { about, rules } = game;
  return unfinishedSaves(system, about).flatMap((save) => {
    // A save is not damaged just because an added game throws at it.
    const read = system.guard(about, () => ({ table: tableOf(game, save.record) }));
    const table = read?.table;
    if (read && !table) system.fileStore.salvage(savesFile(about), (all) => withoutSave(all, save.id));
    const fits = table && (!options || optionsText(rules, options) === optionsText(rules, table.options));
    return fits ? [new Attempt(system, game, table, save)] : [];
  });
}

/** The game in progress on this deal, if there is one, and otherwise a new one. */
export const numberedAttempt = (
  system: System,
  game: LoadedGame,
  deal: number,
  options: Options = completeOptions(game.rules),
): Attempt =>
  unfinishedAttempts(system, game, options).find(({ table }) => table.deal === deal) ??
  startAttempt(system, new GameTable(game.rules, deal, [], options), { kind: 'chosen' });

/** It has the default options. Undefined for a game that has no daily deals. */
export function dailyAttempt(system: System, game: LoadedGame, day: string): Attempt | undefined {
  const { about, rules } = game;
  const packed = shippedDeals(game);
  if (!packed) return undefined;
  const inProgress = unfinishedAttempts(system, game).find(({ save }) => save.day === day);
  // Release 1 kept no list of seen deals, so the calendar is asked too.
  const practice = rules.hidesInformation && day in system.fileStore.read(statisticsFile(about)).daily;
  return (
    inProgress ?? startAttempt(system, new GameTable(rules, dealOfDay(packed, day)), { kind: 'daily', day, practice })
  );
}

/** A record as its own player saw it, for screenshots and scripts. */
export const attemptAsPlayed = (system: System, table: GameTable): Attempt =>
  startAttempt(system, table, { kind: 'chosen', practice: table.hasPeeked });

/** A record from a link or a file. Nobody knows how its moves were found, so any at all make the deal practice. */
export function importedAttempt(system: System, table: GameTable): Attempt {
  const { rules, log, options } = table;
  const deal = dealKey(table);
  const own = unfinishedAttempts(system, system.collection.game(rules.id), options).filter(
    (other) => dealKey(other.table) === deal && log.every((move, index) => other.table.log[index] === move),
  );
  const same = own.find((other) => other.table.log.length === log.length);
  if (same) return same;
  const attempt = startAttempt(system, table, { kind: 'chosen', practice: log.length > 0, isImported: true });
  // An earlier state of the player's own game shows them nothing new.
  if (log.length > 0 && own.length === 0) attempt.markPractice();
  return attempt;
}

/** The game that was last played in any tab, if it is still in the collection. */
export function lastGame({ fileStore, collection }: System): Listing | undefined {
  const { game } = fileStore.read(RESUME_FILE);
  return collection.gameListings.find(({ id }) => id === game);
}

/** The game that this tab held before it was reloaded, unless that is over. */
export function bookmarkedAttempt(system: System, game: LoadedGame, bookmark: Bookmark): Attempt | undefined {
  const { id, record, kind, day } = bookmark;
  const saves = system.fileStore.read(savesFile(game.about));
  if (findSave(saves, id)) return unfinishedAttempts(system, game).find(({ save }) => save.id === id);
  if (saves.ended.includes(id)) return undefined;
  // A deal with no moves stays on the disk only until another is saved.
  if (day) return dailyAttempt(system, game, day);
  const table = tableOf(game, record);
  return table && startAttempt(system, table, { kind });
}
