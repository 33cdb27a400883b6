import { cellName, CELLS, portThatDiffers } from '../../../src/games/molecule/box.ts';
import type { Round } from '../../../src/games/molecule/rules.ts';

export const answer = ({ atoms }: Round) => [...atoms.map(cellName), 'check'];

export function wrongAnswer({ atoms }: Round) {
  const others = CELLS.filter((cell) => !atoms.includes(cell)).map((cell) => [cell, ...atoms.slice(1)]);
  return [...others.find((marks) => portThatDiffers(atoms, marks))!.map(cellName), 'check'];
}

/** The rules for a ray, written out again with plain coordinates. 0 is an absorbed ray. */
export function exitByTheBook(atoms: readonly number[], port: number) {
  const isInside = (x: number, y: number) => x >= 0 && x < 8 && y >= 0 && y < 8;
  const hasAtom = (x: number, y: number) => isInside(x, y) && atoms.includes(8 * y + x);
  let [x, y, across, down] = [
    [-1, port - 1, 1, 0],
    [port - 9, 8, 0, -1],
    [8, 24 - port, -1, 0],
    [32 - port, -1, 0, 1],
  ][(port - 1) >> 3];
  do {
    if (hasAtom(x + across, y + down)) return 0;
    const left = hasAtom(x + across + down, y + down - across);
    const right = hasAtom(x + across - down, y + down + across);
    if (left && right) [across, down] = [-across, -down];
    else if (left) [across, down] = [-down, across];
    else if (right) [across, down] = [down, -across];
    else [x, y] = [x + across, y + down];
  } while (isInside(x, y));
  return x < 0 ? y + 1 : y > 7 ? x + 9 : x > 7 ? 24 - y : 32 - x;
}
