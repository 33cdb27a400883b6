import { cardView } from '../../cards/screen/card-view.ts';
import { TOUCH_CONTROL } from '../../cards/screen/piles.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { poker, type PokerPosition } from './rules.ts';
import { scenery } from './screen/scenery.ts';
import { PokerView } from './screen/view.ts';

export const game: Game<PokerPosition> = {
  rules: poker,
  controls: [TOUCH_CONTROL],
  createView: cardView((host) => new PokerView(host)),
  scenery,
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations', 'par'],
  fairDeals: FAIR_DEALS,
};
