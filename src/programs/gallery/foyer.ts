/** CGA's gallery: silhouettes in the foyer of a picture palace. Its rasters change the set of colours from band to band. */
import { CAMEOS } from '../../../assets/pictures/gallery.ts';
import { centreOf, HEIGHT, inset, rect, type Rect } from '../../../emu/video/geometry.ts';
import { cgaPalette } from '../../../emu/video/palette.ts';
import { noise, type Canvas } from '../../ui/art/brush.ts';
import type { Hall } from './hall.ts';
import { cornersOf, footOf, isLightTile, moulding, type Room } from './room.ts';

/** Mode 4's sets. Cyan, red and white show as green, red and yellow in the warm one, and red as magenta in the cool. */
const [WARM, DIM_COOL, COOL] = [0x10, 0x20, 0x30];
const [BLACK, BLUE] = [0, 1];
/** Backgrounds, from one edge of a bar to the other. */
const BAR = [1, 1, 5, 5, 4, 5, 5, 1, 1];
const NEON = [1, 9, 11, 15, 11, 9, 1];
/** Upright, this many columns at each side are a tube of neon. */
const TUBE = NEON.length;

function wideSelect({ frieze, wall, floor }: Hall, band: Rect, time: number, line: number): number {
  if (line < wall.y) {
    const top = Math.round((frieze.height - BAR.length - 2) * (0.5 - Math.cos(time * 1.4) / 2));
    return WARM | (BAR[line - top] ?? BLACK);
  }
  if (line < wall.y + wall.height) return COOL | BLUE;
  if (line < floor.y) return COOL;
  const down = (line - band.y) / band.height;
  return down < 0.45 ? COOL : down < 0.55 ? DIM_COOL : WARM;
}

function uprightSelect(time: number, line: number): number {
  const fromEdge = Math.min(line, HEIGHT - 1 - line);
  return fromEdge < TUBE ? WARM | NEON[(fromEdge + Math.floor(time * 2)) % TUBE] : COOL | BLUE;
}

/** Rays from a point, in a paint on every other line. */
const sunburst = (x: number, y: number, rays: number): boolean => Math.cos(Math.atan2(x, y) * rays) > 0.2;

function fan(canvas: Canvas, area: Rect, radius: number): void {
  const foot = footOf(area);
  canvas.clipped(area, () =>
    canvas.oval(foot, radius, radius, (x, y, reach) => {
      if (reach > 0.92) return 'w';
      if (reach < 0.3) return reach < 0.22 ? 'w' : 'k';
      return reach < 0.85 && sunburst(x - foot.x, foot.y - y, 14) ? 'c' : 'k';
    }),
  );
}

