import { cropped, HEIGHT, parseSprite, rect, WIDTH, type Point, type Size, type Sprite } from 'lowrez-patience/machine';
import { blend, cached, Canvas, raisedWord, type Paints } from 'lowrez-patience/toolkit';
import { makeGrid } from '../grid.ts';
import { DIGITS } from '../screen/drawings.ts';
import { COLUMN, drawColumn } from './column.ts';
import { nameDrawing } from './lettering.ts';
import { GULL, LIGHTHOUSE, PUFFIN, SAILS } from './pieces.ts';

/** Ramps and paints, in paint letters. A column's are its top, its rim, and its lit and shaded sides. */
const COLOUR = {
  sky: 'kbbbppprryy',
  sun: 'wwy',
  cloud: 'yp',
  sea: 'pbbbbk',
  glitter: 'yw',
  closed: 'gedk',
  open: 'wwld',
  flagged: 'ywok',
  numbers: 'bgr',
  iron: 'wldkkkk',
  rimLight: 'a',
  horn: 'yo',
  cloth: 'rrrrm',
  things: '#k',
  word: { face: 'wwyyyyo', glint: 'w', side: 'rmm' },
};

const FOUR_COLOUR: typeof COLOUR = {
  sky: 'kkkkkrrrr',
  sun: 'w',
  cloud: 'wk',
  sea: 'kk',
  glitter: 'rw',
  closed: 'cwbk',
  open: 'wwck',
  flagged: 'wwrk',
  numbers: 'krk',
  iron: 'wckkkk',
  rimLight: 'c',
  horn: 'wr',
  cloth: 'rrrrk',
  things: '#k lc dk mk yw',
  word: { face: 'wwwcc', glint: 'w', side: 'krr' },
};

type Scheme = typeof COLOUR;

const HORIZON = 88;
const SUN: Point = { x: 128, y: 80 };
const MINE = { x: 246, y: 103, radius: 27 };
/** Each cloud's middle and half its length. */
const CLOUDS = [
  [108, 64, 26],
  [176, 58, 28],
  [160, 74, 26],
  [292, 64, 36],
];

/** How the picture is composed for one shape of screen. */
interface Plan {
  readonly size: Size;
  /** The black below this is for the credits. */
  readonly foot: number;
  /** How far the sun, the island and the mine lie from where they are in the wide picture. */
  readonly sunShift: Point;
  readonly islandShift: Point;
  readonly mineShift: Point;
  /**
   * The causeway, from the far row to the near one. `o` is an open column, `#` a closed one and `^` a tall one. `F` has
   * a flag, `*` the mine in view, `m` a hidden one, and `P` the puffin.
   */
  readonly columns: readonly string[];
  readonly columnsTop: number;
  /** Each line of the name: its first letter, the one after its last, and its top. */
  readonly lines: readonly (readonly number[])[];
}

const IN_PLACE: Point = { x: 0, y: 0 };

const WIDE: Plan = {
  size: { width: WIDTH, height: HEIGHT },
  foot: 164,
  sunShift: IN_PLACE,
  islandShift: IN_PLACE,
  mineShift: IN_PLACE,
  columns: ['^..........^', '^^.......#^^', '^#Fo...##m^^', '^moooooo*#^^', '##oooFoom#P^', '##oooooo####'],
  columnsTop: 90,
  lines: [[0, 8, 4]],
};

const UPRIGHT: Plan = {
  size: { width: HEIGHT, height: WIDTH },
  foot: 264,
  sunShift: { x: -52, y: 60 },
  islandShift: { x: -20, y: 60 },
  mineShift: { x: -92, y: 84 },
  columns: ['^......^', '^.....^^', '^#...#^^', '#Foo#*^^', '##oooom^', 'moooo#P^', '#ooFoo##', '#ooooo##', '##oooo##'],
  columnsTop: 171,
  lines: [
    [0, 3, 6],
    [3, 8, 50],
  ],
};

