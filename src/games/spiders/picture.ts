import { drawLeaningCard, KING, makeCard } from 'lowrez-patience/cards';
import { rect, type Point, type Rasters, type Size, type Sprite } from 'lowrez-patience/machine';
import {
  blend,
  cached,
  Canvas,
  drawSky,
  forMachine,
  gradient,
  raisedWord,
  shadedRasters,
  type Paints,
} from 'lowrez-patience/toolkit';
import { lettering, pointsAlong, type Penning } from '../spider/art/strokes.ts';
import { drawSpider, drawWeb } from './creature.ts';

/** Black letter, with a broad nib. */
const NAME: readonly Penning[] = [
  {
    nib: [4, -4, 3],
    paths: [
      '29,6 ~25,11 20,7 ~14,3 8,8 ~2,13 5,17 ~8,21 17,22 ~29,23 28,30 ~27,37 18,41 ~12,36 6,36 ~3,36 0,40',
      '38,19 41,16 44,20 44,51',
      '44,21 52,16 58,20 58,36 52,41 40,37',
      '67,19 70,16 73,20 73,37 76,41 79,38',
      '72,7 74,9',
      '94,17 88,21 88,36 95,41 102,36 102,19 89,6',
      '113,30 126,23 121,16 113,21 113,36 119,41 127,36',
      '135,19 138,16 141,20 141,37 144,41 147,38',
      '141,22 149,16 154,20 157,17',
    ],
  },
];

/** Ramps, in paint letters. */
const COLOUR = {
  sky: 'kkbbbpp',
  halo: 'a.',
  moon: 'wwwy',
  silkOnMoon: 'l',
  hide: 'wapbkkk',
  hills: 'bk',
  grass: 'eg',
  cap: 'yrrrm',
  stalk: 'wwl',
  word: { face: 'wwcca', glint: 'w', side: 'pbb' },
};

const FOUR_COLOUR: typeof COLOUR = {
  sky: 'kkkkkkr',
  halo: 'c.',
  moon: 'ww',
  silkOnMoon: 'c',
  hide: 'wckkkk',
  hills: 'kk',
  grass: 'cc',
  cap: 'wrrrk',
  stalk: 'wwc',
  word: { face: 'wwwwc', glint: 'w', side: 'krr' },
};

type Scheme = typeof COLOUR;

interface Staging extends Size {
  /** Below this it is dark, for the credits. */
  readonly foot: number;
  readonly moon: Point;
  /** The thread on which a run of cards hangs. */
  readonly garland: string;
  readonly cards: number;
  readonly toadstools: readonly (readonly [x: number, size: number])[];
  readonly wordScale: number;
}

// prettier-ignore
const WIDE: Staging = {
  width: 320, height: 200, foot: 164, moon: { x: 256, y: 74 }, garland: '-4,66 ~90,104 206,86', cards: 6,
  toadstools: [[12, 11], [32, 7], [286, 9], [305, 14]], wordScale: 1.2,
};
// prettier-ignore
const UPRIGHT: Staging = {
  width: 200, height: 320, foot: 264, moon: { x: 100, y: 120 }, garland: '-4,170 ~100,214 204,170', cards: 6,
  toadstools: [[14, 13], [36, 7], [166, 7], [186, 11]], wordScale: 1.15,
};

/** The wide sky's colours on the ST, by scanline. */
const NIGHT = { 0: 0x001, 32: 0x003, 64: 0x114, 96: 0x315, 120: 0x524, 140: 0x734, 146: 0x734, 147: 0x000 };

const MOON_RADIUS = 54;
const SPADES = 3;

function drawGarland(canvas: Canvas, { garland, cards }: Staging): void {
  const thread = pointsAlong(garland);
  for (const { x, y } of thread) canvas.plot(x, y, canvas.paints.white);
  for (let index = cards - 1; index >= 0; index--) {
    const at = thread.findIndex(({ x }) => x >= 20 + index * 32);
    const { x, y } = thread[at];
    const slope = (thread[at + 12].y - thread[at - 12].y) / (thread[at + 12].x - thread[at - 12].x) / 2;
    drawLeaningCard(canvas, makeCard(KING - index, SPADES), { x: x - Math.round(slope * 20), y: y + 22 }, slope);
    canvas.stamp('.k. krk krk krk .k.', x - 1, y - 2);
  }
}

