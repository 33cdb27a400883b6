/** A roulette table: the cards lie on its numbers, with the wheel and the chips beside them. */
import { centreOf, inset, rect, type Point } from '../../../../emu/video/geometry.ts';
import type { Scenery } from '../../../collection/scenery.ts';
import { blend, type Canvas } from '../../../ui/art/brush.ts';
import { forMachine } from '../../../ui/paints.ts';
import { NARROW } from '../../../ui/pen.ts';
import { isUpright } from '../../../ui/theme.ts';
import { drawChips, drawRail, drawWood } from '../../shared/screen/furniture.ts';
import { gridCell } from '../../shared/screen/grid-view.ts';

export const GRID_LEFT = 4;
const POCKETS = 25;
const TURRET =
  '....kwk.... ....k#k.... .kk.k#k.kk. kw#kk#kk#wk k#########k .kkkw#okkk. ...kw#ok... ..kw##ook.. ..k###ook.. ...kkkkk...';

/** As on a real layout, the colours change step after 10 and after 18. */
const isRed = (number: number): boolean => (number % 2 === 1) !== (number > 10 && number < 19);

function drawRoulette(canvas: Canvas, centre: Point, across: number, down: number): void {
  const { rim, side, gold, cone, zero } = forMachine(
    canvas.paints,
    { rim: 'mdos', side: 'kmdm', gold: 'y', cone: 'mdo', zero: 'e' },
    { rim: 'rooy', side: 'krok', gold: 'y', cone: 'roo', zero: 'e' },
    { rim: 'mrrw', side: 'kmrk', gold: 'w', cone: 'kkc', zero: 'c' },
  );
  const lowered = (drop: number): Point => ({ ...centre, y: centre.y + drop });
  const light = (x: number, y: number): number => 0.5 - (x - centre.x) / across / 3 - (y - centre.y) / down / 5;
  for (let drop = 9; drop >= -1; drop--)
    canvas.oval(lowered(drop), across + 1, down, (x, y, reach) =>
      drop > 6 || drop < 1 || reach > 0.99 ? 'k' : blend(side, light(x, centre.y) * 1.2, x, y),
    );
  canvas.oval(centre, across, down, (x, y, reach) => {
    const turn = 1 + Math.atan2((y - centre.y) / down, (x - centre.x) / across) / (2 * Math.PI);
    const pocket = Math.floor(turn * POCKETS + 9) % POCKETS;
    if (reach > 0.87) return blend(rim, light(x, y), x, y);
    if (reach > 0.82) return 'k';
    if (reach > 0.77 || (reach > 0.43 && reach < 0.48)) return gold;
    if (reach < 0.48) return (turn * 8) % 1 < 0.1 ? 'k' : blend(cone, 2 * light(x, y) - 0.3, x, y);
    if (Math.abs(reach - 0.59) < 0.018) return 'l';
    return pocket === 0 ? zero : 'kr'[pocket % 2];
  });
  canvas.stamp(TURRET, centre.x - 5, centre.y - 8, canvas.paints.fourColours ? '#w oc' : '#y');
  canvas.oval({ x: centre.x + Math.round(across * 0.42), y: centre.y + Math.round(down * 0.52) }, 2, 2, () => 'w');
}

export const scenery: Scenery = {
  shades: { forest: 0x021, green: 0x032, maroon: 0x200, slate: 0x420, lime: 0x353 },
  roles: (paints) => ({
    feltPlain: forMachine(paints, paints.forest, paints.black, paints.black),
    feltLine: forMachine(paints, paints.ochre, paints.green, paints.cyan),
    feltText: forMachine(paints, paints.white, paints.white, paints.cyan),
    plate: forMachine(paints, paints.maroon, paints.black, paints.black),
    ...forMachine(paints, {}, { focus: paints.legend.v }, {}),
  }),
  ground(canvas, bounds) {
    const { paints } = canvas;
    const upright = isUpright(canvas);
    const top = bounds.y;
    canvas.shade(bounds, (x, y) => {
      const dusk = Math.hypot(x - canvas.width * 0.6, y - top - 60) / 210;
      return forMachine(paints, blend('gggff', dusk, x, y), blend('gk', 0.5, x, y), blend('ck', 0.94, x, y));
    });
    const fills = forMachine(paints, 'kr', 'kr', 'kk');
    for (let number = 1; number <= 25; number++) {
      const cell = gridCell(bounds, GRID_LEFT, number - 1);
      const { x, y } = centreOf(cell);
      canvas.outline(inset(cell, -1), paints.black);
      canvas.outline(cell, forMachine(paints, paints.lime, paints.green, paints.cyan));
      canvas.oval({ x, y }, 8, 10, (_x, _y, reach) =>
        paints.fourColours && reach > 0.8 ? (isRed(number) ? 'r' : 'b') : fills[+isRed(number)],
      );
      const ink = paints.fourColours ? paints.cyan : paints.silver;
      canvas.text(NARROW, String(number), x + 1 - (NARROW.measure(String(number)) >> 1), y - 5, ink);
    }
    const [blue, green] = forMachine(paints, 'ap', 'ap', 'cc');
    if (upright) {
      const band = rect(0, top + 235, 200, 74);
      // CGA's backs are dark and patterned, and need a bare ground.
      canvas.fill(band, paints.black);
      if (!paints.fourColours) drawWood(canvas, band);
      if (!paints.fourColours) drawRail(canvas, rect(0, top + 234, 200, 5));
      canvas.fill(rect(45, top + 262, 110, 26), paints.black);
      [...`r${blue}k${green}rk${blue}`].forEach((paint, at) =>
        drawChips(canvas, { x: 55 + 15 * at, y: top + 292 }, 1, paint, 6),
      );
      return;
    }
    // The PC's button is green too, and its captions need a plain ground.
    const mats = [rect(158, top, 77, 62), rect(156, top + 61, 128, 26)];
    for (const mat of mats) canvas.fill(mat, forMachine(paints, paints.forest, paints.black, paints.black));
    canvas.outline(mats[0], forMachine(paints, paints.ochre, paints.green, paints.cyan));
    drawWood(canvas, rect(153, top + 179, 167, 10));
    drawRail(canvas, rect(153, top + 177, 167, 5));
    drawRoulette(canvas, { x: 277, y: top + 27 }, 40, 24);
    drawChips(canvas, { x: 308, y: top + 92 }, 7, 'r');
    drawChips(canvas, { x: 295, y: top + 104 }, 4, blue);
    drawChips(canvas, { x: 307, y: top + 150 }, 9, 'k');
    drawChips(canvas, { x: 295, y: top + 158 }, 5, green);
    drawChips(canvas, { x: 309, y: top + 167 }, 2, 'r');
  },
};
