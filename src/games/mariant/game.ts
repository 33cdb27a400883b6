import type { Game } from 'lowrez-patience/toolkit';
import { gameOf } from '../spider/game-of.ts';
import type { SpiderPosition } from '../spider/position.ts';
import { mariant } from '../spider/rules.ts';
import { boudoir } from './boudoir.ts';
import { GRADES } from './grades.ts';
import { WINNABLE_DEALS } from './winnable-deals.ts';

export const game: Game<SpiderPosition> = {
  ...gameOf(mariant, boudoir),
  winnableDeals: WINNABLE_DEALS,
  grades: GRADES,
};
