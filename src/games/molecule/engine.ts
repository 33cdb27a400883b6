import type { Engine, Move, Solution } from 'lowrez-patience/toolkit';
import { cellName } from './box.ts';
import { CHECK, isOver, molecule, type MoleculePosition } from './rules.ts';
import { advise, type MoleculeSight } from './search/player.ts';

/** Whoever sees the atoms needs no ray, so this line also has the best score. */
function solve(start: MoleculePosition): Solution {
  const moves: Move[] = [];
  let position = start;
  while (!isOver(position)) {
    const { atoms, marks } = position;
    const changes = [
      ...marks.filter((cell) => !atoms.includes(cell)),
      ...atoms.filter((cell) => !marks.includes(cell)),
    ];
    for (const move of [...changes.map(cellName), CHECK]) {
      position = molecule.play(position, move) as MoleculePosition;
      moves.push(move);
    }
  }
  return molecule.isWon(position) ? { verdict: 'winnable', moves } : { verdict: 'unwinnable', moves: [] };
}

export const engine: Required<Omit<Engine<MoleculePosition, MoleculeSight>, 'plan' | 'playCarelessly'>> = {
  rules: molecule,
  solve,
  solveBest: solve,
  see: ({ atoms, rays, marks }) => ({ size: atoms.length, rays, marks }),
  advise,
  // All 32 rays always settle the answer.
  isFair: () => true,
};
