import { cardView } from '../../cards/screen/card-view.ts';
import { TOUCH_CONTROL } from '../../cards/screen/piles.ts';
import { t } from '../../text/phrase.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { monteCarlo, type MonteCarloPosition } from './rules.ts';
import { MonteCarloView } from './screen/view.ts';

export const game: Game<MonteCarloPosition> = {
  rules: monteCarlo,
  help: [
    [t('Aim'), t('Pair off all 52 cards.')],
    [
      t('Pairs'),
      t(
        'Choose two cards of the same rank that touch side by side, one above the other or at a corner. A gap keeps cards apart, and the edges do not wrap.',
      ),
    ],
    [
      t('Consolidate'),
      t(
        'The cards close up to the left and upwards, in reading order, and the reserve fills the table again. Do it whenever there is a gap.',
      ),
    ],
    [t('Tip'), t('You need not take every pair. Those you take decide which cards meet next.')],
    [t('Score'), t('One point for each card taken.')],
  ],
  controls: [['S  C', t("Consolidate. So does the gamepad's X")], TOUCH_CONTROL],
  createView: cardView((host) => new MonteCarloView(host)),
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations'],
  fairDeals: FAIR_DEALS,
};
