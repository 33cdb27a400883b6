import { auldLangSyneGame } from './auldlangsyne/game.ts';
import type { Game } from './game.ts';
import { monteCarloGame } from './montecarlo/game.ts';
import { pokerGame } from './poker/game.ts';
import { pyramidBeginnerGame, pyramidGame } from './pyramid/game.ts';
import { rulesOf } from './rulebook.ts';
import { soliTreeGame } from './solitree/game.ts';
import { xvnGame } from './xvn/game.ts';

export const GAMES: readonly Game[] = [
  pokerGame,
  monteCarloGame,
  pyramidGame,
  pyramidBeginnerGame,
  soliTreeGame,
  auldLangSyneGame,
  xvnGame,
];

export function gameOf(id: string): Game {
  const rules = rulesOf(id);
  const game = GAMES.find((candidate) => candidate.rules === rules);
  if (!game) throw new Error(`${id} has rules, but is missing from the list of games.`);
  return game;
}
