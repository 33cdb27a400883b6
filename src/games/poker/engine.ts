import type { FullEngine } from '../../engine/engine.ts';
import { CELL_NAMES, poker, type PokerPosition } from './rules.ts';
import { unpackWeights } from './search/packing.ts';
import { Player, type PokerSight } from './search/player.ts';
import { reasonFor } from './search/reasons.ts';
import { solve, solveBest } from './search/solver.ts';
import { LEARNED_WEIGHTS } from './search/weights.ts';

const player = new Player(unpackWeights(LEARNED_WEIGHTS));

export const engine: FullEngine<PokerPosition, PokerSight> = {
  rules: poker,
  solve,
  solveBest,
  see: ({ grid, stock }) => ({ grid, card: stock.at(0) ?? null }),
  advise({ grid, card }, strong) {
    if (card === null) return undefined;
    const cell = player.chooseCell(grid, card, strong);
    return { move: CELL_NAMES[cell], reason: reasonFor(grid, card, cell, player.lineGains) };
  },
};
