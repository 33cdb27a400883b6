/** The ST's gallery: oils in gilt frames on crimson damask, under copper bars. */
import { CAVALIER, CREST, KING, LAUREL, QUEEN, SCONCE, SHIP } from '../../../assets/pictures/gallery.ts';
import { centreOf, HEIGHT, inset, rect, shifted, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { Palette } from '../../../emu/video/palette.ts';
import { blend, noise, type Canvas } from '../../ui/art/brush.ts';
import { gradient } from '../../ui/art/rasters.ts';
import { PAINTS, shadedPalette, type Shades } from '../../ui/paints.ts';
import { isUpright } from '../../ui/theme.ts';
import type { Hall } from './hall.ts';
import { cornersOf, footOf, isLightTile, mirrored, moulding, type Room } from './room.ts';

/**
 * The rasters own four paints: forest is the wall and the border, green the wall's pattern, lime the frieze and the
 * floor, and purple the scroller. Cyan stands in for the middle tone of gold and of skin.
 */
const SHADES: Shades = {
  forest: 0x200,
  green: 0x311,
  lime: 0x013,
  purple: 0x467,
  cyan: 0x642,
  ochre: 0x420,
  maroon: 0x201,
  blue: 0x013,
};

const DAMASK = [
  '.......#',
  '......##',
  '..#..#.#',
  '.###..##',
  '.#.##..#',
  '....##.#',
  '..#..###',
  '...##..#',
  '......##',
  '.......#',
  '........',
  '#.......',
];
const ROSETTE = '.kck. kywck cwrco kccok .kok.';
/** The half-width of each row of a cup, from its lip down. */
const CUP = [8, 7, 7, 7, 7, 6, 6, 5, 4, 2, 1, 1, 2, 1, 2, 4, 5];

/** From the edge of a bar to its middle. */
const BARS = [
  [0x102, 0x203, 0x304, 0x405, 0x516, 0x637],
  [0x012, 0x023, 0x034, 0x045, 0x156, 0x367],
  [0x002, 0x003, 0x014, 0x125, 0x236, 0x357],
];
const NIGHT = 0x001;
/** The bars stay behind the heading, clear of the small words under it. */
const BARS_FOOT = 21;
const CHROME = { 0: 0x247, 8: 0x677, 10: 0x777, 11: 0x740, 15: 0x761, 19: 0x775 };
const RAINBOW = { 0: 0x733, 20: 0x772, 40: 0x373, 60: 0x377, 80: 0x557, 100: 0x747, 120: 0x733 };

const figure = (canvas: Canvas, half: string, foot: Point): void =>
  mirrored(canvas, half, foot, '1s 2y 3w 4r', '1c 2c 3l 4r');

/** Three bars that weave round each other between two lines. */
function copper(line: number, from: number, to: number, time: number, stretch = 1): number {
  const bars = BARS.map((colours, bar) => {
    const angle = time * 1.3 + (bar * 2 * Math.PI) / BARS.length;
    const middle = (from + to) / 2 + Math.sin(angle) * ((to - from) / 2 - 4 * stretch);
    return { colour: colours[5 - Math.round(Math.abs(line - middle) / stretch)], depth: Math.cos(angle) };
  });
  return bars.toSorted((a, b) => b.depth - a.depth).find(({ colour }) => colour)?.colour ?? NIGHT;
}

function wideShades({ wall, floor }: Hall, band: Rect, time: number, line: number): Shades {
  if (line < wall.y) {
    const colour = line > BARS_FOOT ? NIGHT : copper(line, -2, BARS_FOOT - 1, time);
    return { forest: colour, lime: colour };
  }
  if (line < wall.y + wall.height) {
    const down = line - wall.y;
    return {
      forest: gradient({ 0: 0x100, 14: 0x300, 50: 0x401, 90: 0x200, 130: 0x100 }, down),
      green: gradient({ 0: 0x200, 14: 0x511, 50: 0x612, 90: 0x311, 130: 0x200 }, down),
    };
  }
  const lime = gradient({ 0: 0x001, 20: 0x013, 40: 0x235 }, line - floor.y);
  return {
    forest: line < floor.y ? 0x000 : lime,
    lime,
    purple: gradient(CHROME, line - band.y - (band.height >> 1) + 10),
  };
}

/** Scanlines are columns here, so the bars sweep from side to side, and the wall hangs in folds. */
function uprightShades(time: number, line: number): Shades {
  const fold = Math.round(10 + 10 * Math.cos((line - 99.5) / 4.5));
  return {
    forest: gradient({ 0: 0x100, 20: 0x401 }, fold),
    green: gradient({ 0: 0x200, 20: 0x612 }, fold),
    lime: copper(line, 0, HEIGHT, time / 2, 8),
    purple: gradient(RAINBOW, line % 120),
  };
}

const palettes = new Map<string, Palette>();

/** The same lines come back in every frame, so their palettes are kept. */
function paletteOf(shades: Shades): Palette {
  const key = `${shades.forest} ${shades.green} ${shades.lime} ${shades.purple}`;
  const palette = palettes.get(key) ?? shadedPalette(PAINTS.st, { ...SHADES, ...shades });
  palettes.set(key, palette);
  return palette;
}

export const SALON: Room = {
  shades: SHADES,
  title: { face: 'wwwyyyycc', glint: 'w', side: 'o' },
  inks: { plaque: 'mkk', canvas: 'awy' },
  highlight: ({ white }) => white,

  backdrop(canvas, { frieze, wall, rail, floor }) {
    canvas.shade(frieze, (x, y) => ['kc'[x % 3 === 0 ? 0 : 1], 'y'][frieze.height - 1 - y] ?? 'e');
    canvas.shade(wall, (x, y) => {
      const row = (y - wall.y + (Math.floor(x / 16) % 2) * 6) % 12;
      return DAMASK[row][Math.min(x % 16, 15 - (x % 16))] === '#' ? 'g' : 'f';
    });
    canvas.shade(rail, (_, y) => (y === rail.y ? 'c' : y === floor.y - 1 ? 'o' : 'k'));
    canvas.shade(floor, (x, y) => (isLightTile(floor, x, y) ? blend('ke', (y - floor.y) / 12, x, y) : 'k'));
  },

  frame(canvas, area, thickness) {
    canvas.fill(shifted(area, 1, 1), canvas.paints.black);
    const [lit, shaded] = [
      ['yo', 'oc'],
      ['yco', 'ocy'],
      ['cyco', 'occy'],
    ][thickness - 2] ?? ['oywcoyco', 'kocyoccy'];
    const inside = moulding(canvas, area, lit, shaded);
    if (thickness > 4) canvas.shade(inset(area, 4), (x, y) => ((x + y) % 2 === 0 ? 'y' : '.'));
    if (thickness > 4) moulding(canvas, inset(area, 5), lit.slice(5), shaded.slice(5));
    canvas.shade(inside, (x, y) => blend('kkbb', (y - inside.y) / inside.height, x, y));
    for (const { x, y } of cornersOf(inset(area, thickness >> 1))) {
      if (thickness > 3) canvas.stamp(ROSETTE, x - 2, y - 2);
      else canvas.plot(x, y, canvas.paints.white);
    }
    return inside;
  },

  portrait(canvas, area, rank) {
    const inside = this.frame(canvas, area, rank === 0 ? 8 : 4);
    const { x: middle, y: level } = centreOf(inside);
    const glow = ['abbk', 'dmk', 'abk'][rank];
    canvas.clipped(inside, () => {
      canvas.shade(inside, (x, y) => blend(glow, Math.hypot(x - middle + 3, y - level + 4) / inside.width / 0.7, x, y));
      figure(canvas, [KING, QUEEN, CAVALIER][rank], footOf(inside));
    });
    if (rank === 0) figure(canvas, CREST, { x: middle, y: area.y + 5 });
  },

  /** Gold, silver and bronze, with hollowed corners. */
  plaque(canvas, area, rank) {
    const [glint, face, shade, edge] = ['wyco', 'wlld', 'scom'][rank];
    const corners = cornersOf(area);
    canvas.shade(area, (x, y) => {
      const [across, down] = [x - area.x, y - area.y];
      const hollow = Math.min(...corners.map((corner) => Math.hypot(x - corner.x, y - corner.y))) - 2.5;
      const depth = Math.min(hollow, across, down, area.width - 1 - across, area.height - 1 - down);
      if (depth < 0) return '.';
      if (depth < 1) return down < area.height - 3 && across < area.width - 3 ? glint : edge;
      if (down === area.height - 2 || across === area.width - 2) return shade;
      return across + down === 7 || (across + down > 8 && across + down < 11) ? glint : face;
    });
  },

  nocturne(canvas, area, rank) {
    canvas.shade(area, (x, y) => {
      const up = area.y + area.height - y;
      const ridge = 5 + Math.abs(((x + rank * 11) % 26) - 13) * 0.4 + 2 * Math.sin(x / 11 + rank);
      return up < ridge ? 'k' : blend('mb', (up - 5) / 6, x, y);
    });
  },

  landscape(canvas, area, rank) {
    const horizon = area.y + area.height - 7;
    const sky = ['bas', 'mrcy', 'kba', 'baw'][rank % 4];
    const along = 18 + Math.floor(noise(rank) * (area.width - 32));
    const sun = { x: area.x + along, y: horizon - 2 - (rank % 3) * 2 };
    const isSea = rank % 2 === 1;
    canvas.shade(area, (x, y) => {
      const slope = ((x + rank * 11) % 26) - 13;
      const peak = horizon + 3 - Math.abs(slope) * 0.6 - 3 * Math.sin(x / 11 + rank);
      if (isSea && y > horizon) {
        const isGlitter = y % 2 === 0 && Math.abs(x - sun.x) < 2 + 6 * noise(y, x >> 1);
        return isGlitter ? sky.slice(-1) : noise(x >> 2, y) < 0.12 ? 'a' : 'b';
      }
      if (y > horizon + 3 + 2 * Math.sin(x / 7 + rank)) return blend('ok', (y - horizon) / 9, x, y);
      if (!isSea && y > peak) return y < horizon - 4 ? 'w' : slope < 0 ? 'b' : 'd';
      return Math.hypot(x - sun.x, y - sun.y) < 3.6 ? 'w' : blend(sky, (y - area.y) / (horizon - area.y), x, y);
    });
    if (isSea)
      canvas.stamp(SHIP, sun.x + (along < area.width / 2 ? 13 : -24), horizon - 8, rank % 4 === 1 ? 'wk lk ok' : '#k');
  },

  ornament(canvas, area) {
    const foot = footOf(area);
    const top = foot.y - CUP.length - 5;
    figure(canvas, LAUREL, { x: foot.x + 1, y: foot.y - 1 });
    for (const side of [-1, 1]) {
      canvas.circle({ x: foot.x + side * 8, y: top + 4 }, 3, side < 0 ? canvas.paints.yellow : canvas.paints.cyan);
    }
    canvas.shade(rect(foot.x - 9, top, 19, CUP.length), (x, y) => {
      const [across, half] = [x - foot.x, CUP[y - top]];
      return Math.abs(across) > half ? '.' : blend('cywyycco', (across + half) / (2 * half), x, y);
    });
    const plinth = rect(foot.x - 14, foot.y - 5, 29, 5);
    canvas.fill(plinth, canvas.paints.silver);
    moulding(canvas, plinth, 'w', 'd');
  },

  lamp(canvas, area) {
    const { x: middle, y: level } = centreOf(area);
    canvas.oval({ x: middle, y: level - 5 }, 18, 12, (x, y, reach) => blend('cg.', 0.25 + reach * 0.75, x, y));
    figure(canvas, SCONCE, { x: middle, y: level + 10 });
  },

  /** Upright, the bars sweep over the floor too, and would hide the letters. */
  ribbon(canvas, band) {
    if (isUpright(canvas)) canvas.fill(band, canvas.paints.black);
  },

  scroller: {
    face: 'p',
    sway: (x, _row, _letterX, time) => ({ x: 0, y: Math.sin(x / 22 - time * 2.5) }),
  },

  rasters: (hall, band, time) =>
    Array.from({ length: HEIGHT }, (_, line) =>
      paletteOf(hall.wall.width === HEIGHT ? uprightShades(time, line) : wideShades(hall, band, time, line)),
    ),
};
