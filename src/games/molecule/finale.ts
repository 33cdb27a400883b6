/** The experiment comes off: sixty atoms rise from the flask, and two lasers weld them into a spinning buckyball. */
import { clamp, flipped, inset, rect, type Point, type Size } from 'lowrez-patience/machine';
import {
  blend,
  cached,
  Canvas,
  forMachine,
  headline,
  isUpright,
  noise,
  t,
  type Finale,
  type Pen,
} from 'lowrez-patience/toolkit';
import type { MoleculePosition } from './rules.ts';
import { ball, type BallKind } from './screen/art.ts';
import { drawLaser, drawOscilloscope, drawVessel } from './title/apparatus.ts';

const PHI = (1 + Math.sqrt(5)) / 2;
/** The corners of a truncated icosahedron with edges of 2: three points, under every sign and cyclic order. */
const ATOMS = [
  [0, 1, 3 * PHI],
  [1, 2 + PHI, 2 * PHI],
  [PHI, 2, 2 * PHI + 1],
].flatMap(([x, y, z]) =>
  (x === 0 ? [0] : [x, -x]).flatMap((a) =>
    [y, -y].flatMap((b) =>
      [z, -z].flatMap((c) => [
        [a, b, c],
        [b, c, a],
        [c, a, b],
      ]),
    ),
  ),
);
const BONDED = ATOMS.map((atom) =>
  ATOMS.flatMap((other, index) =>
    Math.abs(Math.hypot(...atom.map((part, axis) => part - other[axis])) - 2) < 0.01 ? [index] : [],
  ),
);
const SCALE = 9.6;
const BUILT = 3.6;

const benchOf = ({ height }: Size): number => height - (height > 200 ? 64 : 34);
const middleOf = (screen: Size): Point => ({ x: screen.width >> 1, y: isUpright(screen) ? 136 : 93 });
const mouthOf = (screen: Size): Point => ({ x: screen.width >> 1, y: benchOf(screen) - 18 });
/** The left laser's. The other is its mirror image. */
const muzzleOf = (screen: Size): Point => ({ x: isUpright(screen) ? 62 : 74, y: benchOf(screen) - 22 });

const laser = cached((paints) => {
  const canvas = new Canvas(paints, 72, 52);
  drawLaser(canvas, { x: 70, y: 12 });
  return canvas;
});

function ground(canvas: Canvas): void {
  const { width, height, paints } = canvas;
  const [middle, bench, muzzle] = [middleOf(canvas), benchOf(canvas), muzzleOf(canvas)];
  const [rays, between, wood, liquid] = forMachine(
    paints,
    ['kbppbk', 'kkbbkk', 'soomk', 'yeeg'],
    ['kbaabk', 'kkbbkk', 'yookk', 'yeeg'],
    ['kkrkkk', 'k', 'wrrkk', 'wcck'],
  );
  canvas.shade(rect(0, 0, width, bench), (x, y) => {
    const isRay = Math.sin(Math.atan2(y - middle.y, x - middle.x) * 14) > 0;
    return blend(isRay ? rays : between, (Math.hypot(x - middle.x, y - middle.y) - 30) / 170, x, y);
  });
  canvas.shade(rect(0, bench, width, height - bench), (x, y) =>
    y === bench ? 'k' : blend(wood, 0.2 + (y - bench) / (height - bench) / 1.4 + noise(x >> 4, y) / 8, x, y),
  );
  if (!isUpright(canvas)) {
    drawOscilloscope(canvas, rect(10, 72, 62, 33));
    for (let tube = 0; tube < 5; tube++) {
      const fill = forMachine(paints, 'erycp', 'erycp', 'crcrc')[tube];
      const foot = { x: width - 64 + 12 * tube, y: 104 };
      drawVessel(canvas, {
        foot,
        height: 30,
        reach: (up) => Math.min(3, 1 + up),
        level: 10 + ((tube * 7) % 12),
        liquid: fill,
      });
    }
    for (const x of [0, width - 80]) canvas.shade(rect(x, 106, 80, 4), (_x, y) => `${wood.slice(0, 3)}k`[y - 106]);
  }
  canvas.blit(laser(paints), muzzle.x - 70, muzzle.y - 12);
  canvas.blit(flipped(laser(paints)), width - muzzle.x - 2, muzzle.y - 12);
  const foot = { x: middle.x, y: mouthOf(canvas).y + 36 };
  drawVessel(canvas, {
    foot,
    height: 36,
    reach: (up) => Math.max(4, Math.min(17 + up, Math.round(21 - up / 1.5))),
    level: 15,
    liquid,
  });
}

