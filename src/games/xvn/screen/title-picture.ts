import { QUINZAINE, XVN } from '../../../../assets/pictures/lettering.ts';
import { CROSS } from '../../../../assets/pictures/occitan-cross.ts';
import { GLASS } from '../../../../assets/pictures/toulouse.ts';
import { rect, type Point, type Rect, type Size } from '../../../../emu/video/geometry.ts';
import type { Rasters } from '../../../../emu/video/rasters.ts';
import { inkAt, type Sprite } from '../../../../emu/video/sprite.ts';
import { drawHand } from '../../../cards/screen/hand.ts';
import { blend, cached, Canvas, SCENE, TITLE_SIZE, UPRIGHT_SCENE, UPRIGHT_TITLE_SIZE } from '../../../ui/art/brush.ts';
import { raisedWord } from '../../../ui/art/lettering.ts';
import { gradient, shadedRasters } from '../../../ui/art/rasters.ts';
import { drawSky } from '../../../ui/art/sky.ts';
import { smallerDrawing } from '../../../ui/art/smaller.ts';
import type { Paints } from '../../../ui/paints.ts';
import { isUpright } from '../../../ui/theme.ts';
import { withMaterials } from './toulouse/materials.ts';
import { drawHouses, drawLaGrave, drawPontNeuf, drawSaintSernin } from './toulouse/monuments.ts';
import { drawPosy } from './toulouse/violets.ts';

interface Staging {
  readonly size: Size;
  readonly scene: Rect;
  readonly word: string;
  readonly wordAt: Point;
  readonly sign: Point;
  readonly sun: Point;
  readonly dome: Point;
  readonly tower: Point;
  readonly flag: Point;
  /** Where the bridge meets the river. */
  readonly water: number;
  readonly bridgeLeft: number;
  readonly hand: Point;
  readonly posy: Point;
  readonly clouds: readonly (readonly [x: number, y: number])[];
}

// prettier-ignore
const WIDE: Staging = {
  size: TITLE_SIZE, scene: SCENE, word: QUINZAINE, wordAt: { x: 6, y: 3 }, sign: { x: 12, y: 60 }, sun: { x: 222, y: 76 },
  dome: { x: 168, y: 104 }, tower: { x: 286, y: 96 }, flag: { x: 102, y: 66 }, water: 134, bridgeLeft: -2,
  hand: { x: 258, y: 137 }, posy: { x: 20, y: 149 }, clouds: [[226, 68], [262, 30], [130, 72]],
};
// prettier-ignore
const UPRIGHT: Staging = {
  size: UPRIGHT_TITLE_SIZE, scene: UPRIGHT_SCENE, word: smallerDrawing(QUINZAINE, 0.82), wordAt: { x: 3, y: 10 },
  sign: { x: 64, y: 62 }, sun: { x: 124, y: 128 }, dome: { x: 36, y: 158 }, tower: { x: 166, y: 152 },
  flag: { x: 64, y: 116 }, water: 190, bridgeLeft: -70, hand: { x: 134, y: 234 }, posy: { x: 32, y: 228 },
  clouds: [[24, 84], [122, 112], [190, 76]],
};

/** Half the width of each arch, from the left bank. */
const SPANS = [10, 12, 15, 19, 22, 19, 13];

function drawSunset(canvas: Canvas, { sun, water, clouds, size }: Staging): void {
  drawSky(canvas, isUpright(size) ? 'bbbppprryy' : 'f', water - 26, 30);
  canvas.oval(sun, 21, 20, (x, y, reach) => blend('wwy', reach ** 2, x, y));
  for (const [x, y] of clouds) {
    canvas.oval({ x, y: y + 1 }, 26, 1, () => 's');
    canvas.oval({ x: x + 3, y }, 24, 1, () => 'p');
    canvas.oval({ x: x + 9, y: y - 2 }, 12, 1, () => 'p');
  }
}

