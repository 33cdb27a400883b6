import { cardView } from '../../cards/screen/card-view.ts';
import { TOUCH_CONTROL } from '../../cards/screen/piles.ts';
import { t } from '../../text/phrase.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { GRADES } from './grades.ts';
import { monteCarlo, type MonteCarloPosition } from './rules.ts';
import { scenery } from './screen/scenery.ts';
import { MonteCarloView } from './screen/view.ts';

export const game: Game<MonteCarloPosition> = {
  rules: monteCarlo,
  controls: [['S  C', t("Consolidate. So does the gamepad's X")], TOUCH_CONTROL],
  createView: cardView((host) => new MonteCarloView(host)),
  scenery,
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations'],
  fairDeals: FAIR_DEALS,
  grades: GRADES,
};