function drawToadstool(canvas: Canvas, x: number, ground: number, size: number, { cap, stalk }: Scheme): void {
  const rim = ground - size - 4;
  const half = Math.ceil(size / 4) + 1;
  canvas.shade(rect(x - half, rim, 2 * half + 1, size + 4), (across, down) =>
    Math.abs(across - x) === half ? 'k' : blend(stalk, (across - x + half) / (2 * half), across, down),
  );
  canvas.oval({ x, y: rim }, size + 1, size, (across, down, reach) => {
    if (down > rim + 1) return '.';
    if (reach > 0.9 || down > rim) return 'k';
    const isSpot = (across + (Math.floor(down / 4) % 2) * 3) % 7 < 2 && down % 4 < 2;
    return isSpot ? 'w' : blend(cap, Math.hypot(across - x + size / 2, down - rim + size) / size / 1.6, across, down);
  });
}

function drawMeadow(canvas: Canvas, { width, foot, toadstools }: Staging, scheme: Scheme): void {
  canvas.shade(rect(0, foot - 40, width, 40), (x, y) => {
    const firs = foot - 30 + 4 * Math.sin(x / 37) + 2 * Math.abs((x % 9) - 4) + ((Math.floor(x / 9) * 7) % 5);
    return y < firs ? '.' : blend(scheme.hills, 0.7 + (y - foot + 30) / 50, x, y);
  });
  for (const [x, size] of toadstools) drawToadstool(canvas, x, foot - 3, size, scheme);
  for (let x = 1; x < width; x += 3) {
    const [height, lean] = [4 + ((x * x) % 11), ((x * 5) % 9) - 4];
    const ink = canvas.paints.legend[scheme.grass[x % 4 === 0 ? 0 : 1]] ?? 0;
    for (const point of pointsAlong(`${x},${foot} ~${x},${foot - height} ${x + lean},${foot - height}`))
      canvas.plot(point.x, point.y, ink);
  }
  canvas.shade(rect(0, foot - 6, width, 6), (x, y) => blend('.k', (y - foot + 7) / 7, x, y));
}

const schemeOf = (paints: Paints): Scheme => (paints.fourColours ? FOUR_COLOUR : COLOUR);

/** A spider before the moon, with a run of spades hung out on her thread. */
function draw(paints: Paints, staging: Staging): Sprite {
  const { width, height, foot, moon, wordScale } = staging;
  const scheme = schemeOf(paints);
  const canvas = new Canvas(paints, width, height);
  canvas.clear(paints.black);
  canvas.clipped(rect(0, 0, width, foot), () => {
    drawSky(
      canvas,
      staging === WIDE ? forMachine(paints, 'f', scheme.sky, scheme.sky) : scheme.sky,
      foot - 10,
      foot - 60,
    );
    canvas.oval(moon, MOON_RADIUS + 12, MOON_RADIUS + 12, (x, y, reach) => blend(scheme.halo, reach * 3 - 2, x, y));
    canvas.oval(moon, MOON_RADIUS, MOON_RADIUS, (x, y, reach) => blend(scheme.moon, reach ** 3, x, y));
    drawWeb(canvas, moon, ({ x, y }) => (Math.hypot(x - moon.x, y - moon.y) < MOON_RADIUS ? scheme.silkOnMoon : 'a'));
    drawSpider(canvas, moon, scheme.hide);
    drawMeadow(canvas, staging, scheme);
    drawGarland(canvas, staging);
    canvas.blit(raisedWord(paints, lettering(NAME, wordScale), scheme.word), 4, 1);
  });
  return canvas;
}

export const picture = cached((paints) => draw(paints, WIDE));
export const rasters = (paints: Paints): Rasters | undefined =>
  shadedRasters(paints, (line) => ({ forest: gradient(NIGHT, line) }));
export const uprightPicture = cached((paints) => draw(paints, UPRIGHT));
export const banner = cached((paints) =>
  raisedWord(paints, lettering(NAME, 0.56), { ...schemeOf(paints).word, side: 'k' }),
);
