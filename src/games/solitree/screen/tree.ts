/** The tree and its meadow, for the table and the finale. CGA shows them by moonlight. */
import { clamp, rect, type Point } from '../../../../emu/video/geometry.ts';
import type { Sprite } from '../../../../emu/video/sprite.ts';
import type { Surface } from '../../../../emu/video/surface.ts';
import { blend, Canvas, noise, outlined } from '../../../ui/art/brush.ts';
import { drawSky } from '../../../ui/art/sky.ts';
import { forMachine, type Paints, type Shades } from '../../../ui/paints.ts';

export const SUMMER: Shades = { forest: 0x021, green: 0x141, lime: 0x461, azure: 0x246, maroon: 0x210, slate: 0x321 };

const CLUMPS = 64;
const CLUMP_RADIUS = 15;
const GOLDEN_ANGLE = 2.4;

export interface Tree {
  /** The middle of the crown, and half its width and height. */
  readonly crown: Point;
  readonly across: number;
  readonly down: number;
  readonly foot: number;
}

const clumps = new Map<string, Sprite>();

/** A ball of leaves, lit from the top left. */
function clump(paints: Paints, radius: number): Sprite {
  const key = paints.palette.machine + radius;
  const known = clumps.get(key);
  if (known) return known;
  const ramp = forMachine(paints, 'kfffgggee', 'kkkggggee', 'kkkbbbbcc');
  const isPc = paints.palette.machine === 'pc';
  const canvas = new Canvas(paints, 2 * radius + 5, 2 * radius + 5);
  canvas.oval({ x: radius + 2, y: radius + 2 }, radius + 1, radius, (x, y, reach) => {
    const leaf = noise(((x + (y & 2)) / 3) | 0, (y >> 1) + radius * 50);
    if (reach > 0.8 + leaf * 0.3) return '.';
    const light = 0.98 - (x * 0.35 + y) / (radius + 2) / 2.8 + (leaf - 0.5) * 0.4;
    // The PC has no dark green, so its shade is green and black in turn.
    return isPc && light < 0.62 ? blend('kg', light < 0.2 ? 0.25 : 0.5, x, y) : blend(ramp, light, x, y);
  });
  const sprite = outlined(canvas, isPc ? paints.black : paints.forest);
  clumps.set(key, sprite);
  return sprite;
}

/** A point of the crown. They spiral out from the middle as `share` runs from 0 to 1. */
export function crownPoint({ crown, across, down }: Tree, index: number, share: number): Point {
  const [reach, angle] = [Math.sqrt(share), index * GOLDEN_ANGLE];
  const rise = Math.sin(angle) * reach * down;
  // The underside of a crown is flatter than its top.
  return {
    x: Math.round(crown.x + Math.cos(angle) * reach * across),
    y: Math.round(crown.y + Math.min(rise, rise * 0.62)),
  };
}

/** The trunk and the boughs, on a clear ground. */
export function bareTree(paints: Paints, tree: Tree): Sprite {
  const { crown, down, foot } = tree;
  const canvas = new Canvas(paints, 2 * crown.x, foot + 1);
  const ramp = forMachine(paints, 'oodddmmk', 'yooorrkk', 'wrrrmmkk');
  const fork = crown.y + down * 0.62 + 22;
  const wood = (middle: number, y: number, half: number): void =>
    canvas.shade(rect(Math.round(middle - half) - 1, Math.round(y), Math.round(2 * half) + 3, 1), (x, row) => {
      const round = (x - middle) / half;
      if (Math.abs(round) > 1) return 'k';
      return blend(
        ramp,
        0.45 + round * 0.4 + (noise(Math.round(round * 7 + Math.sin(row / 7)), row >> 3) - 0.5) * 0.5,
        x,
        row,
      );
    });
  for (const spread of [-0.85, 0.85, -0.5, 0.5, -0.12, 0.2]) {
    const top = crown.y - down * (0.8 - Math.abs(spread));
    for (let y = top; y < fork + 8; y++) {
      const way = Math.max(0, fork - y) / (fork - top);
      wood(
        crown.x + spread * (7 + tree.across * way ** 1.2) + 2 * Math.sin(y / 6 + spread * 9) * way,
        y,
        6 - 4.5 * way,
      );
    }
  }
  for (let y = fork; y <= foot; y++) wood(crown.x + Math.sin((y - fork) / 17), y, 11 + 15 * Math.exp((y - foot) / 7));
  canvas.oval({ x: crown.x + 1, y: Math.round(fork) + 12 }, 4, 6, (_x, _y, reach) => (reach > 0.72 ? ramp[1] : 'k'));
  return canvas;
}

