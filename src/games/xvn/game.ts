import { cardView } from '../../cards/screen/card-view.ts';
import { t } from '../../text/phrase.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { GRADES } from './grades.ts';
import { xvn, type XvnPosition } from './rules.ts';
import { scenery } from './screen/scenery.ts';
import { XvnView } from './screen/view.ts';

export const game: Game<XvnPosition> = {
  rules: xvn,
  controls: [
    ['A  L  Z  F', t("All moves, locate, undo mode, finish. The gamepad's X shows all moves")],
    [t('Touch'), t('Tap or drag a card. Or hold a column to enlarge it, slide to the card, and let go.')],
  ],
  createView: cardView((host) => new XvnView(host)),
  scenery,
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations', 'par'],
  fairDeals: FAIR_DEALS,
  grades: GRADES,
  confirmsQuit: true,
};
