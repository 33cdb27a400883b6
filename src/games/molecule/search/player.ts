import { t, type Advice } from 'lowrez-patience/toolkit';
import { cellName, gridOf, PORTS, rayAt, trace, type Ray } from '../box.ts';
import { CHECK, rayMove } from '../rules.ts';
import { survey, type Survey } from './survey.ts';

/** All that the screen shows of the molecule in hand. */
export interface MoleculeSight {
  readonly size: number;
  readonly rays: readonly Ray[];
  readonly marks: readonly number[];
}

/** The most molecules on which a ray is judged. */
const SAMPLE = { quick: 128, strong: 2048 };

/** The port whose result has the greatest entropy over these molecules. Undefined if they all behave alike. */
function mostTellingPort({ molecules }: Survey, rays: readonly Ray[]): number | undefined {
  const grids = molecules.map(gridOf);
  let [best, most]: [number | undefined, number] = [undefined, 0];
  for (const port of PORTS) {
    if (rayAt(rays, port)) continue;
    const counts = new Uint32Array(PORTS.length + 1);
    for (const grid of grids) counts[trace(grid, port)]++;
    // Sorted, so that equal splits give exactly equal sums.
    const told = counts.sort().reduce((sum, count) => sum + (count && count * Math.log(grids.length / count)), 0);
    if (told > most) [best, most] = [port, told];
  }
  return best;
}

function adviseRay(port: number, { molecules, stride }: Survey): Advice {
  const reason =
    stride === 1
      ? t('Ray {port} tells the most. {count} molecules still fit.', { port, count: molecules.length })
      : t('Ray {port} tells the most. Many molecules still fit.', { port });
  return { move: rayMove(port), reason };
}

/** Of several right answers, it leads to the one nearest to the player's marks. */
function adviseAnswer({ molecules }: Survey, marks: readonly number[]): Advice {
  const marked = (atoms: readonly number[]): number => atoms.filter((cell) => marks.includes(cell)).length;
  const answer = molecules.reduce((best, atoms) => (marked(atoms) > marked(best) ? atoms : best));
  const evidence = answer.filter((cell) => !marks.includes(cell)).map(cellName);
  const stray = marks.find((cell) => !answer.includes(cell));
  const missing = answer.find((cell) => !marks.includes(cell));
  const cell = stray ?? missing;
  if (cell === undefined) return { move: CHECK, reason: t('The rays settle the answer. Check it.'), evidence };
  const move = cellName(cell);
  const reason =
    cell === stray
      ? t('The rays settle the answer. Lift the mark on {cell}.', { cell: move })
      : t('The rays settle the answer. Mark {cell}.', { cell: move });
  return { move, reason, evidence };
}

export function advise({ size, rays, marks }: MoleculeSight, strong: boolean): Advice {
  // A sample can find a telling ray, but only the whole list can show that there is none.
  for (let limit = strong ? SAMPLE.strong : SAMPLE.quick; ; limit *= 16) {
    const found = survey(size, rays, limit);
    const port = mostTellingPort(found, rays);
    if (port) return adviseRay(port, found);
    if (found.stride === 1) return adviseAnswer(found, marks);
  }
}
