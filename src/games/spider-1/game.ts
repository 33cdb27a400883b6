import type { Game } from 'lowrez-patience/toolkit';
import { gameOf } from '../spider/game-of.ts';
import type { SpiderPosition } from '../spider/position.ts';
import { spider1 } from '../spider/rules.ts';
import { FAIR_DEALS } from './fair-deals.ts';

export const game: Game<SpiderPosition> = { ...gameOf(spider1), fairDeals: FAIR_DEALS };
