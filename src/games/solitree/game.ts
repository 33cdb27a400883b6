import { cardView } from '../../cards/screen/card-view.ts';
import { STOCK_CONTROLS } from '../../cards/screen/piles.ts';
import { t } from '../../text/phrase.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { soliTree, type SoliTreePosition } from './rules.ts';
import { SoliTreeView } from './screen/view.ts';

export const game: Game<SoliTreePosition> = {
  rules: soliTree,
  help: [
    [t('Aim'), t('Move all 28 cards of the pyramid to the Play box.')],
    [
      t('Moves'),
      t(
        'Choose an uncovered card that is one rank above or below the card in the Play box, in any suit. It becomes the card to play on.',
      ),
    ],
    [t('Aces'), t('The ranks go round: an ace lies between the king and the two.')],
    [t('Stock'), t('Turn a card onto the Play box whenever you like. There is one pass, so make each run last.')],
    [t('Score'), t('One point for each card out of the pyramid.')],
  ],
  controls: STOCK_CONTROLS,
  createView: cardView((host) => new SoliTreeView(host)),
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations'],
  fairDeals: FAIR_DEALS,
};
