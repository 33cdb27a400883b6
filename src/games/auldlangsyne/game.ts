import { cardView } from '../../cards/screen/card-view.ts';
import { STOCK_CONTROLS } from '../../cards/screen/piles.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { GRADES } from './grades.ts';
import { auldLangSyne, type AuldLangSynePosition } from './rules.ts';
import { scenery } from './screen/scenery.ts';
import { AuldLangSyneView } from './screen/view.ts';

export const game: Game<AuldLangSynePosition> = {
  rules: auldLangSyne,
  controls: STOCK_CONTROLS,
  createView: cardView((host) => new AuldLangSyneView(host)),
  scenery,
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations'],
  fairDeals: FAIR_DEALS,
  grades: GRADES,
};
