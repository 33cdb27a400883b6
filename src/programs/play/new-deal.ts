import type { LoadedGame } from '../../collection/collection.ts';
import type { Options } from '../../table/options.ts';
import { dealKey } from '../../table/seen-deals.ts';
import { GameTable } from '../../table/table.ts';
import { t } from '../../text/phrase.ts';
import { alert, DECLINE, warn } from '../../ui/alert.ts';
import { gradeOnOffer, kindOnOffer } from '../dealer.ts';
import { seenDealsFile } from '../files.ts';
import type { System } from '../system.ts';
import { ENGINE_FAILED } from './adviser.ts';
import type { Attempt } from './attempt.ts';
import { startAttempt } from './attempts.ts';

/** How often a new deal is drawn again because it has been seen, or is over before its first move. */
const MOST_REDRAWS = 20;

/** Under the default options `done` is called at once. It gets undefined if a search fails or is called off. */
export function dealNewAttempt(
  system: System,
  game: LoadedGame,
  options: Options,
  done: (attempt?: Attempt) => void,
  redraws = 0,
): void {
  const { stage, fileStore, collection } = system;
  const kind = kindOnOffer(game, system.settings.deals, options);
  let closeBox = (): void => {};
  const take = (deal?: number): void => {
    closeBox();
    if (deal === undefined) {
      done();
      return warn(stage, ENGINE_FAILED);
    }
    const table = new GameTable(game.rules, deal, [], options);
    const isSeen = dealKey(table) in fileStore.read(seenDealsFile(collection, game.about)).deals;
    if ((isSeen || table.status !== 'playing') && redraws < MOST_REDRAWS)
      dealNewAttempt(system, game, options, done, redraws + 1);
    else done(startAttempt(system, table, { kind }));
  };
  const stop = system.dealer.find(game, kind, options, take, gradeOnOffer(game, system.settings, options));
  if (!stop) return;
  const choices = [{ ...DECLINE, run: () => done() }];
  const title = t('Looking for a deal…');
  const box = alert(stage, { id: 'searching', icon: 'note', title, choices, onBack: () => done(), onClose: stop });
  closeBox = () => stage.close(box);
}