export const FOYER: Room = {
  title: { face: 'wwwwwwwr', glint: 'w', side: 'r' },
  inks: { plaque: 'kkk', canvas: 'cww' },
  highlight: ({ cyan }) => cyan,

  backdrop(canvas, { frieze, wall, rail, floor }) {
    canvas.clear(canvas.paints.black);
    canvas.shade(rect(0, frieze.height - 2, frieze.width, 2), (x, y) => ((x + 2 * y) % 4 < 2 ? 'w' : 'r'));
    const source = { x: wall.width / 2 - 0.5, y: wall.y + 110 };
    canvas.shade(wall, (x, y) => (x % 2 === 0 && y % 2 === 0 && sunburst(x - source.x, source.y - y, 26) ? 'c' : 'k'));
    canvas.shade(rail, (_, y) => (y === rail.y ? 'w' : y === floor.y - 1 ? 'r' : 'k'));
    canvas.shade(floor, (x, y) => (isLightTile(floor, x, y) && y % 2 === 0 ? 'r' : 'k'));
  },

  frame(canvas, area, thickness) {
    const { black, white, red } = canvas.paints;
    const rings = ['wk', 'wkr', 'wkck'][thickness - 2] ?? 'wckrkwk';
    canvas.fill(area, black);
    const inside = moulding(canvas, area, rings, rings);
    // The corners are stepped.
    const step = Math.min(3, thickness - 1);
    for (const { x, y } of cornersOf(inset(area, step))) {
      const corner = rect(x - step, y - step, 2 * step + 1, 2 * step + 1);
      if (thickness > 3) {
        canvas.fill(corner, black);
        canvas.outline(corner, white);
        canvas.fill(inset(corner, 2), red);
      }
    }
    return inside;
  },

  portrait(canvas, area, rank) {
    const inside = this.frame(canvas, area, rank === 0 ? 7 : 3);
    const middle = centreOf(inside);
    const scale = inside.height / 50;
    // The third looks left, at the winner.
    const facing = rank === 2 ? -1 : 1;
    canvas.clipped(inside, () => {
      canvas.shade(inside, (x, y) => (sunburst(x - middle.x, y - middle.y, 16) ? 'rcc'[rank] : 'k'));
      canvas.oval(middle, (inside.width >> 1) - 1, (inside.height >> 1) - 1, () => 'w');
      for (const shape of CAMEOS[rank]) {
        const corners = [...shape.matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => ({
          x: middle.x + Math.round((Number(x) - 22) * scale * facing),
          y: inside.y + Math.round((Number(y) + 2) * scale),
        }));
        canvas.fillPolygon(corners, canvas.paints.legend[shape[0]] ?? canvas.paints.black);
      }
    });
  },

  /** A ticket, with notches at its corners. */
  plaque(canvas, area) {
    canvas.shade(area, (x, y) => {
      const end = Math.min(x - area.x, area.x + area.width - 1 - x);
      const edge = Math.min(y - area.y, area.y + area.height - 1 - y);
      if (end + edge < 3 || (end === 0 && y % 2 === 0)) return 'k';
      return edge === 0 || end < 2 || end + edge === 3 ? 'r' : 'w';
    });
  },

  /** Only the corners, since any of the colours would hide words. */
  nocturne(canvas, area) {
    for (const corner of cornersOf(area).slice(0, 2)) canvas.fillCircle(corner, 1, canvas.paints.cyan);
  },

  /** A skyline, under searchlights or a moon. */
  landscape(canvas, area, rank) {
    const source = { x: area.x + 10 + Math.floor(noise(rank, 5) * (area.width - 20)), y: area.y + area.height };
    canvas.shade(area, (x, y) => {
      const [block, up] = [Math.floor((x - area.x) / 7), source.y - y];
      const storeys =
        4 + Math.floor(noise(block, rank) * 11) - ((x - area.x) % 7 === 0 || (x - area.x) % 7 === 6 ? 2 : 0);
      if (up <= storeys)
        return ((x - area.x) % 7) % 2 === 0 && up % 3 === 0 && up < storeys - 1 && noise(x, y) < 0.5 ? 'w' : 'k';
      if (rank % 2 === 0) return Math.hypot(x - source.x, up - 12) < 6 ? 'w' : up < 11 || up % 2 === 0 ? 'r' : 'k';
      return sunburst(x - source.x, up + 4, 13) ? 'w' : 'c';
    });
  },

  ornament(canvas, area) {
    for (const side of [-1, 1]) fan(canvas, { ...area, x: area.x + side * 23 }, 13);
    fan(canvas, area, area.height - 2);
  },

  lamp(canvas, area) {
    const { x, y } = footOf(area);
    fan(canvas, { ...area, height: area.height - 9 }, 15);
    for (let step = 0; step < 4; step++)
      canvas.fill(
        rect(x - 10 + 3 * step, y - 9 + 2 * step, 21 - 6 * step, 2),
        step % 2 ? canvas.paints.red : canvas.paints.white,
      );
  },

  ribbon: (canvas, band) => canvas.fill(band, canvas.paints.black),

  scroller: {
    face: 'ccccwwwwwwwwwrrr',
    sway: (_x, row) => ({ x: 3 - (row >> 2), y: 0 }),
  },

  rasters: (hall, band, time) =>
    Array.from({ length: HEIGHT }, (_, line) =>
      cgaPalette(4, hall.wall.width === HEIGHT ? uprightSelect(time, line) : wideSelect(hall, band, time, line)),
    ),
};
