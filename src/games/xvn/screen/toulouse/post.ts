/** What the post adds to the card. */
import { CROSS } from '../../../../../assets/pictures/occitan-cross.ts';
import { LEAF, VIOLET } from '../../../../../assets/pictures/toulouse.ts';
import { inset, rect, type Point } from '../../../../../emu/video/geometry.ts';
import type { Ink } from '../../../../../emu/video/sprite.ts';
import type { Surface } from '../../../../../emu/video/surface.ts';
import { blend, cached, Canvas } from '../../../../ui/art/brush.ts';
import { forMachine } from '../../../../ui/paints.ts';
import { NARROW } from '../../../../ui/pen.ts';
import { withMaterials } from './materials.ts';

export const STAMP = rect(0, 0, 41, 49);

/** Three violets, for fifteen francs. */
export const stamp = cached((paints) => {
  const canvas = new Canvas(withMaterials(paints), STAMP.width, STAMP.height);
  const [edge, ground] = forMachine(paints, ['d', 'wyy'], ['d', 'wyy'], ['k', 'cck']);
  canvas.shade(STAMP, (x, y) => {
    const [across, down] = [Math.min(x, STAMP.width - 1 - x), Math.min(y, STAMP.height - 1 - y)];
    const tooth = (across < down ? y : x) % 4;
    return Math.min(across, down) === Number(tooth > 1) ? edge : Math.min(across, down) > 0 ? 'w' : '.';
  });
  const picture = inset(STAMP, 4);
  canvas.shade(picture, (x, y) => blend(ground, Math.hypot(x - 20, y - 18) / 22, x, y));
  canvas.outline(picture, paints.red);
  const flowers = [
    [6, 12],
    [15, 5],
    [24, 13],
  ];
  for (const [x, y] of flowers) canvas.line(x + 5, y + 8, 20, 35, paints.black);
  for (const x of [7, 21]) canvas.stamp(LEAF, x, 24);
  for (const [x, y] of flowers) canvas.stamp(VIOLET, x, y);
  canvas.fill(rect(4, 36, 33, 9), paints.red);
  canvas.text(NARROW, 'RF', 6, 35, paints.white);
  canvas.text(NARROW, '15', 26, 35, paints.white);
  return canvas;
});

/** The shield of the counts of Toulouse. */
export const arms = cached((paints) => {
  const canvas = new Canvas(withMaterials(paints), 32, 38);
  canvas.shade(rect(0, 0, 32, 38), (x, y) => {
    const within = Math.min(y + 0.5, 16 - Math.abs(x - 15.5) - Math.max(0, y - 20) ** 2 / 19);
    return within < 0 ? '.' : within < 1.4 ? 'k' : 'r';
  });
  canvas.stamp(CROSS, 6, 6);
  return canvas;
});

/** The town, the number of its department, the game's year, and waves that cancel the stamp. */
export function drawPostmark(surface: Surface, { x, y }: Point, ink: Ink): void {
  for (const radius of [26, 24]) surface.circle({ x, y }, radius, ink);
  ['31', 'TOULOUSE', '1995'].forEach((text, line) =>
    surface.text(NARROW, text, x + 1 - (NARROW.measure(text) >> 1), y - 16 + line * 10, ink),
  );
  for (let along = 28; along < 74; along++) {
    for (const down of [0, 4, 8]) surface.plot(x + along, y + down + Math.round(1.4 * Math.sin(along / 2.5)), ink);
  }
}
