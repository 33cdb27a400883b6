import type { Game } from 'lowrez-patience/toolkit';
import { gameOf } from '../spider/game-of.ts';
import type { SpiderPosition } from '../spider/position.ts';
import { spider1 } from '../spider/rules.ts';
import { garden } from '../spider/screen/garden.ts';
import { GRADES } from './grades.ts';
import { WINNABLE_DEALS } from './winnable-deals.ts';

export const game: Game<SpiderPosition> = {
  ...gameOf(spider1, garden(1)),
  winnableDeals: WINNABLE_DEALS,
  grades: GRADES,
};
