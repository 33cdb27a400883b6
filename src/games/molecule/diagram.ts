import { ABSORBED, ACROSS, isJoined, letterOf, PORTS, rayAt, squareOfCell, squareOfPort, CELLS } from './box.ts';
import type { MoleculePosition, Round } from './rules.ts';

/** The box as text. Its atoms show only in `last`, the round that ended the game. */
export function diagram(position: MoleculePosition, last?: Round): string[] {
  const { rays, marks, atoms } = last ?? position;
  const squares = Array<string>(ACROSS * ACROSS).fill('');
  for (const cell of CELLS) {
    squares[squareOfCell(cell)] = last?.atoms.includes(cell) ? '*' : marks.includes(cell) ? 'o' : '.';
  }
  for (const port of PORTS) {
    const ray = rayAt(rays, port);
    const result = ray && (isJoined(ray) ? letterOf(rays, ray) : ray.exit === ABSORBED ? 'x' : 'r');
    squares[squareOfPort(port)] = result ?? String(port);
  }
  const rows = Array.from({ length: ACROSS }, (_, row) => squares.slice(row * ACROSS, (row + 1) * ACROSS));
  return [
    `${atoms.length} atoms, levels solved: ${position.level - 1}, lives: ${position.lives}`,
    ...rows.map((row) => row.reduce((line, square) => line + square.padStart(3), '').trimEnd()),
  ];
}