function drawSun(canvas: Canvas, { sun, cloud }: Scheme): void {
  canvas.clipped(rect(0, 0, WIDTH, HORIZON), () =>
    canvas.oval(SUN, 23, 21, (x, y, reach) => blend(sun, reach ** 2, x, y)),
  );
  for (const [x, y, half] of CLOUDS) {
    canvas.oval({ x, y: y + 1 }, half, 1, () => cloud[0]);
    canvas.oval({ x: x + 2, y }, half, 1, () => cloud[1]);
    canvas.oval({ x: x + 6, y: y - 2 }, half >> 1, 1, () => cloud[1]);
  }
  canvas.stamp(SAILS, 176, 80);
  for (const [x, y] of [
    [140, 50],
    [154, 54],
    [200, 66],
  ])
    canvas.stamp(GULL, x, y, '#w');
}

function drawIsland(canvas: Canvas, { things }: Scheme): void {
  canvas.shade(rect(0, 70, 90, 26), (x, y) => (y > 77 + (x / 34) ** 3 + ((x * x) % 7) / 4 ? 'k' : '.'));
  canvas.shade(rect(0, 44, 110, 24), (x, y) => {
    const along = Math.abs(x - 44);
    return Math.abs(y - 55) <= along / 9 ? blend('w..', 0.1 + along / 130, x, y) : '.';
  });
  for (const x of [37, 39]) canvas.stamp(LIGHTHOUSE, x, 50, '#k wk rk mk lk dk yk');
  canvas.stamp(LIGHTHOUSE, 38, 50, things);
}

function drawSkyAndSea(canvas: Canvas, { sky, sea, glitter }: Scheme, { sunShift, foot }: Plan): void {
  const [horizon, sunX] = [HORIZON + sunShift.y, SUN.x + sunShift.x];
  canvas.shade(rect(0, 0, canvas.width, horizon), (x, y) => blend(sky, y / horizon - Math.abs(x - sunX) / 1500, x, y));
  for (let star = 1; star < 40; star++) canvas.plot((star * star * 41) % 317, (star * 7) % 34, canvas.paints.white);
  canvas.shade(rect(0, horizon, canvas.width, foot - horizon), (x, y) => {
    const depth = y - horizon;
    const ripple = Math.sin(x / (2 + depth / 9) + y * y) + Math.sin(x / 11 + y * 5);
    const light = 1.5 - Math.abs(x - sunX) / (13 + depth / 4);
    if (y % 2 === 0 && ripple + light > 0.3) return glitter[ripple + light > 1.7 ? 1 : 0];
    return y % 2 === 0 && ripple > 1.5 ? 'a' : blend(sea, depth / 70, x, y);
  });
}

function drawFlag(canvas: Canvas, { x, y }: Point, { cloth }: Scheme): void {
  canvas.fill(rect(x - 1, y - 32, 3, 33), canvas.paints.black);
  canvas.fill(rect(x, y - 31, 1, 31), canvas.paints.white);
  canvas.shade(rect(x + 2, y - 36, 25, 24), (across, down) => {
    const along = across - x - 2;
    const within = 8.5 - along / 3 - Math.abs(down - y + 24 - 1.6 * Math.sin(along / 3));
    if (within < 0) return '.';
    return within < 1.1 ? 'k' : blend(cloth, 0.5 - 0.42 * Math.cos(along / 3), across, down);
  });
}

function drawHorn(canvas: Canvas, angle: number, from: number, to: number, { horn }: Scheme): void {
  const [across, down] = [Math.cos(angle), Math.sin(angle)];
  canvas.shade(rect(MINE.x - 44, MINE.y - 44, 88, 88), (x, y) => {
    const along = (x - MINE.x) * across + (y - MINE.y) * down;
    const aside = (x - MINE.x) * down - (y - MINE.y) * across;
    const within = (along < from + 4 ? 5.5 : 3.6) - Math.hypot(aside, Math.max(0, along - to + 3));
    if (along < from || within < 0) return '.';
    if (within < 1.1) return 'k';
    return along < from + 4 ? 'l' : horn[aside * (down - across) > 0.4 ? 1 : 0];
  });
}

