import { t, type Game, type Topic } from 'lowrez-patience/toolkit';
import { gameOf } from '../spider/game-of.ts';
import type { SpiderPosition } from '../spider/position.ts';
import { mariant } from '../spider/rules.ts';
import { WINNABLE_DEALS } from './winnable-deals.ts';

const MOVES: readonly Topic[] = [
  [
    t('Moves'),
    t(
      'A card goes to an empty column, or on one that is one rank higher, but never on the other suit of its colour. A heart goes on a heart, a spade or a club.',
    ),
  ],
  [t('Groups'), t('Cards move together if each lies so on the one before. Cards in shade cannot move yet.')],
];

export const game: Game<SpiderPosition> = { ...gameOf(mariant, MOVES), winnableDeals: WINNABLE_DEALS };
