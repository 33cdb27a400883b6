import { cardView, STOCK_CONTROLS, type CardRules } from 'lowrez-patience/cards';
import { t, type Game, type Topic } from 'lowrez-patience/toolkit';
import type { SpiderPosition } from './position.ts';
import { SpiderView } from './screen/view.ts';

const SPIDER_MOVES: readonly Topic[] = [
  [t('Moves'), t('A card goes on one that is one rank higher, in any suit, or to an empty column.')],
  [t('Groups'), t('Cards of one suit that fall by one move together. Cards in shade cannot move yet.')],
];

/** What the four games share. `moves` are the rules that differ. */
export const gameOf = (rules: CardRules<SpiderPosition>, moves = SPIDER_MOVES): Game<SpiderPosition> => ({
  rules,
  help: [
    [t('Aim'), t('Build eight series, each of one suit from king down to ace. A finished series leaves the table.')],
    ...moves,
    [t('Stock'), t('The stock deals a card on each column, five times. Fill every empty column first.')],
    [t('Score'), t('You start with 500. A series adds 100. Each move, deal and undo takes one point.')],
  ],
  controls: [
    [t('Mouse'), t('A click makes the best move for a card or group. Drag it to make any other.')],
    [t('Several moves'), t('Keys and gamepad ask where to, and offer the best column first.')],
    ...STOCK_CONTROLS,
  ],
  createView: cardView((host) => new SpiderView(host)),
  hasUprightLayout: true,
});
