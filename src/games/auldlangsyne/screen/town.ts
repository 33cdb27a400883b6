/** Edinburgh on the last night of the year: the castle on its rock, the roofs, and a clock tower. */
import { rect, type Point } from '../../../../emu/video/geometry.ts';
import { blend, noise, type Canvas } from '../../../ui/art/brush.ts';
import { forMachine } from '../../../ui/paints.ts';
import { drawClockFace } from './clock.ts';

export const TOWER_CLOCK_RADIUS = 21;

/** The left end, the width and the height of each of the castle's buildings, from the back. */
const KEEPS = [
  [18, 30, 27],
  [52, 13, 40],
  [63, 28, 24],
  [6, 13, 20],
  [88, 16, 16],
  [0, 112, 9],
];

/** `at` is the left end of its walls, at their foot. */
export function drawCastle(canvas: Canvas, at: Point, foot: number): void {
  const [stone, rock, lamp] = forMachine(
    canvas.paints,
    ['dooos', 'kkfdd', 'y'],
    ['roooy', 'kkkdd', 'y'],
    ['mrrrr', 'kkkbb', 'w'],
  );
  canvas.shade(rect(at.x - 50, at.y, 212, foot - at.y), (x, y) => {
    const down = y - at.y;
    if (Math.abs(x - at.x - 56) > 57 + down * 0.8 + 4 * noise(y >> 2)) return '.';
    const crag = noise((x + (y >> 1)) >> 2, (y + 7 * noise(x >> 2)) >> 3);
    return blend(rock, 0.5 + crag * 0.6 - down / 50, x, y);
  });
  for (const [left, width, height] of KEEPS)
    canvas.shade(rect(at.x + left, at.y - height, width, height), (x, y) => {
      const [across, down] = [x - at.x - left, y - at.y + height];
      if (down < 2 && across % 5 > 2) return '.';
      if (across === width - 1 || down === 4) return 'k';
      const isWindow = height > 9 && across % 6 > 3 && across < width - 3 && down > 6 && down % 7 < 3;
      return isWindow
        ? noise(across >> 1, (down / 7) | 0) > 0.3
          ? lamp
          : 'k'
        : blend(stone, down / height - (across / width) * 0.3 + 0.2, x, y);
    });
  canvas.stamp(
    'ww#####w w#w###w# w##w#w## w###w### w##w#w## w#w###w# ww#####w w....... w....... w.......',
    at.x + 57,
    at.y - 50,
    canvas.paints.fourColours ? '#c' : '#a',
  );
}

/** Gables with snow on them, down to `foot`. */
export function drawRoofs(canvas: Canvas, foot: number): void {
  const [wall, lamp, snow] = forMachine(canvas.paints, 'fyc', 'kyw', 'krc');
  for (let left = -6, house = 0; left < canvas.width; left += 21, house++) {
    const top = foot - 26 - Math.floor(noise(house, 5) * 14);
    canvas.stamp('k.k kkk kkk kkk kkk kkk', left + 15, top + 1);
    canvas.shade(rect(left, top, 21, foot - top), (x, y) => {
      const [across, down] = [x - left, y - top];
      const underRoof = down - Math.abs(across - 10);
      if (underRoof < 0) return '.';
      if (underRoof < 2) return snow;
      if (underRoof < 4 || across === 0) return 'k';
      const isWindow = down > 11 && down % 7 > 3 && across % 6 > 2 && across < 18;
      return isWindow ? (noise(house * 4 + Math.floor(across / 6), Math.floor(down / 7)) > 0.35 ? lamp : 'k') : wall;
    });
  }
}

export function drawTower(canvas: Canvas, centre: Point, foot: number): void {
  const [stone, lead, lamp] = forMachine(
    canvas.paints,
    ['soooddk', 'cabffk', 'y'],
    ['wllldd', 'cffbk', 'y'],
    ['wccbbk', 'wrrmk', 'r'],
  );
  const part = (x: number, top: number, bottom: number, ramp: string, halfAt: (down: number) => number): void =>
    canvas.shade(rect(x - 32, top, 65, bottom - top), (column, y) => {
      const [across, half] = [column - x, halfAt(y - top)];
      if (Math.abs(across) > half + 1) return '.';
      const isJoint = ramp === stone && y % 6 === 0 && (column + y * 2) % 12 < 8;
      return Math.abs(across) > half || y === bottom - 1
        ? 'k'
        : blend(ramp, 0.42 + across / (half + 1) / 2.6 + (isJoint ? 0.3 : 0), column, y);
    });
  const { x, y } = centre;
  part(x, y, foot, stone, () => 20);
  part(x, y - 56, y - 26, lead, (down) => (down < 8 ? 0.5 : down < 15 ? 3.5 : 4 + Math.sqrt(down - 15) * 3.6));
  part(x, y - 25, y + 26, stone, () => 24);
  for (const top of [y - 28, y + 24]) part(x, top, top + 5, stone, () => 27);
  for (const side of [-25, 25]) part(x + side, y - 42, y - 27, lead, (down) => down / 4);
  for (let top = y + 36; top < foot - 14; top += 22)
    for (const side of [-11, 6])
      canvas.stamp(`..k.. .k#k. ${'k###k '.repeat(4)}kkkkk ${'k###k '.repeat(5)}kkkkk`, x + side, top, `#${lamp}`);
  drawClockFace(canvas, centre, TOWER_CLOCK_RADIUS, true);
}
