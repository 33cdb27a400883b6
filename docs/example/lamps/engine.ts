import type { Engine, Move } from 'lowrez-patience/toolkit';
import { cellsOf, press, rules, type Board } from './rules.ts';

/** Tries every choice of presses in the top row. Below it, a lamp must be pressed if the one above is lit. */
function shortest(start: Board): Move[] {
  const lines = Array.from({ length: 2 ** start.size }, (_, choice) => {
    let board = start;
    const moves = cellsOf(start).filter((_move, cell) => {
      const isPressed = cell < start.size ? (choice >> cell) & 1 : board.lit[cell - start.size];
      if (isPressed) board = press(board, cell);
      return isPressed;
    });
    return { moves, wins: rules.isWon(board) };
  });
  return lines.filter(({ wins }) => wins).sort((a, b) => a.moves.length - b.moves.length)[0].moves;
}

export const engine: Engine<Board, Board> = {
  rules,
  solve: (board) => ({ verdict: 'winnable', moves: shortest(board) }),
  advise(board) {
    const [move, ...rest] = shortest(board);
    return { move, reason: { en: `This one, then ${rest.length} more.`, fr: `Celle-ci, puis encore ${rest.length}.` } };
  },
};
