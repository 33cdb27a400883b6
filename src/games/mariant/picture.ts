import { rect, type Point, type Size, type Sprite } from 'lowrez-patience/machine';
import { blend, cached, Canvas, raisedWord, type Paints } from 'lowrez-patience/toolkit';
import { lettering, type Penning } from '../spider/art/strokes.ts';
import { drawPalace } from './palace.ts';
import { drawQueen } from './queen.ts';

const letterA = (x: number): string[] => [
  `${x + 1},19 ~${x + 1},13 ${x + 7},13 ~${x + 13},13 ${x + 13},20 ${x + 13},32 ~${x + 13},36 ${x + 16},36`,
  `${x + 12},22 ~${x},24 ${x},31 ~${x},39 ${x + 9},34`,
];

/** Thick stems and hairline serifs, in the manner of the Didots. */
const NAME: readonly Penning[] = [
  {
    nib: [4, 0, 2],
    paths: [
      '5,0 18,35',
      '33,0 33,36',
      ...letterA(47),
      '74,13 74,36',
      '86,14 86,18',
      '99,13 99,36',
      ...letterA(111),
      '138,13 138,36',
      '147,14 ~154,11 154,21 154,36',
      '169,6 169,30 ~169,37 174,36',
    ],
  },
  {
    nib: [0, 0, 2],
    paths: [
      '5,0 5,36',
      '21,35 33,0',
      '0,0 6,0',
      '33,0 42,0',
      '0,36 11,36',
      '28,36 42,36',
      '70,13 75,13',
      '70,36 83,36',
      '78,22 ~81,13 88,13',
      '95,13 100,13',
      '95,36 107,36',
      '134,13 139,13',
      '134,36 146,36',
      '142,21 ~144,14 149,13',
      '151,36 162,36',
      '165,13 180,13',
      '177,36 ~181,35 182,30',
    ],
  },
];

const HEART = '.kkk.kkk. krwrkrrrk krrrrrrrk krrrrrrrk .krrrrrk. ..krrrk.. ...krk... ....k....';

/** Ramps, in paint letters. */
const COLOUR = {
  sky: 'bbaaccw',
  cloud: 'wwc',
  stone: 'yo',
  roof: 'bd',
  glass: 'b',
  lawn: 'eg',
  hedge: 'eggk',
  gravel: 'wy',
  water: 'ca',
  dress: { hair: 'wwld', skin: 'sl', gown: 'srrm', plume: 'wr', swaps: '#k' },
  word: { face: 'wyyyy', glint: 'w', side: 'om' },
};

const FOUR_COLOUR: typeof COLOUR = {
  sky: 'kkkkcc',
  cloud: 'wwc',
  stone: 'wr',
  roof: 'kk',
  glass: 'k',
  lawn: 'ck',
  hedge: 'ckkk',
  gravel: 'ww',
  water: 'cc',
  dress: { hair: 'wwcc', skin: 'wc', gown: 'wrrk', plume: 'rw', swaps: 'ok bc mk lc yw' },
  word: { face: 'wwww', glint: 'w', side: 'rr' },
};

type Scheme = typeof COLOUR;

interface Staging extends Size {
  /** Below this it is dark, for the credits. */
  readonly foot: number;
  /** The middle of the palace's step, where the avenue ends. */
  readonly palace: Point;
  readonly head: Point;
  readonly clouds: readonly (readonly [x: number, y: number])[];
  readonly wordAt: Point;
}

// prettier-ignore
const WIDE: Staging = {
  width: 320, height: 200, foot: 164, palace: { x: 96, y: 104 }, head: { x: 254, y: 77 },
  clouds: [[24, 64], [178, 60], [312, 70]], wordAt: { x: 10, y: 8 },
};
// prettier-ignore
const UPRIGHT: Staging = {
  width: 200, height: 320, foot: 264, palace: { x: 52, y: 170 }, head: { x: 136, y: 160 },
  clouds: [[24, 112], [74, 84], [190, 72]], wordAt: { x: 6, y: 16 },
};

