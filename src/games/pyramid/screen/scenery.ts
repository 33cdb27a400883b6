/** The title's desert, a little later in the dusk, so that the cards are the brightest thing in it. */
import { CAMEL, PALM } from '../../../../assets/pictures/desert.ts';
import { rect } from '../../../../emu/video/geometry.ts';
import type { Scenery } from '../../../collection/scenery.ts';
import { blend, noise } from '../../../ui/art/brush.ts';
import { drawSky } from '../../../ui/art/sky.ts';
import { forMachine } from '../../../ui/paints.ts';
import { isUpright } from '../../../ui/theme.ts';
import { drawDunes, drawStonePyramid } from '../../shared/screen/desert.ts';

const ST = {
  sky: 'kkffffpprroo',
  sun: 'yyso',
  cloud: 'fr',
  stone: 'of',
  ridge: 'o',
  sand: 'oommm',
  lee: 'mffk',
  night: { ridge: 'm', sand: 'mff', lee: 'fk' },
  palm: 'k',
  pool: 'ab',
};
const PC = {
  sky: 'kkkkkbbprrnn',
  sun: 'yyyn',
  cloud: 'bn',
  stone: 'ok',
  ridge: 'n',
  sand: 'ooorr',
  lee: 'rrkk',
  night: { ridge: 'r', sand: 'rkk', lee: 'k' },
  palm: 'k',
  pool: 'ab',
};
const CGA = {
  sky: 'k',
  sun: 'wrr',
  cloud: 'kr',
  stone: 'ck',
  ridge: 'r',
  sand: 'mmkk',
  lee: 'k',
  night: { ridge: 'm', sand: 'k' },
  palm: 'c',
  pool: 'cb',
};
/** Upright, the piles lie on the dunes below this line, which are in darkness. */
const NIGHT_FROM = 200;

/** The sun and the small pyramid lie either side of the cards, and the great one appears as they go. */
const WIDE = { horizon: 106, sun: 82, small: 204, great: 150, palms: [[216, 58]], pool: { x: 196, y: 152 } };
const UPRIGHT = {
  horizon: 140,
  sun: 20,
  small: 180,
  great: 104,
  palms: [
    [150, 92],
    [116, 106],
  ],
  pool: { x: 104, y: 196 },
};

const REEDS = '...#... #..#..# .#.#.#. .#k#k#. ..###.. ..k#k..';
const REED_BEDS = [
  [-44, -6],
  [-38, -9],
  [-14, -12],
  [24, -10],
  [30, -8],
  [37, -4],
];

export const scenery: Scenery = {
  shades: { forest: 0x102, purple: 0x314, maroon: 0x311 },
  roles: (paints) => ({
    feltPlain: paints.black,
    plate: forMachine(paints, paints.forest, paints.black, paints.black),
    feltLine: forMachine(paints, paints.ochre, paints.ochre, paints.cyan),
    feltText: forMachine(paints, paints.white, paints.yellow, paints.white),
  }),
  ground(canvas, bounds) {
    const { paints, width } = canvas;
    const scheme = forMachine(paints, ST, PC, CGA);
    const plan = isUpright(canvas) ? UPRIGHT : WIDE;
    const horizon = bounds.y + plan.horizon;
    canvas.clear(paints.black);
    drawSky(canvas, scheme.sky, horizon, horizon - 50);
    // CGA has no dark red, so its glow is ruled lines that close up towards the horizon.
    if (paints.fourColours)
      for (let up = 2, gap = 2; up < 24; up += Math.floor((gap += 0.3)))
        canvas.fill(rect(0, horizon - up, width, 1), paints.red);
    canvas.oval({ x: plan.sun, y: horizon - 12 }, 22, 21, (x, y, reach) => blend(scheme.sun, reach, x, y));
    for (const [x, up, reach] of [
      [plan.sun + 22, 31, 20],
      [plan.small - 8, 34, 26],
      [plan.small + 12, 39, 14],
    ])
      for (const side of [1, 0])
        canvas.oval({ x, y: horizon - up + side }, reach - 3 * side, 1, () => scheme.cloud[side]);
    drawStonePyramid(canvas, { x: plan.small, y: horizon }, 26, scheme.stone);
    drawStonePyramid(canvas, { x: plan.great, y: horizon }, 48, scheme.stone);
    canvas.fill(rect(0, horizon - 2, width, 8), paints.black);
    for (const x of [-19, 0]) canvas.stamp(CAMEL, plan.sun + x, horizon - 18);
    for (let row = 0, level = horizon + 3; level < canvas.height; level += Math.min(16, 12 + 2 * row++))
      drawDunes(
        canvas,
        level > bounds.y + NIGHT_FROM ? { ...scheme, ...scheme.night } : scheme,
        level,
        Math.min(40, 17 + 8 * row),
        1 + row * 2.6,
      );
    const pool = { x: plan.pool.x, y: bounds.y + plan.pool.y };
    canvas.oval(pool, 56, 11, (x, y, reach) => {
      const inland = reach + 0.13 * Math.sin(x / 6) + 0.1 * Math.sin(x / 15 + y / 2);
      if (inland > 0.78) return inland < 0.86 && y < pool.y ? 'k' : '.';
      return scheme.pool[y % 2 === 0 && noise((x + y * 3) >> 3, y) > 0.55 ? 0 : 1];
    });
    for (const [x, y] of REED_BEDS)
      canvas.stamp(REEDS, pool.x + x, pool.y + y, `#${forMachine(paints, 'g', 'g', 'c')}`);
    for (const [x, y] of plan.palms) canvas.stamp(PALM, x, bounds.y + y, `#${scheme.palm}`);
  },
};
