import type { Game } from 'lowrez-patience/toolkit';
import { gameOf } from './game-of.ts';
import type { SpiderPosition } from './position.ts';
import { spider } from './rules.ts';
import { garden } from './screen/garden.ts';
import { GRADES } from './grades.ts';
import { WINNABLE_DEALS } from './winnable-deals.ts';

export const game: Game<SpiderPosition> = {
  ...gameOf(spider, garden(4)),
  winnableDeals: WINNABLE_DEALS,
  grades: GRADES,
};
