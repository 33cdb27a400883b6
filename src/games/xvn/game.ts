import { cardView } from '../../cards/screen/card-view.ts';
import { t } from '../../text/phrase.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { xvn, type XvnPosition } from './rules.ts';
import { XvnView } from './screen/view.ts';

export const game: Game<XvnPosition> = {
  rules: xvn,
  help: [
    [
      t('Aim'),
      t(
        'Fill the eight series. Each suit rises from ace to king on the left, and falls from king to ace on the right.',
      ),
    ],
    [
      t('Moves'),
      t(
        'The exposed card of a column goes to its series, to an empty column, or onto a card of its suit one rank higher or lower. King and ace are not neighbours.',
      ),
    ],
    [
      t('Order'),
      t(
        'A column that is one rising or falling run takes only the next card of the run: 6♥ 7♥ takes 8♥, but not the other 6♥.',
      ),
    ],
    [
      t('Groups'),
      t(
        'Choose a deeper card to move it with the neighbours that lie on it. They go one by one, so they arrive reversed.',
      ),
    ],
    [
      t('Choosing'),
      t(
        'A card with one move makes it. A card with several shows a question mark: choose where it should go. Back, or the right button, cancels that and ends any mode.',
      ),
    ],
    [t('Panel'), t('The XVN window holds the commands. They can show all moves, locate a card and undo.')],
    [
      t('Score'),
      t(
        'Each card moved, or moved back, is one move. Your score is your moves less 104, so lower is better and 0 is perfect. Time does not count.',
      ),
    ],
  ],
  controls: [
    ['A  L  Z  F', t("All moves, locate, undo mode, finish. The gamepad's X shows all moves")],
    [t('Touch'), t('Tap or drag a card. Or hold a column to enlarge it, slide to the card, and let go.')],
  ],
  createView: cardView((host) => new XvnView(host)),
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations', 'par'],
  fairDeals: FAIR_DEALS,
  confirmsQuit: true,
};