function drawCloud(canvas: Canvas, x: number, y: number, { cloud }: Scheme): void {
  for (const [across, radius] of [
    [-20, 4],
    [20, 5],
    [-11, 7],
    [11, 8],
    [0, 11],
  ]) {
    canvas.oval({ x: x + across, y }, radius + 3, radius, (left, top) =>
      top > y + 2 ? '.' : blend(cloud, (top - y + 7) / 10, left, top),
    );
  }
}

function drawGarden(canvas: Canvas, { width, foot, palace }: Staging, scheme: Scheme): void {
  canvas.shade(rect(0, palace.y, width, foot - palace.y), (x, y) => {
    const depth = y - palace.y + 10;
    const [aside, far] = [Math.abs(x - palace.x) / depth, 160 / depth];
    if (depth < 13 || aside < 0.55 || Math.abs(far - 5.4) < 0.35) return blend(scheme.gravel, 0.5, x, y);
    if (aside < 0.7 || Math.abs(far - 5.4) < 0.6) return blend(scheme.hedge, 0.75, x, y);
    return blend(scheme.lawn, Math.floor(aside * 2.5) % 2 === 0 ? 0.5 : 1, x, y);
  });
  for (const depth of [17, 27, 42, 64]) {
    for (const side of [-1, 1]) {
      const [x, y, height] = [
        palace.x + Math.round(side * depth * 1.05),
        palace.y + depth - 10,
        Math.round(depth * 0.55),
      ];
      canvas.shade(rect(x - height, y - height, 2 * height, height + 1), (left, top) => {
        const half = 0.5 + (top - y + height) / 3.2;
        const within = half - Math.abs(left - x);
        if (within < 0) return '.';
        return within < 1 || top === y ? 'k' : blend(scheme.hedge, 0.35 + (left - x) / half / 2, left, top);
      });
    }
  }
}

function drawFountain(canvas: Canvas, { x, y }: Point, { water }: Scheme): void {
  canvas.oval({ x, y: y + 2 }, 27, 7, () => 'k');
  canvas.oval({ x, y }, 27, 7, (left, top, reach) =>
    reach > 0.95 ? 'k' : reach > 0.78 ? 'w' : water[Math.sin(reach * 16) > 0 && (left + top) % 3 > 0 ? 0 : 1],
  );
  for (const spread of [-17, -9, 0, 9, 17]) {
    for (let way = 0; way < 1; way += 0.03) {
      const rise = (30 - Math.abs(spread)) * 4 * way * (1 - way);
      canvas.stamp(way < 0.6 ? 'wa' : 'a', Math.round(x + spread * way), Math.round(y - 1 - rise));
    }
  }
}

/** The queen in the gardens of Versailles. */
function draw(paints: Paints, staging: Staging): Sprite {
  const { width, height, foot, palace, head, clouds, wordAt } = staging;
  const scheme = paints.fourColours ? FOUR_COLOUR : COLOUR;
  const canvas = new Canvas(paints, width, height);
  canvas.clear(paints.black);
  canvas.clipped(rect(0, 0, width, foot), () => {
    canvas.shade(rect(0, 0, width, palace.y), (x, y) => blend(scheme.sky, y / palace.y, x, y));
    for (const [x, y] of clouds) drawCloud(canvas, x, y, scheme);
    for (let x = 0; x < width + 9; x += 11)
      canvas.oval({ x, y: palace.y - 4 }, 9, 10 + (x % 5), (left, top, reach) => blend(scheme.hedge, reach, left, top));
    drawPalace(canvas, palace, scheme);
    drawGarden(canvas, staging, scheme);
    drawFountain(canvas, { x: palace.x, y: palace.y + 44 }, scheme);
    drawQueen(canvas, head, scheme.dress);
    canvas.shade(rect(0, foot - 6, width, 6), (x, y) => blend('.k', (y - foot + 7) / 7, x, y));
    canvas.blit(raisedWord(paints, lettering(NAME, 1), scheme.word), wordAt.x, wordAt.y);
    canvas.stamp(HEART, wordAt.x + 98, wordAt.y + 2);
  });
  return canvas;
}

export const picture = cached((paints) => draw(paints, WIDE));
export const uprightPicture = cached((paints) => draw(paints, UPRIGHT));