function drawNoon(canvas: Canvas, { water, clouds }: Staging): void {
  canvas.shade(rect(0, 0, canvas.width, water), (x, y) => blend('bbbaaacc', y / (water - 30), x, y));
  for (const [x, y] of clouds) {
    for (const across of [-22, 22, -12, 13, 0]) {
      const radius = 12 - Math.round(Math.abs(across) / 2.8);
      canvas.oval({ x: x + across, y: y + 6 }, radius, radius, (left, top) =>
        top > y + 8 ? '.' : blend('wwc', (top - y + 1) / 10, left, top),
      );
    }
  }
}

function drawNight(canvas: Canvas, { sun, water }: Staging): void {
  drawSky(canvas, 'kkkkkkkkkc', water - 14, water - 60);
  const moon = { x: sun.x, y: sun.y - 10 };
  canvas.oval(moon, 14, 14, (x, y) => (Math.hypot(x - moon.x - 7, y - moon.y + 4) < 13 ? 'k' : 'w'));
}

/** Each machine has its own hour. `river` runs from the far water to the near, and `lit` counts lamps in seven windows. */
const HOURS = {
  st: {
    drawHeavens: drawSunset,
    lit: 3,
    river: 'pbbb',
    ripple: 'a',
    felt: 'egggk',
    rim: 'oom',
    glass: '#k',
    word: { face: 'wwwyyyyy', glint: 'w', side: 'rm' },
    neon: { face: 'wcca', glint: 'w', side: 'b' },
  },
  pc: {
    drawHeavens: drawNoon,
    lit: 0,
    river: 'abbb',
    ripple: 'c',
    felt: 'eggg',
    rim: 'oor',
    glass: '#k',
    word: { face: 'wwwyyyyy', glint: 'w', side: 'rr' },
    neon: { face: 'wyyy', glint: 'w', side: 'r' },
  },
  cga: {
    drawHeavens: drawNight,
    lit: 4,
    river: 'k',
    ripple: 'c',
    felt: 'ccck',
    rim: 'rrk',
    glass: 'lc mr',
    word: { face: 'w', glint: 'w', side: 'kr' },
    neon: { face: 'c', glint: 'w', side: 'k' },
  },
};

type Hour = (typeof HOURS)['st'];

/** The bridge's brick and stone shine in the water, on every other line. */
function drawGaronne(canvas: Canvas, { water, scene }: Staging, { river, ripple }: Hour): void {
  const { legend } = canvas.paints;
  canvas.shade(rect(0, water, canvas.width, scene.height - water), (x, y) => {
    const depth = y - water;
    const sway = Math.round(Math.sin(y * 1.7 + x / 19) * (1 + depth / 12));
    const above = canvas.pixels[(water - 1 - depth) * canvas.width + x + sway];
    const wave = Math.sin(x / (2 + depth / 14) + y * y) + Math.sin(x / 11 + y * 5);
    if (depth < 28 && (depth % 2 === 0 || depth < 8) && wave > depth / 14 - 2.2) {
      if (above === legend.T) return depth < 14 ? 'L' : 'S';
      if (above === inkAt(legend.K ?? 0, x + sway, water - 1 - depth)) return 'S';
    }
    return y % 2 === 1 && wave > 1.45 ? ripple : blend(river, depth / 30, x, y);
  });
}

function drawSign(canvas: Canvas, { x, y }: Point, { neon }: Hour): void {
  const { black } = canvas.paints;
  for (const across of [4, 22, 36, 52, 69]) canvas.fill(rect(x + across, y + 22, 1, 18), black);
  canvas.fill(rect(x + 2, y + 27, 70, 1), black);
  canvas.blit(raisedWord(canvas.paints, XVN, neon), x, y);
}

