/** From a credit, or from what the disk holds, to a game on the table. */
import type { LoadedGame } from '../../collection/collection.ts';
import { gameOf } from '../games.ts';
import { readRecord } from '../../games/rulebook.ts';
import { makeRecord } from '../../table/record.ts';
import type { GameTable } from '../../table/table.ts';
import { InputError } from '../../text/input-error.ts';
import { t } from '../../text/phrase.ts';
import type { Venue } from '../venue.ts';
import { closeVisit } from './farewell.ts';
import { VisitorGame } from './visitor-game.ts';

/** A game that fails again and again with no input between is itself the fault. */
const MOST_RESCUES = 3;

export function startGame(venue: Venue, game: LoadedGame): void {
  const { rules } = game;
  const { system, books } = venue;
  const record = makeRecord({ rules, deal: system.dealer.next(game, 'fair'), log: [] });
  books.begin({ id: system.newId(), game: rules.id, record });
  venue.resume();
}

export function seatVisitor(venue: Venue): void {
  const { visit } = venue.books.accounts;
  if (!visit) return;
  let table: GameTable;
  try {
    table = readRecord(visit.record);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return giveCreditBack(venue, `The game in progress could not be read. ${error.message}`);
  }
  const game = gameOf(table.rules.id);
  if (visit.rescues <= MOST_RESCUES) return new VisitorGame(venue, game, table, visit).begin();
  const cause = `A game of ${visit.game} kept failing.`;
  if (table.status === 'playing') return giveCreditBack(venue, cause);
  // A game that was played to its end has been had, so it keeps its score and earns no refund.
  closeVisit(venue, { id: visit.id, game, table }, visit.initials ?? '');
  venue.faults.add(cause);
  venue.offerGames();
}

/** After a fault or a restart, the visitor has the game back or else its credit. */
export function rescueVisit(venue: Venue): void {
  const { visit } = venue.books.accounts;
  // The last resort is for a record that throws as it is read.
  if (visit && visit.rescues > MOST_RESCUES) return giveCreditBack(venue, `A game of ${visit.game} kept failing.`);
  if (visit) venue.books.note({ rescues: visit.rescues + 1 });
  venue.resume();
}

export function clearRescues({ books }: Venue): void {
  if (books.accounts.visit?.rescues) books.note({ rescues: 0 });
}

function giveCreditBack(venue: Venue, cause: string): void {
  venue.books.refund();
  venue.faults.add(cause);
  venue.offerGames();
  venue.stage.tell(t('Sorry, that game was lost. Have another on us.'));
}
