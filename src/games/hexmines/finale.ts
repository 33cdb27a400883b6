/** The channel is clear: a steamer comes in past the lighthouse, dressed with flags, and the puffins jump. */
import { clamp, flipped, parseSprite, rect, type Point, type Size } from 'lowrez-patience/machine';
import {
  blend,
  cached,
  Canvas,
  drawSky,
  forMachine,
  headline,
  isUpright,
  noise,
  outlined,
  t,
  type Finale,
  type Paints,
  type Pen,
} from 'lowrez-patience/toolkit';
import type { Field } from './rules.ts';
import { LARGE } from './screen/drawings.ts';
import { COLUMN, drawColumn } from './title-art/column.ts';
import { GULL, PUFFIN } from './title-art/pieces.ts';

const SHIP = { width: 150, height: 84 };
const FUNNELS = [62, 84];

const horizonOf = (screen: Size): number => (isUpright(screen) ? 176 : 112);
const lampOf = (screen: Size): Point => ({ x: screen.width - 30, y: horizonOf(screen) - 62 });

function drawLighthouse(canvas: Canvas, { x, y }: Point): void {
  const [pale, dark] = forMachine(canvas.paints, ['wwld', 'srrm'], ['wwld', 'rrrk'], ['wwck', 'rrrk']);
  canvas.shade(rect(x - 16, y - 16, 33, 106), (left, top) => {
    const [across, down] = [left - x, top - y];
    const half = down < -6 ? down + 16 : down < 6 ? 7 : down < 12 ? 12 : 7 + down / 12;
    const within = half - Math.abs(across);
    if (within < 0) return '.';
    if (within < 1 || [-7, 5, 11].includes(down)) return 'k';
    if (down > -7 && down < 5) return Math.abs(across) === 3 ? 'k' : Math.abs(across) < 3 ? 'w' : 'y';
    if (down > 5 && down < 11) return down > 6 && down < 10 && across % 2 === 0 ? 'k' : 'w';
    if (Math.abs(across) < 2 && down % 32 > 18 && down % 32 < 25) return 'k';
    return blend(down < 0 || down % 32 < 16 ? dark : pale, (across / half + 1) / 2, left, top);
  });
}

function drawClouds(canvas: Canvas, horizon: number): void {
  for (const [x, y] of [
    [24, horizon - 34],
    [150, horizon - 58],
    [246, horizon - 16],
    [60, horizon - 96],
  ]) {
    for (const across of y < 30 ? [] : [-22, 22, -12, 13, 0]) {
      const radius = 12 - Math.round(Math.abs(across) / 2.8);
      canvas.oval({ x: x + across, y }, radius, radius, (left, top) =>
        top > y + 2 ? '.' : blend('wwc', (top - y + 7) / 10, left, top),
      );
    }
  }
}

function drawBeam(canvas: Canvas, lamp: Point): void {
  const light = canvas.paints.fourColours ? 'w..' : 'y..';
  canvas.shade(rect(0, lamp.y - 24, canvas.width, 48), (x, y) => {
    const along = Math.abs(x - lamp.x);
    return Math.abs(y - lamp.y + 1) < 2 + along / 12 ? blend(light, 0.1 + along / 460, x, y) : '.';
  });
}

function ground(canvas: Canvas): void {
  const { width, height, paints } = canvas;
  const horizon = horizonOf(canvas);
  // Morning on the ST, evening on the PC, and night on CGA.
  const [sky, sea, crest, rock] = forMachine(
    paints,
    ['baaaccw', 'abbb', 'c', 'gedk'],
    ['bbppry', 'bbbk', 'a', 'lwdk'],
    ['kkkkkkr', 'k', 'c', 'cwbk'],
  );
  const flagged = paints.fourColours ? 'wwrk' : 'ywok';
  const isDay = paints.palette.machine === 'st';
  if (isDay) canvas.shade(rect(0, 0, width, horizon), (x, y) => blend(sky, y / horizon, x, y));
  else drawSky(canvas, sky, horizon, paints.fourColours ? horizon - 30 : 30);
  canvas.shade(rect(0, horizon, width, height - horizon), (x, y) => {
    const depth = y - horizon;
    const ripple = Math.sin(x / (2 + depth / 12) + y * y) + Math.sin(x / 11 + y * 5);
    return y % 2 === 0 && ripple > 1.3 ? crest : blend(sea, depth / 70, x, y);
  });
  const lamp = lampOf(canvas);
  if (isDay) drawClouds(canvas, horizon);
  else drawBeam(canvas, lamp);
  for (const across of [-15, 15]) drawColumn(canvas, { x: lamp.x + across, y: lamp.y + 82 }, rock);
  drawLighthouse(canvas, lamp);
  for (const across of [-30, 0, 30]) drawColumn(canvas, { x: lamp.x + across, y: lamp.y + 95 }, rock);
  canvas.shade(rect(lamp.x - 52, lamp.y + 116, 90, 8), (x, y) =>
    Math.abs(y - lamp.y - 121 - 2 * Math.cos((x - lamp.x) / 4.8)) < 2.4 * noise(x >> 1) ? 'w' : '.',
  );
  for (let row = 0; row < 2; row++) {
    for (let x = row * 15 - 15; x < width + 15; x += COLUMN.pitch) {
      const at = { x, y: height - 18 + row * COLUMN.step };
      const isFlagged = row === 0 && x % 60 === 45;
      drawColumn(canvas, at, isFlagged ? flagged : rock);
      if (isFlagged) canvas.stamp(LARGE.flag, x - 3, at.y - 8);
    }
  }
}