function drawFlag(canvas: Canvas, { x, y }: Point): void {
  const cloth = new Canvas(canvas.paints, 30, 24);
  cloth.clear(canvas.paints.red);
  cloth.outline(rect(0, 0, 30, 24), canvas.paints.black);
  cloth.stamp(CROSS, 5, 2);
  canvas.fill(rect(x - 1, y - 2, 3, 44), canvas.paints.black);
  canvas.fill(rect(x, y - 1, 1, 43), canvas.paints.white);
  for (let along = 0; along < cloth.width; along++)
    canvas.blit(
      cloth.grab(rect(along, 0, 1, 24)),
      x + 1 + along,
      y + (along < 3 ? 1 : along > 25 ? (along - 24) >> 1 : 0),
    );
}

function drawTable(canvas: Canvas, { hand, posy }: Staging, { felt, rim, glass }: Hour): void {
  const [centre, half] = isUpright(canvas) ? [{ x: 100, y: hand.y + 30 }, 130] : [{ x: hand.x, y: hand.y + 30 }, 91];
  canvas.oval(centre, half, 25, () => 'k');
  canvas.oval(centre, half - 2, 24, (x, y, reach) => blend(rim, (1 - reach) * 10, x, y));
  canvas.oval(centre, half - 9, 20, (x, y, reach) => blend(felt, reach * 0.9, x, y));
  canvas.stamp(GLASS, hand.x - 68, hand.y + 4, glass);
  canvas.oval({ x: posy.x, y: posy.y + 16 }, 10, 13, (x, y, reach) =>
    reach > 0.9 ? 'k' : blend('TTU', (x - posy.x + 8) / 16, x, y),
  );
  drawPosy(canvas, posy, 7);
}

/** A card table on the bank of the Garonne, before the Pont Neuf, the dome of La Grave and Saint-Sernin. */
function draw(paints: Paints, staging: Staging): Sprite {
  const { size, scene, water, wordAt } = staging;
  const hour = HOURS[paints.palette.machine];
  const hasRasters = hour === HOURS.st && staging === WIDE;
  const canvas = new Canvas(withMaterials(paints, hasRasters ? ['Md', 'Kd', 'Js'] : []), size.width, size.height);
  canvas.clear(paints.black);
  canvas.clipped(scene, () => {
    hour.drawHeavens(canvas, staging);
    drawSaintSernin(canvas, staging.tower);
    drawLaGrave(canvas, staging.dome);
    if (staging === WIDE) drawSign(canvas, staging.sign, hour);
    else canvas.blit(raisedWord(paints, XVN, hour.neon), staging.sign.x, staging.sign.y);
    drawFlag(canvas, staging.flag);
    drawHouses(canvas, water - 18, 7, hour.lit);
    drawPontNeuf(canvas, staging.bridgeLeft, water, SPANS);
    drawGaronne(canvas, staging, hour);
    drawTable(canvas, staging, hour);
    canvas.shade(rect(0, scene.height - 6, size.width, 6), (x, y) => blend('.k', (y - scene.height + 7) / 7, x, y));
    const table = new Canvas(paints, size.width, size.height);
    drawHand(table, [2, 2, 2, 2, 2], staging.hand, 19, 0.0625);
    canvas.blit(table, 0, 0);
    canvas.blit(raisedWord(paints, staging.word, hour.word), wordAt.x, wordAt.y);
  });
  return canvas;
}

export const xvnTitle = cached((paints) => draw(paints, WIDE));

const DUSK = { 0: 0x002, 20: 0x104, 40: 0x315, 56: 0x525, 70: 0x734, 84: 0x752, 100: 0x773, 107: 0x773, 108: 0x000 };

/** The sky is the border's paint, so the dusk fills the monitor. Slate becomes the pink of the brick. */
export const xvnRasters = (paints: Paints): Rasters | undefined =>
  shadedRasters(paints, (line) => ({ forest: gradient(DUSK, line), slate: 0x632 }));

export const uprightXvnTitle = cached((paints) => draw(paints, UPRIGHT));
