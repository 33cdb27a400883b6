/** The picture on the postcard: the Capitole across its square, where the cross is set in the pavement. */
import { CROSS } from '../../../../../assets/pictures/occitan-cross.ts';
import { NAME } from '../../../../../assets/pictures/toulouse.ts';
import { rect, type Point, type Size } from '../../../../../emu/video/geometry.ts';
import { blend, cached, Canvas } from '../../../../ui/art/brush.ts';
import { raisedWord } from '../../../../ui/art/lettering.ts';
import { forMachine } from '../../../../ui/paints.ts';
import { withMaterials } from './materials.ts';
import { build, drawSaintSernin } from './monuments.ts';
import { drawPosy } from './violets.ts';

export const VIEW: Size = { width: 180, height: 152 };
const DOOR: Point = { x: 90, y: 104 };
const FLOOR = 12;
const TRICOLOUR = 'kbbwwrr kbbwwrr kbbwwrr kbbwwrr k...... k...... k...... k......';
const STROLLER = '.kk. .ss. #### #### #### .##. .kk. .kk.';

/** Three floors of brick and stone, with a window to each bay and a balustrade on top. */
function wallAt(across: number, up: number): string {
  const [column, row] = [Math.abs(across) % 9, up % FLOOR];
  const off = Math.min(column, 9 - column);
  if (up >= 3 * FLOOR) return up === 3 * FLOOR + 3 || across % 2 === 0 ? 'T' : 'D';
  if (row === FLOOR - 1) return 'T';
  if (off < 2 && row > 0 && row < 9 - off) return row === 2 && up > FLOOR ? 'U' : 'G';
  if (off < 2 && row === 9 - off) return 'T';
  if (up < FLOOR) return row % 3 === 2 ? 'T' : 'L';
  return row === FLOOR - 2 ? 'S' : 'L';
}

function drawCapitole(canvas: Canvas): void {
  const eaves = DOOR.y - 3 * FLOOR - 1;
  build(canvas, DOOR, 3 * FLOOR + 4, () => 92, wallAt);
  for (const side of [-1, 1]) {
    const x = DOOR.x + side * 72;
    build(
      canvas,
      { x, y: DOOR.y },
      3 * FLOOR,
      () => 14,
      (across, up) => (Math.abs(across) > 12 ? 'T' : wallAt(across, up)),
    );
    build(
      canvas,
      { x, y: eaves },
      9,
      (up) => 16 * Math.sqrt(1 - (up / 8.6) ** 2),
      (across, up, half) =>
        up === 0 || up > 6 || half - Math.abs(across) < 3 ? 'T' : Math.abs(across) < 3 ? 'U' : 'S',
    );
  }
  // Eight columns of pink marble stand over the door.
  build(
    canvas,
    DOOR,
    3 * FLOOR,
    () => 27,
    (across, up) => {
      const aside = Math.abs(across);
      if (up < FLOOR)
        return aside < 6 && Math.hypot(aside, Math.max(0, up - 5)) < 5 ? 'k' : wallAt(aside < 9 ? 4 : across, up);
      const shaft = (across + 33) % 7;
      if (up > 3 * FLOOR - 4 || (shaft < 4 && up < FLOOR + 2)) return up === 3 * FLOOR - 3 && shaft > 3 ? 'D' : 'T';
      if (shaft < 4) return 'TWWS'[shaft];
      return shaft === 5 && up % FLOOR > 1 && up % FLOOR < 8 ? 'N' : 'D';
    },
  );
  canvas.stamp(TRICOLOUR, DOOR.x, eaves - 21, canvas.paints.fourColours ? 'bc' : '#k');
  build(
    canvas,
    { ...DOOR, y: eaves },
    13,
    (up) => 30 - up * 2.4,
    (across, up, half) => {
      const clock = Math.hypot(across, up - 5);
      if (clock < 3.4) return (across === 0 && up > 4) || (up === 5 && across > 0) ? 'k' : 'T';
      return up < 2 || half - Math.abs(across) < 4 ? 'T' : 'S';
    },
  );
}

function drawSquare(canvas: Canvas): void {
  const [stone, joint, inlay] = forMachine(canvas.paints, ['ls', 'd', 'm'], ['ll', 'd', 'r'], ['ww', 'c', 'r']);
  const middle = { x: DOOR.x, y: DOOR.y + 25 };
  canvas.shade(rect(0, DOOR.y + 1, VIEW.width, VIEW.height), (x, y) => {
    const depth = y - DOOR.y + 40;
    const isJoint = (Math.abs(x - DOOR.x) * 4) % depth < 4 || [41, 45, 50, 57, 66, 78].includes(depth);
    return isJoint ? joint : blend(stone, 0.25, x, y);
  });
  canvas.oval(middle, 46, 22, (_x, _y, reach) => (reach > 0.96 ? 'Y' : inlay));
  const cross = CROSS.trim().split(/\s+/);
  const area = rect(middle.x - 39, middle.y - 19, 80, 40);
  canvas.shade(area, (x, y) => cross[(y - area.y) >> 1][(x - area.x) >> 2]);
  for (const [x, y, coat] of [
    [22, 106, 'b'],
    [28, 107, 'r'],
    [140, 104, 'r'],
    [158, 120, 'b'],
    [164, 121, 'r'],
  ] as const)
    canvas.stamp(STROLLER, x, y, `#${coat}`);
}

export const capitole = cached((paints) => {
  const canvas = new Canvas(withMaterials(paints), VIEW.width, VIEW.height);
  const sky = forMachine(paints, 'baaacc', 'bbbppvy', 'kkkkc');
  canvas.shade(rect(0, 0, VIEW.width, VIEW.height), (x, y) => blend(sky, y / 72, x, y));
  drawSaintSernin(canvas, { x: 158, y: 96 });
  drawCapitole(canvas);
  drawSquare(canvas);
  drawPosy(canvas, { x: 12, y: 144 }, 5);
  canvas.blit(raisedWord(paints, NAME, { face: paints.fourColours ? 'w' : 'wwyy', glint: 'w', side: 'rr' }), 6, 5);
  canvas.outline(rect(0, 0, VIEW.width, VIEW.height), paints.black);
  return canvas;
});
