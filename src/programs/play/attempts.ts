/** Finds the attempt that the player asks for among the saves, or starts one. */
import type { Game } from '../../games/game.ts';
import { gameOf, GAMES } from '../../games/games.ts';
import { dailyDeal } from '../../table/daily.ts';
import { makeRecord } from '../../table/record.ts';
import { findSave, withoutSave, type Save } from '../../table/saves.ts';
import { dealKey } from '../../table/seen-deals.ts';
import { Table } from '../../table/table.ts';
import { RESUME_FILE, savesFile, scoresFile, seenDealsFile, statisticsFile } from '../files.ts';
import type { Bookmark } from '../host.ts';
import type { System } from '../system.ts';
import { Attempt, revealsCards, tableOf } from './attempt.ts';

/** How often a new deal is drawn again because it has been seen. */
const MOST_REDRAWS = 20;

/** A host with a fixed seed gives the same ids at every start, so the disk may already hold this one. */
function unusedId(system: System, game: Game): string {
  const { keeper } = system;
  const { saves, ended } = keeper.read(savesFile(game));
  const holders = [saves, keeper.read(statisticsFile(game)).games, keeper.read(scoresFile(game)).entries].flat();
  const taken = new Set([...ended, ...holders.map(({ id }) => id)]);
  const stem = system.newId();
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

type Origin = Pick<Save, 'kind' | 'day'> & { practice?: boolean };

function start(system: System, table: Table, { kind, day, practice = false }: Origin, isImported = false): Attempt {
  const game = gameOf(table.rules.id);
  const concluded = table.status !== 'playing';
  const facts = { id: unusedId(system, game), kind, day, practice, begun: false, concluded, restarts: 0 };
  return new Attempt(system, game, table, { ...facts, record: makeRecord(table) }, isImported);
}

/** The latest first. */
export function unfinishedAttempts(system: System, game: Game): Attempt[] {
  const file = savesFile(game);
  return system.keeper.read(file).saves.flatMap((save) => {
    if (save.concluded) return [];
    const table = tableOf(game, save.record);
    if (table) return [new Attempt(system, game, table, save)];
    system.keeper.salvage(file, (all) => withoutSave(all, save.id));
    return [];
  });
}

export function newAttempt(system: System, game: Game): Attempt {
  const kind = system.settings.deals;
  const { deals } = system.keeper.read(seenDealsFile(game));
  for (let redraws = 0; ; redraws++) {
    const table = new Table(game.rules, system.dealer.next(game.rules, kind));
    if (!(dealKey(table.cards) in deals) || redraws === MOST_REDRAWS) return start(system, table, { kind });
  }
}

export const latestOrNewAttempt = (system: System, game: Game): Attempt =>
  unfinishedAttempts(system, game).at(0) ?? newAttempt(system, game);

/** The game in progress on this deal, if there is one, and otherwise a new one. */
export const numberedAttempt = (system: System, game: Game, deal: number): Attempt =>
  unfinishedAttempts(system, game).find(({ table }) => table.deal === deal) ??
  start(system, new Table(game.rules, deal), { kind: 'chosen' });

export function dailyAttempt(system: System, game: Game, day: string): Attempt {
  const inProgress = unfinishedAttempts(system, game).find(({ save }) => save.day === day);
  // Release 1 kept no list of seen deals, so the calendar is asked too.
  const practice = game.rules.hidesCards && day in system.keeper.read(statisticsFile(game)).daily;
  const table = new Table(game.rules, dailyDeal(game.rules, day));
  return inProgress ?? start(system, table, { kind: 'daily', day, practice });
}

/** A record as its own player saw it, for screenshots and scripts. */
export const attemptAsPlayed = (system: System, table: Table): Attempt =>
  start(system, table, { kind: 'chosen', practice: revealsCards(gameOf(table.rules.id), table.log) });

/** A record from a link or a file. Nobody knows how its moves were found, so any at all make the deal practice. */
export function importedAttempt(system: System, table: Table): Attempt {
  const { log } = table;
  const deal = dealKey(table.cards);
  const own = unfinishedAttempts(system, gameOf(table.rules.id)).filter(
    (other) => dealKey(other.table.cards) === deal && log.every((move, index) => other.table.log[index] === move),
  );
  const same = own.find((other) => other.table.log.length === log.length);
  if (same) return same;
  const attempt = start(system, table, { kind: 'chosen', practice: log.length > 0 }, true);
  // An earlier state of the player's own game shows them nothing new.
  if (log.length > 0 && own.length === 0) attempt.markPractice();
  return attempt;
}

/** The game that was last played in any tab. */
export function lastAttempt(system: System): Attempt | undefined {
  const { game } = system.keeper.read(RESUME_FILE);
  const last = GAMES.find(({ rules }) => rules.id === game);
  return last && unfinishedAttempts(system, last).at(0);
}

/** The game that this tab held before it was reloaded, unless that is over. */
export function bookmarkedAttempt(
  system: System,
  { game: gameId, id, record, kind, day }: Bookmark,
): Attempt | undefined {
  const game = GAMES.find(({ rules }) => rules.id === gameId);
  if (!game) return undefined;
  const saves = system.keeper.read(savesFile(game));
  if (findSave(saves, id)) return unfinishedAttempts(system, game).find(({ save }) => save.id === id);
  if (saves.ended.includes(id)) return undefined;
  // A deal with no moves stays on the disk only until another is saved.
  if (day) return dailyAttempt(system, game, day);
  const table = tableOf(game, record);
  return table && start(system, table, { kind });
}
