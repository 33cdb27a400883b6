import { cardView } from '../../cards/screen/card-view.ts';
import { STOCK_CONTROLS } from '../../cards/screen/piles.ts';
import { t } from '../../text/phrase.ts';
import type { Topic } from '../../ui/pages.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { pyramid, type PyramidPosition } from './rules.ts';
import { PyramidView } from './screen/view.ts';

const HELP: readonly Topic[] = [
  [t('Aim'), t('Take away all 52 cards: pyramid, waste and stock.')],
  [
    t('Pairs'),
    t(
      'Take two cards that add up to 13. A is 1, J is 11 and Q is 12. A king goes alone. Use uncovered cards and the top of the waste.',
    ),
  ],
  [
    t('Choice'),
    t(
      'Your first card waits in the Choice Box, and locks the stock. Choose it again to put it back. A waste card may pair with the one under it.',
    ),
  ],
  [
    t('Standard'),
    t('The stock turns one card at a time, and is redealt twice. A whole pass without a match forfeits the game.'),
  ],
  [t('Beginner'), t('Redeal as often as you like, with no forfeit.')],
];

export const game: Game<PyramidPosition> = {
  rules: pyramid,
  help: HELP,
  controls: STOCK_CONTROLS,
  createView: cardView((host) => new PyramidView(host)),
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations'],
  fairDeals: FAIR_DEALS,
};