/** The leaves come out from the middle as `growth` runs from 0 to 1. */
export function drawLeaves(surface: Surface, paints: Paints, tree: Tree, growth = 1): void {
  for (let index = CLUMPS; index > 0; index--) {
    const share = index / CLUMPS;
    const radius = Math.round((CLUMP_RADIUS + (index % 4)) * clamp(growth * 2 - share, 0, 1));
    const { x, y } = crownPoint(tree, index, share);
    if (radius > 1) surface.blit(clump(paints, radius), x - radius - 2, y - radius - 2);
  }
}

export function drawSummerSky(canvas: Canvas, horizon: number): void {
  const { paints } = canvas;
  if (paints.fourColours) {
    drawSky(canvas, 'k', horizon + 20, horizon - 20);
    const moon = { x: 24, y: horizon - 32 };
    return canvas.oval(moon, 9, 9, (x, y) => (Math.hypot(x - moon.x - 5, y - moon.y + 3) < 9 ? 'k' : 'w'));
  }
  const ramp = forMachine(paints, 'aaaaac', 'ffffffc', '');
  canvas.shade(rect(0, 0, canvas.width, horizon + 20), (x, y) => blend(ramp, y / horizon, x, y));
  const cloud = forMachine(paints, 'wccca', 'wwccf', '');
  for (const [left, up] of [
    [6, 36],
    [canvas.width - 52, 28],
  ]) {
    canvas.clipped(rect(0, 0, canvas.width, horizon - up + 3), () =>
      [4, 7, 10, 6, 4].forEach((radius, puff) =>
        canvas.oval({ x: left + puff * 10, y: horizon - up }, radius + 3, radius, (x, y) =>
          blend(cloud, (y - horizon + up + 10) / 15, x, y),
        ),
      ),
    );
  }
}

/** Two ranges of hills, and grass with flowers in it down to the foot of the screen. */
export function drawMeadow(canvas: Canvas, horizon: number, tree: Tree): void {
  const { far, near, grass, flowers } = forMachine(
    canvas.paints,
    { far: 'bba', near: 'eggf', grass: 'egggff', flowers: 'ywr' },
    { far: 'aab', near: 'eggk', grass: 'eggggg', flowers: 'ywn' },
    { far: 'mmk', near: 'bbkk', grass: 'cbkkkk', flowers: 'rwr' },
  );
  const { width, height } = canvas;
  canvas.shade(rect(0, horizon - 22, width, height), (x, y) => {
    const depths = [
      y - horizon + 10 - 6 * Math.sin(x / 21) - 3 * Math.sin(x / 8 + 1),
      y - horizon - 4 - 6 * Math.sin(x / 37 + 3),
      y - horizon - 20 - 5 * Math.cos(x / 53),
    ];
    const shadow = Math.hypot((x - tree.crown.x - 14) / tree.across, (y - tree.foot) / 7);
    if (shadow < 1) return blend(forMachine(canvas.paints, 'ffg', 'kgg', 'k'), Math.max(0.25, shadow), x, y);
    if (depths[2] > 0) return blend(grass, Math.sqrt(depths[2] / (height - horizon)), x, y);
    if (depths[1] > 0) return blend(near, depths[1] / 30, x, y);
    return depths[0] > 0 ? blend(far, depths[0] / 22, x, y) : '.';
  });
  for (let tuft = 0; tuft < 90; tuft++) {
    const [x, y] = [noise(tuft, 1) * width, horizon + 28 + noise(tuft, 2) * (height - horizon - 28)];
    if (tuft % 3) canvas.stamp('#.#.# .###.', x, y, forMachine(canvas.paints, '#e', '#e', '#c'));
    else canvas.stamp('.#. #o# .#.', x, y, `#${flowers[(tuft / 3) % 3]}`);
  }
}
