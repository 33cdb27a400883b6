/** The brick of Toulouse, lit from the left. Each building stands on the middle of its foot. */
import { LAMP } from '../../../../../assets/pictures/toulouse.ts';
import { rect, type Point } from '../../../../../emu/video/geometry.ts';
import { blend, type Canvas } from '../../../../ui/art/brush.ts';

/** Shades a shape that is alike on both sides of its foot, and outlines it. `up` counts from the foot. */
export function build(
  canvas: Canvas,
  foot: Point,
  height: number,
  halfAt: (up: number) => number,
  letterAt: (across: number, up: number, half: number) => string,
): void {
  for (let up = 0; up < height; up++) {
    const half = Math.round(halfAt(up));
    canvas.fill(rect(foot.x - half - 1, foot.y - up - 1, 2 * half + 3, 2), canvas.paints.black);
  }
  for (let up = 0; up < height; up++) {
    const half = Math.round(halfAt(up));
    canvas.shade(rect(foot.x - half, foot.y - up, 2 * half + 1, 1), (x) => letterAt(x - foot.x, up, half));
  }
}

const FINIAL = '.k. kkk .k. .k. kYk .k.';
const TIERS = [17, 17, 15, 13, 11];
const TIER = 12;

/** Five octagonal tiers, with two bays to a face: round in the lower three, and mitred in the upper two. */
export function drawSaintSernin(canvas: Canvas, { x, y }: Point): void {
  const spire = { x, y: y - TIERS.length * TIER - 3 };
  build(
    canvas,
    spire,
    25,
    (up) => 8 - up / 3.1,
    (across, up, half) =>
      up % 7 === 5 && across === 0 ? 'D' : across < -half / 3 ? 'T' : across > half / 3 ? 'S' : 'L',
  );
  canvas.stamp(FINIAL, x - 1, spire.y - 30);
  build(
    canvas,
    { x, y: spire.y + 3 },
    4,
    () => 11,
    (across, up) => (up < 3 && across % 2 === 0 ? 'D' : across > 5 ? 'U' : 'T'),
  );
  TIERS.map((half, tier) => ({ half, tier }))
    .reverse()
    .forEach(({ half, tier }) => {
      const corner = Math.round(half * 0.45);
      build(
        canvas,
        { x, y: y - tier * TIER },
        TIER,
        (up) => half + Number(up === TIER - 1),
        (across, up) => {
          const aside = Math.abs(across);
          const isShaded = across > corner;
          if (up === TIER - 1 || aside === corner) return isShaded ? 'U' : 'T';
          const flank = (half - corner) / 4;
          const middles = aside < corner ? [corner >> 1] : [corner + flank + 0.6, half - flank + 0.4];
          const off = Math.min(...middles.map((middle) => Math.abs(aside - middle)));
          const reach = aside < corner ? 1 : half > 14 ? 0.9 : 0.5;
          const top = 7 - (tier > 2 ? Math.floor(off) * 2 - 1 : Math.floor(off));
          if (off <= reach && up > 0 && up <= top) return tier === 0 ? 'S' : 'G';
          if (off <= reach && up === top + 1) return isShaded ? 'U' : 'T';
          return isShaded ? 'S' : up === TIER - 2 ? 'S' : 'L';
        },
      );
    });
}

/** A brick drum with tall windows, under a ribbed copper dome and its lantern. */
export function drawLaGrave(canvas: Canvas, { x, y }: Point): void {
  const turn = (across: number, half: number): number => Math.asin(across / (half + 0.6));
  canvas.stamp(FINIAL, x - 1, y - 60);
  build(
    canvas,
    { x, y: y - 42 },
    13,
    (up) => (up < 7 ? 3 : up === 7 ? 4 : 11.6 - up),
    (across, up) => (up < 7 && up > 1 && across % 2 === 0 && across < 3 ? 'G' : across > 0 ? 'V' : 'C'),
  );
  build(
    canvas,
    { x, y: y - 24 },
    19,
    (up) => 17.4 * Math.sqrt(1 - (up / 18.7) ** 2),
    (across, up, half) => {
      const isRib = Math.floor(turn(across, half) * 2.4 + 0.5) !== Math.floor(turn(across + 1, half) * 2.4 + 0.5);
      return isRib && up < 17 ? 'X' : blend('CCVVX', (across / half + 1.05) / 2.1 - up / 90, across, up);
    },
  );
  build(
    canvas,
    { x, y },
    25,
    (up) => (up > 22 || up === 6 ? 19 : up < 6 ? 20 : 18),
    (across, up, half) => {
      const bay = Math.abs(((turn(across, half) * 1.9 + 9.5) % 1) - 0.5);
      if (up > 22 || up === 6) return across > 10 ? 'U' : 'T';
      if (up === 22) return 'D';
      if (up > 8 && up < 20 - bay * 9 && bay < 0.17) return 'G';
      if (up > 6 && bay > 0.43) return across > 10 ? 'U' : 'T';
      return across > 13 ? 'S' : across > 5 ? 'M' : 'L';
    },
  );
}

