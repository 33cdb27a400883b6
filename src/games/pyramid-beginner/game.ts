import type { Game } from '../../collection/game.ts';
import { game as standard } from '../pyramid/game.ts';
import { pyramidBeginner, type PyramidPosition } from '../pyramid/rules.ts';
import { FAIR_DEALS } from './fair-deals.ts';
import { GRADES } from './grades.ts';

export const game: Game<PyramidPosition> = {
  ...standard,
  rules: pyramidBeginner,
  fairDeals: FAIR_DEALS,
  grades: GRADES,
};