const steamer = cached((paints) => {
  const canvas = new Canvas(paints, SHIP.width, SHIP.height);
  const [hull, funnel, cabin, flags] = forMachine(
    paints,
    ['dkk', 'syyo', 'wl', 'rywe'],
    ['dkk', 'wyyo', 'wl', 'cywe'],
    ['ckk', 'wrrr', 'wc', 'rwcw'],
  );
  for (const x of FUNNELS)
    canvas.shade(rect(x - 8, 24, 18, 24), (left, y) => {
      const across = left - x + (48 - y) / 8;
      return Math.abs(across) > 6 ? '.' : y < 29 ? 'k' : y < 32 ? 'r' : blend(funnel, (across + 6) / 12, left, y);
    });
  for (const deck of [rect(50, 45, 62, 8), rect(34, 53, 84, 10), rect(96, 38, 15, 7)])
    canvas.shade(deck, (x, y) =>
      y === deck.y + 1 ? cabin[1] : y - deck.y > 2 && y - deck.y < 6 && (x - deck.x) % 5 > 2 ? 'k' : cabin[0],
    );
  canvas.shade(rect(2, 52, SHIP.width - 4, 30), (x, y) => {
    const sheer = y - 63 + ((x - 60) / 30) ** 2;
    if (sheer < 0 || x > 147 - (y - 54) * 0.6 || x < 4 + Math.max(0, y - 66) ** 2 / 14) return '.';
    if (y > 75) return y === 76 ? 'w' : 'r';
    if (sheer < 2) return 'w';
    return sheer > 5 && sheer < 7 && x % 8 < 2 ? 'y' : blend(hull, sheer / 14, x, y);
  });
  const ship = new Canvas(paints, SHIP.width, SHIP.height);
  const rigging = [
    [5, 58],
    [26, 8],
    [122, 2],
    [146, 53],
  ];
  rigging.slice(1).forEach(([toX, toY], span) => {
    const [x, y] = rigging[span];
    const count = span === 1 ? 12 : 6;
    const at = (way: number): [number, number] => [
      Math.round(x + (toX - x) * way),
      Math.round(y + (toY - y) * way + 24 * way * (1 - way)),
    ];
    for (let flag = 0; flag < count; flag++) {
      const [left, top] = at((flag + 0.5) / count);
      ship.line(...at(flag / count), ...at((flag + 1) / count), paints.fourColours ? paints.white : paints.black);
      ship.stamp('##### ##### .###. .###. ..#.. ..#..', left - 2, top + 1, `#${flags[flag % 4]}`);
    }
    if (span < 2) ship.shade(rect(toX - 1, toY - 2, 2, 62 - toY), (left) => (left < toX ? 'w' : 'k'));
  });
  ship.blit(outlined(canvas, paints.fourColours ? paints.white : paints.black), 0, 0);
  return ship;
});

const swapped = (paints: Paints): Paints['legend'] =>
  paints.fourColours ? { ...paints.legend, l: paints.cyan, d: paints.black, y: paints.white } : paints.legend;
const puffin = cached((paints) => {
  const canvas = new Canvas(paints, 18, 23);
  canvas.blit(parseSprite(PUFFIN, swapped(paints)), 1, 1);
  return paints.fourColours ? outlined(canvas, paints.white) : canvas;
});

function drawVoyage({ surface, paints, bounds }: Pen, time: number): void {
  const berth = isUpright(bounds) ? 4 : 70;
  const x = Math.round(berth - (berth + SHIP.width) * (1 - clamp(time / 5, 0, 1)) ** 2);
  const water = horizonOf(bounds) + (isUpright(bounds) ? 74 : 42);
  const top = water - SHIP.height + 3 + Math.round(Math.sin(time * 2));
  for (const funnel of FUNNELS) {
    for (let puff = 5; puff >= 0; puff--) {
      const age = puff + ((time * 1.5) % 1);
      const centre = { x: x + funnel - 4 - age * 8, y: top + 21 - Math.sqrt(age) * 7 };
      surface.fillCircle({ ...centre, y: centre.y + 1 }, 2 + age * (7 - age) * 0.3, paints.silver);
      surface.fillCircle(centre, 1 + age * (7 - age) * 0.3, paints.white);
    }
  }
  surface.clipped({ ...bounds, height: water }, () => surface.blit(steamer(paints), x, top));
  for (let along = -30; along < SHIP.width - 12; along += 2) {
    const swell = Math.sin(along / 4 + time * 5);
    if (along > 8 || swell > 0) surface.fill(rect(x + along, water - 1 + Math.round(swell), 2, 2), paints.white);
  }
}

export const finale: Finale<Field> = {
  seconds: 7,
  description: t('The channel is clear, and a steamer comes in with all its flags.'),
  ground,
  draw(pen, time) {
    const { surface, paints, bounds } = pen;
    const gull = parseSprite(GULL, { '#': paints.white });
    for (let bird = 0; bird < 4; bird++)
      surface.blit(
        gull,
        lampOf(bounds).x - 44 + 14 * bird + 10 * Math.sin(time + bird * 2),
        lampOf(bounds).y + noise(bird) * 40 - 8,
      );
    drawVoyage(pen, time);
    for (let x = 15, bird = 0; x < bounds.width - 12; x += 2 * COLUMN.pitch, bird++) {
      const hop = Math.max(0, Math.sin(time * 5 + bird * 1.9)) * 9;
      surface.blit(x < bounds.width / 2 ? flipped(puffin(paints)) : puffin(paints), x - 9, bounds.height - 39 - hop);
    }
    const finish = { face: paints.fourColours ? 'wwwcc' : 'wwyyyo', glint: 'w', side: 'rr' };
    const room = isUpright(bounds) ? bounds.width : bounds.width - 44;
    const words = headline(pen, t('You win!'), room - 8, finish);
    if (time > 1.5) surface.blit(words, (room - words.width) >> 1, isUpright(bounds) ? 24 : 0);
  },
};
