import { cardView, STOCK_CONTROLS, type CardRules } from 'lowrez-patience/cards';
import { t, type Game, type Scenery } from 'lowrez-patience/toolkit';
import type { SpiderPosition } from './position.ts';
import { SpiderView } from './screen/view.ts';

/** What the four games share. */
export const gameOf = (rules: CardRules<SpiderPosition>, scenery: Scenery): Game<SpiderPosition> => ({
  rules,
  scenery,
  controls: [
    [t('Mouse'), t('A click makes the best move for a card or group. Drag it to make any other.')],
    [t('Several moves'), t('Keys and gamepad ask where to, and offer the best column first.')],
    ...STOCK_CONTROLS,
  ],
  createView: cardView((host) => new SpiderView(host)),
  engineFeatures: ['hints', 'solutions', 'verdicts', 'demonstrations'],
  hasUprightLayout: true,
});
