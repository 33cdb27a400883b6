import type { Engine, Move } from 'lowrez-patience/toolkit';
import { CLOSED, flagMove, MINE, opened, rules, type Field, type Sight } from './rules.ts';
import { advise } from './search/player.ts';
import { someSafeCells } from './search/risks.ts';

export const engine = {
  rules,
  advise,
  see: ({ grid, mineCount, shown, flags, last }) => ({ grid, mineCount, shown, flags, last }),

  /** Zeros come first, since they open other cells for nothing. */
  solve(start) {
    const { grid, hidden } = start;
    const safe = grid.cells.filter((cell) => hidden[cell] !== MINE);
    const moves: Move[] = [];
    let field = start;
    for (const cell of safe.sort((first, second) => Math.sign(hidden[first]) - Math.sign(hidden[second]))) {
      if (field.shown[cell] !== CLOSED) continue;
      if (field.flags[cell]) moves.push(flagMove(grid.names[cell]));
      moves.push(grid.names[cell]);
      field = opened(field, [cell]);
    }
    return { verdict: 'winnable', moves };
  },

  /** Opening a safe cell never makes another unsure, so the order does not matter. */
  isFair(start) {
    for (let field = start; !rules.isWon(field);) {
      const safe = someSafeCells(field);
      if (safe.length === 0) return false;
      field = opened(field, safe);
    }
    return true;
  },
} satisfies Engine<Field, Sight>;
