/** The pictures of the rules pages. */
import { centreOf, rect, type Point, type Rect } from 'lowrez-patience/machine';
import { t, type Illustration, type Pen } from 'lowrez-patience/toolkit';
import { ABSORBED, type Ray } from './box.ts';
import { ball, drawResult } from './screen/art.ts';

const PITCH = 13;
const SKETCH = { width: 4 * PITCH + 1, height: 3 * PITCH + 1, gap: 4 };

/** Four cells by three, numbered in reading order. The ray comes in on the left, and its path ends in an arrow. */
const SKETCHES = [
  { atoms: [7], path: [4, 6] },
  { atoms: [11], path: [4, 6, 2] },
  { atoms: [3, 11], path: [4, 6, 4] },
];

function drawSketch(pen: Pen, area: Rect, { atoms, path }: (typeof SKETCHES)[number]): void {
  const { surface, paints } = pen;
  const cell = (index: number): Rect =>
    rect(area.x + (index % 4) * PITCH, area.y + (index >> 2) * PITCH, PITCH + 1, PITCH + 1);
  surface.fill(area, paints.black);
  for (let index = 0; index < 12; index++) surface.outline(cell(index), paints.fourColours ? paints.cyan : paints.blue);
  for (const atom of atoms) pen.centred(ball(paints, 'atom', 4), cell(atom));
  const points = path.map((index) => centreOf(cell(index)));
  // A ray that comes back is drawn a little lower, so that both ways show.
  if (path[0] === path.at(-1))
    points.splice(
      2,
      1,
      ...points
        .slice(0, 2)
        .reverse()
        .map(({ x, y }) => ({ x, y: y + 4 })),
    );
  else if (path.length === 2) points[1] = { ...points[1], x: points[1].x + 7 };
  const line = (from: Point, to: Point): void =>
    surface.line(from.x, from.y, to.x, to.y, paints.fourColours ? paints.white : paints.yellow);
  [{ ...points[0], x: area.x }, ...points].reduce((from, to) => (line(from, to), to));
  const [last, tip] = points.slice(-2);
  const [across, down] = [Math.sign(tip.x - last.x), Math.sign(tip.y - last.y)];
  for (const side of [-2, 2]) line(tip, { x: tip.x - 2 * across + side * down, y: tip.y - 2 * down + side * across });
}

export const RAYS_PICTURE: Illustration = {
  label: t('Three rays: one is absorbed, one turns away from an atom, and one comes back from between two.'),
  width: 3 * SKETCH.width + 2 * SKETCH.gap,
  height: SKETCH.height,
  draw: (pen, { x, y }) =>
    SKETCHES.forEach((sketch, index) =>
      drawSketch(pen, rect(x + index * (SKETCH.width + SKETCH.gap), y, SKETCH.width, SKETCH.height), sketch),
    ),
};

const PORT = 17;
const JOINED: Ray = { port: 3, exit: 4 };
const RESULTS: readonly Ray[] = [{ port: 1, exit: ABSORBED }, { port: 2, exit: 2 }, JOINED, JOINED];

export const PORTS_PICTURE: Illustration = {
  label: t('Four ports: a cross, a bent arrow, and two with the letter A.'),
  width: RESULTS.length * PORT,
  height: PORT,
  draw: (pen, { x, y }) =>
    RESULTS.forEach((ray, index) => drawResult(pen, rect(x + index * PORT, y, PORT, PORT), RESULTS, ray)),
};
