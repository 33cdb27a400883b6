import { cardView } from '../../cards/screen/card-view.ts';
import { STOCK_CONTROLS } from '../../cards/screen/piles.ts';
import { t } from '../../text/phrase.ts';
import type { Game } from '../../collection/game.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { auldLangSyne, type AuldLangSynePosition } from './rules.ts';
import { AuldLangSyneView } from './screen/view.ts';

export const game: Game<AuldLangSynePosition> = {
  rules: auldLangSyne,
  help: [
    [t('Aim'), t('Build the four aces at the top up to kings. Suits do not matter.')],
    [
      t('Moves'),
      t(
        'Choose the top card of a pile. It goes to the leftmost foundation that is one rank lower. Cards never move from pile to pile.',
      ),
    ],
    [t('Stock'), t('The stock deals one card onto each pile, whenever you like, until it is spent.')],
    [t('Tip'), t('Very few random deals can be won. Fair deals, in the options, all can.')],
    [t('Score'), t('One point for each card played.')],
  ],
  controls: STOCK_CONTROLS,
  createView: cardView((host) => new AuldLangSyneView(host)),
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations'],
  fairDeals: FAIR_DEALS,
};
