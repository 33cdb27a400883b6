import { cardView } from '../../cards/screen/card-view.ts';
import { TOUCH_CONTROL } from '../../cards/screen/piles.ts';
import { t } from '../../text/phrase.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { poker, type PokerPosition } from './rules.ts';
import { PokerView } from './screen/view.ts';

export const game: Game<PokerPosition> = {
  rules: poker,
  help: [
    [t('Aim'), t('Score 80 points or more with twelve poker hands: five rows, five columns and both diagonals.')],
    [t('Moves'), t('You are shown 25 cards, one at a time. Put each on any empty cell. It stays there.')],
    [
      t('Hands'),
      t(
        'The table beside the cards gives the points. A straight is worth more than a flush here. An ace is high or low, but Q-K-A-2-3 is nothing.',
      ),
    ],
    [t('Count'), t('After the last card the hands are counted one by one. Any key or button speeds that up.')],
  ],
  controls: [TOUCH_CONTROL],
  createView: cardView((host) => new PokerView(host)),
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations', 'par'],
  fairDeals: FAIR_DEALS,
};
