import type { LoadedGame } from '../collection/collection.ts';
import { BUILT_IN } from '../games/built-in.ts';
import { GAME_IDS } from '../games/rulebook.ts';

export const gameOf = (id: string): LoadedGame => BUILT_IN.game(id);
export const GAMES = GAME_IDS.map(gameOf);
