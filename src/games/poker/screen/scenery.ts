/** The card room of a riverboat: wine-red baize printed with the ship's wheel, in mahogany and brass. */
import { centreOf, inset, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import type { Scenery } from '../../../collection/scenery.ts';
import { blend, cached, Canvas } from '../../../ui/art/brush.ts';
import { forMachine, type Paints } from '../../../ui/paints.ts';
import type { Pen } from '../../../ui/pen.ts';
import { isUpright } from '../../../ui/theme.ts';
import type { Ink } from '../../../../emu/video/sprite.ts';
import { drawRail, drawWood } from '../../shared/screen/furniture.ts';
import { gridCell } from '../../shared/screen/grid-view.ts';

export const GRID_LEFT = 3;
const STACK = { chips: 5, pitch: 10, height: 11 };

const lineInk = (paints: Paints): Ink => forMachine(paints, paints.ochre, paints.ochre, paints.cyan);

/** Its spokes lie along the middle row, the middle column and both diagonals, which run to `corner`. */
function drawWheel(canvas: Canvas, centre: Point, corner: Point, radius: number): void {
  const [lit, body, stud, groove] = forMachine(canvas.paints, 'rmyk', 'nryk', 'rmwk');
  const diagonal = Math.hypot(corner.x, corner.y);
  const polar = (x: number, y: number): [reach: number, offSpoke: number] => {
    const [across, down] = [Math.abs(x - centre.x + 0.5), Math.abs(y - centre.y + 0.5)];
    const offDiagonal = Math.abs(across * corner.y - down * corner.x) / diagonal;
    return [Math.hypot(across, down) / radius, Math.min(across, down, offDiagonal) / radius];
  };
  const isWheel = (x: number, y: number): boolean => {
    const [reach, offSpoke] = polar(x, y);
    const turned = reach < 0.8 ? 0.036 + 0.016 * Math.sin(reach * 19) : 0.07 * Math.sin((reach - 0.93) * 8.5) ** 0.5;
    return reach < 0.17 || (reach > 0.72 && reach < 0.94) || offSpoke < turned;
  };
  canvas.shade(inset(rect(centre.x, centre.y, 0, 0), -Math.ceil(radius * 1.32)), (x, y) => {
    const [reach, offSpoke] = polar(x, y);
    if (reach > 1.32) return '.';
    if (!isWheel(x, y)) return isWheel(x - 1, y - 1) || isWheel(x - 2, y - 2) || isWheel(x + 1, y + 1) ? 'k' : '.';
    if (!isWheel(x - 1, y - 1)) return lit;
    if (!isWheel(x + 1, y + 1)) return groove;
    if (Math.hypot(reach - 0.83, offSpoke) < 0.03) return stud;
    return [0.1, 0.77, 0.89].some((ring) => Math.abs(reach - ring) * radius < 0.5) ? groove : body;
  });
}

export const scenery: Scenery = {
  shades: { forest: 0x201, maroon: 0x411, slate: 0x310 },
  roles: (paints) => ({
    feltPlain: paints.black,
    feltLine: lineInk(paints),
    feltText: forMachine(paints, paints.white, paints.yellow, paints.cyan),
    plate: forMachine(paints, paints.forest, paints.black, paints.black),
  }),
  ground(canvas, bounds) {
    const { paints } = canvas;
    const upright = isUpright(canvas);
    const cells = Array.from({ length: 25 }, (_, cell) => gridCell(bounds, GRID_LEFT, cell));
    const [centre, last] = [centreOf(cells[12]), centreOf(cells[24])];
    const baize = upright ? rect(0, bounds.y, 200, 235) : rect(0, bounds.y, 152, bounds.height);
    drawWood(canvas, bounds);
    const [ramp, lamp] = forMachine<[string, number]>(paints, ['fffk', 150], ['rkk', 0], ['k', 0]);
    canvas.shade(baize, (x, y) => {
      const reach = Math.hypot(x - centre.x, y - centre.y);
      return blend(ramp, lamp ? reach / lamp : reach > 92 ? 0.375 : 0.25, x, y);
    });
    drawWheel(canvas, centre, { x: last.x - centre.x, y: last.y - centre.y }, upright ? 74 : 57);
    for (const cell of cells) for (const margin of [-1, 1]) canvas.outline(inset(cell, margin), paints.black);
    for (const cell of cells) canvas.outline(cell, lineInk(paints));
    drawRail(canvas, upright ? rect(0, baize.y + 234, 200, 5) : rect(151, baize.y, 5, baize.height));
    if (upright) return;
    const tray = rect(157, bounds.y + 1, 73, 52);
    canvas.fill(tray, forMachine(paints, paints.forest, paints.black, paints.black));
    canvas.outline(tray, forMachine(paints, paints.black, paints.red, paints.red));
    const trough = forMachine(paints, 'kkkfmmmfkd', 'kkkkrrkkko', 'kkkkkkkkkr');
    canvas.shade(rect(158, bounds.y + 177, 159, 11), (x) => trough[(x - 158) % STACK.pitch]);
  },
};

const chips = cached((paints) => {
  const colours = forMachine(paints, 'rage', 'nagv', 'rcrc');
  const rack = new Canvas(paints, 16 * STACK.pitch, STACK.height);
  rack.shade(rect(0, 1, rack.width, 10), (x, y) => {
    const across = x % STACK.pitch;
    if (across === 9 || y % 2 === 0) return '.';
    return (across + y) % 4 === 0 ? 'w' : colours[Math.floor(x / (4 * STACK.pitch))];
  });
  return rack;
});

/** A chip for each point, in a rack that is full at a winning score. */
export function drawRack({ surface, paints }: Pen, bounds: Rect, points: number): void {
  const [x, y] = [bounds.x + 158, bounds.y + 177];
  const full = Math.floor(points / STACK.chips) * STACK.pitch;
  const odd = 2 * (points % STACK.chips);
  for (const part of [rect(x, y, full, STACK.height), rect(x + full, y + STACK.height - odd, STACK.pitch, odd)])
    surface.clipped(part, () => surface.blit(chips(paints), x, y));
}
