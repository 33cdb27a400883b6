/** The three things that atoms do to a ray, each beside the sign that its port gets. */
import { rect, type Rect } from 'lowrez-patience/machine';
import type { Pen } from 'lowrez-patience/toolkit';
import { ball, RETURN, WRONG } from './art.ts';

/** In a square of 17, as runs of x and y: the atoms, the corners of the ray, and the barbs at its end. */
const SKETCHES = [
  { atoms: [13, 8], ray: [0, 8, 9, 8], barbs: [], sign: 'absorbed' },
  { atoms: [13, 13], ray: [0, 8, 7, 8, 7, 0], barbs: [5, 2, 7, 0, 9, 2], sign: 'turned' },
  { atoms: [13, 3, 13, 13], ray: [0, 6, 7, 6, 7, 10, 0, 10], barbs: [2, 8, 0, 10, 2, 12], sign: 'reflected' },
] as const;

export function drawLegend(pen: Pen, plate: Rect): void {
  const { surface, paints } = pen;
  const pitch = Math.floor((plate.width - 6) / SKETCHES.length);
  SKETCHES.forEach(({ atoms, ray, barbs, sign }, index) => {
    const x = plate.x + 3 + index * pitch + ((pitch - 28) >> 1);
    const y = plate.y + ((plate.height - 17) >> 1);
    surface.fill(rect(x - 1, y - 1, 30, 19), paints.black);
    drawSign(pen, rect(x, y + 3, 11, 11), sign);
    for (const run of [ray, barbs] as readonly (readonly number[])[]) {
      for (let at = 0; at + 2 < run.length; at += 2)
        surface.line(x + 11 + run[at], y + run[at + 1], x + 11 + run[at + 2], y + run[at + 3], paints.white);
    }
    for (let at = 0; at < atoms.length; at += 2)
      pen.centred(ball(paints, 'atom', 3), rect(x + 11 + atoms[at], y + atoms[at + 1], 1, 1));
  });
}

function drawSign(pen: Pen, area: Rect, sign: (typeof SKETCHES)[number]['sign']): void {
  const { surface, paints } = pen;
  const joined = paints.fourColours ? paints.cyan : paints.yellow;
  surface.fill(area, sign === 'turned' ? joined : sign === 'absorbed' ? paints.red : paints.white);
  if (sign === 'turned') pen.text('A', area, { font: pen.bold, ink: paints.black, align: 'centre' });
  else pen.icon(sign === 'absorbed' ? WRONG : RETURN, area);
}