function drawBuckyball(pen: Pen, time: number): void {
  const { surface, paints, bounds } = pen;
  const [middle, mouth] = [middleOf(bounds), mouthOf(bounds)];
  const [turn, tilt] = [time * 0.9, 0.4];
  const atoms = ATOMS.map(([a, b, c], index) => {
    const [across, away] = [a * Math.cos(turn) + c * Math.sin(turn), c * Math.cos(turn) - a * Math.sin(turn)];
    const [down, near] = [b * Math.cos(tilt) + away * Math.sin(tilt), away * Math.cos(tilt) - b * Math.sin(tilt)];
    // It is built from the top down.
    const way = clamp((time - 0.3 - ((b + 5) / 10) * (BUILT - 1.2) - noise(index) * 0.2) / 0.7, 0, 1);
    const x = Math.round(mouth.x + (middle.x + across * SCALE - mouth.x) * way ** 2);
    return { index, near, way, x, y: Math.round(mouth.y + (middle.y + down * SCALE - mouth.y) * way) };
  });
  for (const atom of atoms.toSorted((first, second) => first.near - second.near)) {
    if (atom.way === 0) continue;
    const isNear = atom.near > -0.5;
    for (const other of BONDED[atom.index].map((index) => atoms[index])) {
      if (atom.way < 1 || other.way < 1 || other.near < atom.near) continue;
      if (isNear) surface.line(atom.x + 1, atom.y + 1, other.x + 1, other.y + 1, paints.silver);
      surface.line(atom.x, atom.y, other.x, other.y, isNear ? paints.white : paints.azure);
    }
    const radius = Math.round(3.4 + atom.near / 3);
    pen.centred(
      ball(paints, isNear ? forMachine<BallKind>(paints, 'atom', 'gold', 'atom') : 'mark', radius),
      rect(atom.x, atom.y, 1, 1),
    );
  }
}

/** Each beam meets a mirror before its laser, and goes up to the ball. */
function drawBeams({ surface, paints, bounds }: Pen, time: number): void {
  const [middle, muzzle] = [middleOf(bounds), muzzleOf(bounds)];
  for (const side of [-1, 1]) {
    const [start, mirror] = [0, 12].map((along) => middle.x + side * (middle.x - muzzle.x - along));
    const end = { x: middle.x + side * 44, y: Math.round(middle.y + 26 + 6 * Math.sin(time * 2)) };
    for (const [by, ink] of [
      [-1, paints.red],
      [1, paints.red],
      [0, paints.white],
    ] as const) {
      surface.line(start, muzzle.y + by, mirror, muzzle.y + by, ink);
      surface.line(mirror + by, muzzle.y + by, end.x + by, end.y + by, ink);
    }
    for (const [across, down] of [
      [7, 0],
      [0, 7],
      [3, 3],
      [3, -3],
    ])
      surface.line(end.x - across, end.y - down, end.x + across, end.y + down, paints.white);
    for (const part of [rect(mirror - 1, muzzle.y + 4, 3, 26), rect(mirror - 5, muzzle.y + 29, 11, 3)]) {
      surface.fill(inset(part, -1), paints.black);
      surface.fill(part, paints.silver);
    }
    for (const by of [0, 1, 2])
      surface.line(
        mirror + side * 5,
        muzzle.y + 3 + by,
        mirror - side * 5,
        muzzle.y - 2 + by,
        by ? paints.cyan : paints.white,
      );
  }
}

export const finale: Finale<MoleculePosition> = {
  seconds: 7,
  description: t('Sixty atoms rise from a flask and join into a ball.'),
  ground,
  draw(pen, time, { score }) {
    const { surface, paints, bounds } = pen;
    drawBuckyball(pen, time);
    drawBeams(pen, time);
    if (time < BUILT) return;
    const finish = { face: paints.fourColours ? 'wwcc' : 'wwccaa', glint: 'w', side: paints.fourColours ? 'rr' : 'pp' };
    const words = headline(pen, t('You win!'), bounds.width - 8, finish);
    surface.blit(words, (bounds.width - words.width) >> 1, isUpright(bounds) ? 22 : 0);
    const style = { font: pen.bold, ink: paints.white, paper: paints.black, align: 'centre' } as const;
    pen.text(t('Score {score}', { score }), rect(0, bounds.height - 12, bounds.width, 10), style);
  },
};
