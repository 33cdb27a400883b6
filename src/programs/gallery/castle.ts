/** The PC's gallery: a castle's hall by torchlight, with arms on the wall. It has no rasters, so it dithers. */
import { BRACKET, DRAGON, EAGLE, FIR, FLAMES, KNIGHT, SHIP, TOWER } from '../../../assets/pictures/gallery.ts';
import { centreOf, inset, rect, shifted, type Point } from '../../../emu/video/geometry.ts';
import { parseSprite } from '../../../emu/video/sprite.ts';
import { blend, noise, type Canvas } from '../../ui/art/brush.ts';
import { PAINTS } from '../../ui/paints.ts';
import { cornersOf, footOf, mirrored, moulding, type Room } from './room.ts';

const FLICKERS_A_SECOND = 2.5;
const FIRE = FLAMES.map((flame) => parseSprite(flame, PAINTS.pc.legend));

const figure = (canvas: Canvas, half: string, foot: Point): void =>
  mirrored(canvas, half, foot, '2y 3w 4r 5l', '2y 3l 4r 5d');

/** Courses of stone: the mortar, the lit edge and the face. */
function masonry(x: number, y: number, [mortar, edge, face]: string): string {
  const course = Math.floor(y / 8);
  const along = (x + course * 11) % 19;
  if (y % 8 === 7 || along === 18) return mortar;
  const grain = noise(x, y);
  if (y % 8 === 0 || along === 0) return grain < 0.6 ? edge : face;
  return grain < (y % 8 === 6 ? 0.4 : 0.05) ? mortar : face;
}

function shield(canvas: Canvas, { x: middle, y: top }: Point, half: number, height: number, field: string): void {
  canvas.shade(rect(middle - half, top, 2 * half, height), (x, y) => {
    const taper = Math.max(0, (y - top) / height - 0.45) / 0.55;
    const depth = Math.min(half * (1 - taper ** 2.4) - Math.abs(x + 0.5 - middle), y - top + 0.5);
    return depth < 0 ? '.' : depth < 1 ? 'k' : depth < 2 ? (x < middle ? 'w' : 'l') : field[x < middle ? 0 : 1];
  });
}

