/** Starts a paid game, and reopens it after the service menu, a fault or a restart. */
import type { Listing } from '../../collection/collection.ts';
import { readRecordIn } from '../../collection/records.ts';
import { LAST_DEAL } from '../../table/deal.ts';
import { parseOptions } from '../../table/options.ts';
import { makeRecord } from '../../table/record.ts';
import { GameTable } from '../../table/table.ts';
import { InputError } from '../../text/input-error.ts';
import { t } from '../../text/phrase.ts';
import type { Scene } from '../../ui/scene.ts';
import type { CabinetContext } from '../context.ts';
import type { Visit } from '../store/accounts.ts';
import { closeVisit, concludeProgram, outcomeOfTable } from './game-over.ts';
import { VisitorGame } from './visitor-game.ts';
import { VisitorProgram } from './visitor-program.ts';

/** A game is dropped after this many recoveries with no input between them. */
const MOST_RESCUES = 3;
/** A credit covers one run of a program, and one more if a restart cuts that short. */
const MOST_RUNS = 2;

/** A deal that is over before its first move is drawn again, this many times at most. */
const MOST_REDRAWS = 20;

/** The credit is spent only once there is a deal, which under some options takes a search. */
export function startVisit(cabinet: CabinetContext, listing: Listing, redraws = 0): void {
  const { id, kind } = listing;
  const { system, stage, accounts, offer } = cabinet;
  const begin = (record: string, practice?: boolean): void => {
    accounts.begin({ id: system.newId(), game: id, record, practice: practice ?? false });
    cabinet.resume();
  };
  if (kind === 'program') return begin('');

  const game = system.collection.game(id);
  const { rules } = game;
  const options = parseOptions(rules, offer.optionsOf(id));
  const dealt = (deal: number): void => {
    const table = new GameTable(rules, deal, [], options);
    if (table.status === 'playing' || redraws === MOST_REDRAWS)
      return begin(makeRecord(table), rules.isPractice?.(options));
    stage.close(stage.scene);
    startVisit(cabinet, listing, redraws + 1);
  };
  const cancel = system.dealer.find(game, 'fair', options, (deal = 1 + system.random.below(LAST_DEAL)) =>
    system.guard(listing, () => dealt(deal)),
  );
  if (!cancel) return;
  const title = t('Thinking…');
  const waiting: Scene = {
    id: 'dealing',
    title,
    targets: () => [],
    draw: () => {},
    back: () => stage.close(waiting),
    messageTop: stage.scene.messageTop?.bind(stage.scene),
    closed: cancel,
  };
  stage.open(waiting);
  stage.tell(title);
}

export function openVisit(cabinet: CabinetContext, visit: Visit): void {
  const listing = cabinet.offer.loaded(visit.game);
  // A program's visit has no record, so a module that has changed kind cannot go on with it.
  if (!listing || (listing.kind === 'program') !== (visit.record === ''))
    return refund(cabinet, `The game in progress was ${visit.game}, which is no longer here.`);
  cabinet.system.guard(listing, () =>
    listing.kind === 'program' ? openProgram(cabinet, listing, visit) : openGame(cabinet, visit),
  );
}

function openGame(cabinet: CabinetContext, visit: Visit): void {
  const { collection } = cabinet.host;
  let table: GameTable;
  try {
    table = readRecordIn(collection, visit.record);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refund(cabinet, `The game in progress could not be read. ${error.message}`);
  }
  const game = collection.game(table.rules.id);
  const keepsFailing = visit.rescues > MOST_RESCUES || cabinet.offer.isWithdrawn(visit.game);
  if (!keepsFailing) return new VisitorGame(cabinet, game, table, visit).begin();
  if (table.status === 'playing') return dropFailing(cabinet, visit);
  // A finished game keeps its score, and is not refunded.
  closeVisit(cabinet, outcomeOfTable(game, table, visit), visit.initials ?? '');
  cabinet.faults.add(keptFailing(visit));
  cabinet.offerGames();
}

function openProgram(cabinet: CabinetContext, listing: Listing, visit: Visit): void {
  if (visit.result) return concludeProgram(cabinet, listing, visit.result);
  if (visit.rescues > MOST_RESCUES || cabinet.offer.isWithdrawn(visit.game)) return dropFailing(cabinet, visit);
  if ((visit.runs ?? 0) >= MOST_RUNS) return endUnfinished(cabinet, visit);
  // Its machine takes the model that is in use when it is made.
  cabinet.system.goHome(listing.machine);
  new VisitorProgram(cabinet, listing, visit).begin();
}

/** After a fault or a restart, reopens the game in progress or refunds it. */
export function recoverVisit(cabinet: CabinetContext): void {
  const { visit } = cabinet.accounts.state;
  // Only a game that throws while its record is being read gets this far.
  if (visit && visit.rescues > MOST_RESCUES && !visit.result) return dropFailing(cabinet, visit);
  if (visit) cabinet.accounts.updateVisit({ rescues: visit.rescues + 1 });
  cabinet.resume();
}

export function clearRescues({ accounts }: CabinetContext): void {
  if (accounts.state.visit?.rescues) accounts.updateVisit({ rescues: 0 });
}

const keptFailing = ({ game }: Visit): string => `A game of ${game} kept failing.`;

/** A program that has been played is refunded only for its own faults, or power cuts would buy a new run. */
function dropFailing(cabinet: CabinetContext, visit: Visit): void {
  if (visit.runs && !cabinet.offer.isWithdrawn(visit.game)) return endUnfinished(cabinet, visit);
  cabinet.offer.withdraw(visit.game);
  refund(cabinet, keptFailing(visit));
}

function endUnfinished(cabinet: CabinetContext, { game }: Visit): void {
  cabinet.accounts.finish('lost');
  cabinet.faults.add(`A game of ${game} was ended, after being cut short more than once.`);
  cabinet.offerGames();
  cabinet.stage.tell(t('Sorry, that game cannot be started again.'));
}

function refund(cabinet: CabinetContext, cause: string): void {
  cabinet.accounts.refund();
  cabinet.faults.add(cause);
  cabinet.offerGames();
  cabinet.stage.tell(t('Sorry, that game was lost. Have another on us.'));
}