function drawMine(canvas: Canvas, scheme: Scheme): void {
  const { radius } = MINE;
  canvas.oval({ x: MINE.x + 4, y: MINE.y + radius - 1 }, 28, 7, (x, y, reach) => blend('kk.', reach, x, y));
  for (const degrees of [25, -30, -90, -150, 155])
    drawHorn(canvas, (degrees * Math.PI) / 180, radius - 1, radius + 12, scheme);
  canvas.oval(MINE, radius + 1, radius + 1, () => 'k');
  canvas.oval(MINE, radius, radius, (x, y, reach) => {
    const [across, down] = [(x - MINE.x) / radius, (y - MINE.y) / radius];
    const seam = Math.round(y - MINE.y - 9 * Math.sqrt(Math.max(0, 1 - across * across)));
    if (reach > 0.9 && across + down > 0.3) return blend(`k${scheme.rimLight}`, (reach - 0.88) * 10, x, y);
    if (seam === 0 || (seam === 3 && x % 6 === 0)) return across < 0.3 ? 'l' : 'd';
    return blend(scheme.iron, Math.hypot(across + 0.4, down + 0.45) / 1.5, x, y);
  });
  for (const [across, down] of [
    [7, -7],
    [-12, 17],
    [11, 17],
  ]) {
    const stud = { x: MINE.x + across, y: MINE.y + down };
    canvas.oval(stud, 5, 5, (_x, _y, reach) => (reach > 0.8 ? 'k' : 'l'));
    canvas.oval(stud, 3, 3, (x, y, reach) => (reach > 0.8 ? 'k' : scheme.horn[x + y > stud.x + stud.y ? 1 : 0]));
  }
}

function drawCauseway(canvas: Canvas, scheme: Scheme, plan: Plan): void {
  const { pitch, step } = COLUMN;
  const { columns: rows, columnsTop: top, mineShift, foot } = plan;
  const signs = rows.join('');
  const { columns, neighbours } = makeGrid(rows[0].length, rows.length);
  const standing: (() => void)[] = [];
  rows.forEach((row, line) => {
    [...row].forEach((sign, place) => {
      if (sign === '.') return;
      const mines = neighbours[line * columns + place].filter((other) => 'F*m'.includes(signs[other]));
      const number = sign === 'o' ? mines.length : -1;
      const rise = number >= 0 ? 0 : sign === '^' ? 12 + ((line * 5 + place * 7) % 9) : 2 + ((line + place * 2) % 3);
      const at = { x: place * pitch + ((line % 2) * pitch) / 2 - 8, y: top + (line + 1) * step - 4 - rise };
      drawColumn(canvas, at, number >= 0 ? scheme.open : sign === 'F' ? scheme.flagged : scheme.closed);
      if (number > 0) {
        const digits = parseSprite(DIGITS, { '#': canvas.paints.legend[scheme.numbers[number - 1]] });
        canvas.blit(cropped(digits, rect(9 * number - 9, 0, 8, 10)), at.x - 4, at.y - 5);
      }
      if (sign === 'F') standing.push(() => drawFlag(canvas, at, scheme));
      if (sign === '*') standing.push(() => canvas.moved(mineShift.x, mineShift.y, (layer) => drawMine(layer, scheme)));
      if (sign === 'P') standing.push(() => canvas.stamp(PUFFIN, at.x - 8, at.y - 19, scheme.things));
    });
  });
  for (const draw of standing) draw();
  canvas.shade(rect(0, foot - 7, canvas.width, 7), (x, y) => blend('.k', (y - foot + 8) / 8, x, y));
}

/** A mine washed up on a causeway of six-sided columns, at sunset. */
function compose(paints: Paints, plan: Plan): Sprite {
  const scheme = paints.fourColours ? FOUR_COLOUR : COLOUR;
  const { size, foot, sunShift, islandShift, lines } = plan;
  const canvas = new Canvas(paints, size.width, size.height);
  canvas.clear(paints.black);
  canvas.clipped(rect(0, 0, size.width, foot), () => {
    drawSkyAndSea(canvas, scheme, plan);
    canvas.moved(sunShift.x, sunShift.y, (layer) => drawSun(layer, scheme));
    canvas.moved(islandShift.x, islandShift.y, (layer) => drawIsland(layer, scheme));
    drawCauseway(canvas, scheme, plan);
    for (const [first, end, top] of lines) {
      const word = raisedWord(paints, nameDrawing(first, end), scheme.word);
      canvas.blit(word, (size.width - word.width) >> 1, top);
    }
  });
  return canvas;
}

export const picture = cached((paints) => compose(paints, WIDE));
export const uprightPicture = cached((paints) => compose(paints, UPRIGHT));
