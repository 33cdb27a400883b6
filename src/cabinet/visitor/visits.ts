/** Starts a paid game, and reopens it after the service menu, a fault or a restart. */
import type { LoadedGame } from '../../collection/collection.ts';
import { readRecordIn } from '../../collection/records.ts';
import { makeRecord } from '../../table/record.ts';
import type { GameTable } from '../../table/table.ts';
import { InputError } from '../../text/input-error.ts';
import { t } from '../../text/phrase.ts';
import type { CabinetContext } from '../context.ts';
import { closeVisit } from './game-over.ts';
import { VisitorGame } from './visitor-game.ts';

/** A game is dropped after this many recoveries with no input between them. */
const MOST_RESCUES = 3;

export function startGame(cabinet: CabinetContext, game: LoadedGame): void {
  const { rules } = game;
  const { system, accounts } = cabinet;
  const record = makeRecord({ rules, deal: system.dealer.next(game, 'fair'), log: [] });
  accounts.begin({ id: system.newId(), game: rules.id, record });
  cabinet.resume();
}

export function openVisit(cabinet: CabinetContext): void {
  const { visit } = cabinet.accounts.state;
  if (!visit) return;
  let table: GameTable;
  try {
    table = readRecordIn(cabinet.host.collection, visit.record);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return giveCreditBack(cabinet, `The game in progress could not be read. ${error.message}`);
  }
  const game = cabinet.host.collection.game(table.rules.id);
  if (visit.rescues <= MOST_RESCUES) return new VisitorGame(cabinet, game, table, visit).begin();
  const cause = `A game of ${visit.game} kept failing.`;
  if (table.status === 'playing') return giveCreditBack(cabinet, cause);
  // A finished game keeps its score, and is not refunded.
  closeVisit(cabinet, { id: visit.id, game, table }, visit.initials ?? '');
  cabinet.faults.add(cause);
  cabinet.offerGames();
}

/** After a fault or a restart, reopens the game in progress or refunds it. */
export function recoverVisit(cabinet: CabinetContext): void {
  const { visit } = cabinet.accounts.state;
  // Only a game that throws while its record is being read gets this far.
  if (visit && visit.rescues > MOST_RESCUES) return giveCreditBack(cabinet, `A game of ${visit.game} kept failing.`);
  if (visit) cabinet.accounts.updateVisit({ rescues: visit.rescues + 1 });
  cabinet.resume();
}

export function clearRescues({ accounts }: CabinetContext): void {
  if (accounts.state.visit?.rescues) accounts.updateVisit({ rescues: 0 });
}

function giveCreditBack(cabinet: CabinetContext, cause: string): void {
  cabinet.accounts.refund();
  cabinet.faults.add(cause);
  cabinet.offerGames();
  cabinet.stage.tell(t('Sorry, that game was lost. Have another on us.'));
}