/** Houses under low roofs of round tiles. `lit` is how many windows in seven have a lamp. */
export function drawHouses(canvas: Canvas, ground: number, seed: number, lit: number): void {
  for (let x = -seed, house = seed; x < canvas.width + 20; house++) {
    const [half, floors] = [9 + (house % 3) * 3, 2 + ((house * house) % 5 > 2 ? 0 : 1)];
    const height = floors * 6 + 1 + (house % 2) * 2;
    x += half + 1;
    canvas.stamp('kkkk kLSk kLSk kLSk', x + 2, ground - height - 6);
    build(
      canvas,
      { x, y: ground },
      height + 4,
      (up) => (up < height ? half : half + 1 - (up - height) * 2),
      (across, up) => {
        if (up >= height) return (across + 40) % 2 ? 'R' : 'Q';
        if (up === height - 1) return 'D';
        const [column, row] = [(across + half) % 6, (height - up) % 6];
        const window = house * 5 + Math.floor((across + half) / 6) * 3 + Math.floor((height - up) / 6);
        if (row > 2 && column === 3) return window % 7 < lit ? 'N' : 'G';
        if (row > 2 && (column === 2 || column === 4)) return house % 2 ? 'B' : window % 7 < lit ? 'N' : 'G';
        return 'SMSL'[house % 4];
      },
    );
    x += half + 1;
  }
}

const BRIDGE_HEIGHT = 29;

/** Seven unequal arches, the widest third from the right bank, with a round opening for floods above each pier. */
export function drawPontNeuf(canvas: Canvas, left: number, water: number, spans: readonly number[]): void {
  let end = left;
  const arches = spans.map((half) => ({ half, middle: (end += 2 * half + 13) - half - 7, pier: end }));
  const widest = arches[4].middle;
  const deckAt = (x: number): number => BRIDGE_HEIGHT - Math.round(Math.abs(x - widest) / 42);
  canvas.shade(rect(0, water - BRIDGE_HEIGHT - 1, canvas.width, BRIDGE_HEIGHT + 1), (x, y) => {
    const up = water - y;
    const down = deckAt(x) - up;
    if (down < 5) return down < -1 ? '.' : 'kTKKTD'[down + 1];
    for (const { half, middle, pier } of arches) {
      const rise = deckAt(middle) - 10;
      const within = (grow: number, shift = 0): boolean =>
        Math.hypot((x - middle - shift) / (half + grow), up / (rise + grow)) < 1;
      if (within(0)) return within(-1, -3) ? blend('kkA', 1 - up / 9, x, y) : 'D';
      if (within(2.6)) return Math.round(Math.atan2(up, x - middle) * half * 0.45) % 3 === 2 ? 'U' : 'T';
      const eye = Math.hypot(x - pier, (up - deckAt(pier) + 11.5) / 1.15);
      if (eye < 4.4) return eye < 2.9 ? 'k' : 'T';
      if (up < 10 - Math.abs(x - pier) * 1.3 && Math.abs(x - pier) < 5) return x > pier ? 'U' : 'T';
    }
    return up % 3 === 0 && (x + up * 3) % 8 > 2 ? 'J' : 'K';
  });
  for (const { pier } of arches) canvas.stamp(LAMP, pier - 1, water - deckAt(pier) - 9);
}