export const CASTLE: Room = {
  title: { face: 'wwwyyyyy', glint: 'w', side: 'r' },
  inks: { plaque: 'rkb', canvas: 'cwy' },
  highlight: ({ yellow }) => yellow,

  backdrop(canvas, { frieze, wall, rail, floor }) {
    canvas.shade(frieze, (x, y) => {
      const above = frieze.height - y;
      if (above <= 5 && (x + 6) % 20 < 12)
        return above === 5 || (x + 6) % 20 === 0 ? 'l' : (x + 6) % 20 === 11 ? 'k' : 'd';
      return y < 18 && noise(x, y) < 0.012 ? 'wc'[x % 2] : blend('kbbb', y / frieze.height, x, y);
    });
    canvas.shade(wall, (x, y) => masonry(x, y - wall.y, 'kld'));
    canvas.shade(rail, (_, y) => (y === rail.y ? 'l' : 'k'));
    canvas.shade(floor, (x, y) => {
      const plank = Math.floor((y - floor.y) / 6);
      if ((y - floor.y) % 6 === 5 || (x + plank * 37) % 70 === 0) return 'k';
      return noise((x + y * 5) >> 4, y) < 0.2 ? 'r' : 'o';
    });
  },

  frame(canvas, area, thickness) {
    canvas.fill(shifted(area, 1, 1), canvas.paints.black);
    const wood = 'o'.repeat(thickness - 2);
    const inside =
      thickness > 2 ? moulding(canvas, area, `y${wood}k`, `r${wood}y`) : moulding(canvas, area, 'yo', 'oo');
    if (thickness > 4) {
      // A rope is carved along the middle.
      canvas.shade(inset(area, 2), (x, y) => 'yook'[(x + y) % 4]);
      moulding(canvas, inset(area, thickness - 3), 'ook', 'ooy');
    }
    canvas.fill(inside, canvas.paints.blue);
    for (const { x, y } of cornersOf(inset(area, thickness >> 1)))
      if (thickness > 4) canvas.stamp('kkkkkkk klllldk klwwldk klwlddk kllddkk kdddkdk kkkkkkk', x - 3, y - 3);
      else if (thickness > 2) canvas.stamp('wl ld', x - 1, y - 1);
    return inside;
  },

  portrait(canvas, area, rank) {
    const inside = this.frame(canvas, area, rank === 0 ? 7 : 3);
    const { x: middle, y: level } = centreOf(inside);
    canvas.clipped(inside, () => {
      if (rank === 0) {
        canvas.shade(inside, (x, y) => (Math.sin(Math.atan2(y - level, x + 0.5 - middle) * 12) > 0 ? 'a' : 'b'));
        return figure(canvas, KNIGHT, footOf(inside));
      }
      canvas.shade(inside, (x, y) => ((x + y) % 6 === 0 || (x - y + 600) % 6 === 0 ? 'k' : 'rg'[rank - 1]));
      shield(canvas, { x: middle, y: level - 18 }, 15, 38, rank === 1 ? 'yy' : 'ab');
      figure(canvas, rank === 1 ? EAGLE : TOWER, { x: middle, y: level + 7 });
    });
  },

  /** A scroll of parchment, rolled at both ends. */
  plaque(canvas, area) {
    canvas.shade(area, (x, y) => {
      const end = Math.min(x - area.x, area.x + area.width - 1 - x);
      const edge = Math.min(y - area.y, area.y + area.height - 1 - y);
      if (end < 3) return edge === 0 ? '.o.'[end] : edge === 1 ? 'oko'[end] : 'oyo'[end];
      if (edge === 0) return noise(x, y) < 0.15 ? 'k' : 'o';
      return blend('yw', Math.min(edge / 3, (end - 2) / 6), x, y);
    });
  },

  nocturne(canvas, area, rank) {
    canvas.shade(area, (x, y) => {
      const [across, up] = [(x + rank * 17) % 47, area.y + area.height - y];
      const skyline = across < 13 ? (across % 10 < 3 ? 9 : 6) + (across % 2) : 3 + 2 * Math.sin(x / 6 + rank);
      return up <= skyline ? 'k' : 'b';
    });
  },

  /** Tapestries of a keep, a dragon and a ship, by day, at dusk and at night. */
  landscape(canvas, area, rank) {
    const foot = area.y + area.height;
    const left = area.x + 16 + Math.floor(noise(rank, 3) * (area.width - 42));
    const [subject, isNight] = [rank % 3, rank === 6 || rank === 8];
    const sky = rank % 2 === 1 ? 'aac' : 'ccw';
    canvas.shade(area, (x, y) => {
      const [across, up] = [x - left, foot - y];
      if (subject === 2 && up < 6) return (x + 3 * y) % 8 < 2 ? 'c' : isNight ? 'k' : 'b';
      if (subject < 2 && up < 3 + 2 * Math.sin(x / 6 + rank)) return isNight ? 'k' : blend('eg', 0.6, x, y);
      if (subject === 0 && across >= 0 && across < 16 && up < (across % 12 < 4 ? 15 : 10) + (across % 2)) {
        if (across > 6 && across < 10 && up < 7) return 'k';
        return across % 12 === 1 && up === 12 ? 'y' : isNight || across % 12 === 3 ? 'd' : 'l';
      }
      if (subject < 2 && up < 6 + 2 * Math.sin(x / 10 + rank * 2)) return isNight ? 'k' : 'g';
      if (isNight) return noise(x, y) < 0.03 ? 'w' : 'b';
      return blend(rank === 9 ? 'pry' : sky, (y - area.y) / (area.height - 6), x, y);
    });
    if (subject > 0) canvas.stamp(subject === 1 ? DRAGON : SHIP, left, foot - 15);
    if (subject < 2) for (const away of [-9, 24, 30]) canvas.stamp(FIR, left + away, foot - 11 + (away & 2));
  },

  /** Crossed swords behind a shield. */
  ornament(canvas, area) {
    const { x, y } = centreOf(area);
    const { white, silver, yellow, black } = canvas.paints;
    for (const side of [-1, 1]) {
      for (const [down, ink] of [black, white, silver, black].entries())
        canvas.line(x - side * 24, y + 7 + down - 1, x + side * 30, y - 10 + down - 1, ink);
      canvas.fill(rect(x - side * 18 - 1, y + 1, 2, 10), yellow);
      canvas.fillCircle({ x: x - side * 25, y: y + 8 }, 2, yellow);
    }
    shield(canvas, { x, y: area.y + 1 }, 10, area.height - 1, 'rr');
    canvas.fill(rect(x - 1, area.y + 3, 2, area.height - 7), yellow);
    canvas.fill(rect(x - 8, area.y + 8, 16, 2), yellow);
  },

  lamp(canvas, area) {
    const { x: middle, y: level } = centreOf(area);
    canvas.oval({ x: middle, y: level - 3 }, 19, 16, (x, y, reach) =>
      blend('#.', reach * 2 - 1, x, y) === '#' ? masonry(x, y - area.y + 6, 'kyo') : '.',
    );
    figure(canvas, BRACKET, { x: middle, y: level + 13 });
  },

  stir(surface, lamps, time) {
    lamps.forEach((lamp, index) => {
      const { x, y } = centreOf(lamp);
      surface.blit(FIRE[Math.floor(time * FLICKERS_A_SECOND + index * 1.5) % 2], x - 4, y - 10);
    });
  },

  /** A carpet with a fringe. */
  ribbon(canvas, band) {
    canvas.shade(band, (x, y) => (band.height > 12 && (y - band.y) % (band.height - 1) === 0 ? 'yo'[x % 2] : 'r'));
  },

  scroller: {
    face: 'wwwwwwyyyyyyyyyy',
    sway: (_x, _row, letterX, time) => ({ x: 0, y: 1 - 2 * Math.abs(Math.sin(letterX / 50 - time)) }),
  },
};
