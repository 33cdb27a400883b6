/** From a credit, or from what the disk holds, to a game on the table. */
import type { Game } from '../../../games/game.ts';
import { gameOf } from '../../../games/games.ts';
import { readRecord } from '../../../games/rulebook.ts';
import { makeRecord } from '../../../table/record.ts';
import type { Table } from '../../../table/table.ts';
import { InputError } from '../../../text/input-error.ts';
import { say } from '../../../text/phrase.ts';
import type { Venue } from '../venue.ts';
import { VisitorGame } from './visitor-game.ts';

/** A game that fails again and again with no move between is itself the fault. */
const MOST_RESCUES = 3;

export function startGame(venue: Venue, { rules }: Game): void {
  const { system, books } = venue;
  const record = makeRecord({ rules, deal: system.dealer.next(rules, 'fair'), log: [] });
  books.begin({ id: system.newId(), game: rules.id, record });
  venue.resume();
}

export function seatVisitor(venue: Venue): void {
  const { visit } = venue.books.accounts;
  if (!visit) return;
  let table: Table;
  try {
    table = readRecord(visit.record);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return giveCreditBack(venue, `The game in progress could not be read. ${error.message}`);
  }
  new VisitorGame(venue, gameOf(table.rules.id), table, visit).begin();
}

/** After a fault or a restart, the visitor has the game back or else its credit. */
export function rescueVisit(venue: Venue): void {
  const { visit } = venue.books.accounts;
  if (visit && visit.rescues >= MOST_RESCUES) return giveCreditBack(venue, `A game of ${visit.game} kept failing.`);
  if (visit) venue.books.note({ rescues: visit.rescues + 1 });
  venue.resume();
}

function giveCreditBack(venue: Venue, cause: string): void {
  venue.books.refund();
  venue.faults.add(cause);
  venue.offerGames();
  venue.stage.tell(
    say('Sorry, that game was lost. Have another on us.', 'Désolé, cette partie est perdue. La suivante est offerte.'),
  );
}
