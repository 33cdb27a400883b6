/** A stern-wheeler by night, heading right. */
import { rect, type Point } from '../../../../emu/video/geometry.ts';
import { blend, cached, Canvas, outlined } from '../../../ui/art/brush.ts';
import { forMachine } from '../../../ui/paints.ts';
import type { Pen } from '../../../ui/pen.ts';
import { TURN } from '../../shared/screen/festivity.ts';

export const STEAMER = { width: 184, height: 84, funnels: [122, 137], axle: { x: 19, y: 69 } };
const WHEEL_RADIUS = 17;
const CROWN = '#.#.#.#.# #.#.#.#.# .#######. ..#####..';
/** The left end, the length and the roof of each, from the top down. */
const DECKS = [
  [62, 52, 33],
  [46, 104, 45],
  [38, 124, 59],
];

const hull = cached((paints) => {
  const [wall, shade, lamp, trim, iron] = forMachine(
    paints,
    ['w', 'a', 'y', 'r', 'kdlkkk'],
    ['w', 'l', 'y', 'r', 'kdlddk'],
    ['w', 'c', 'r', 'r', 'kcwckk'],
  );
  const boat = new Canvas(paints, STEAMER.width, STEAMER.height);
  for (const x of STEAMER.funnels) {
    boat.shade(rect(x - 3, 6, 7, 44), (across, y) =>
      y === 12 || y === 13 || y === 30 ? lamp : (iron[across - x + 3] ?? 'k'),
    );
    boat.stamp(CROWN, x - 4, 2, `#${lamp}`);
  }
  boat.line(126, 17, 133, 24, paints.white);
  boat.line(126, 24, 133, 17, paints.white);
  boat.shade(rect(92, 22, 19, 11), (x, y) => (y > 23 && y < 29 && (x - 92) % 6 > 0 ? lamp : wall));
  boat.oval({ x: 101, y: 20 }, 11, 3, () => trim);
  for (const [left, length, top] of DECKS) {
    boat.shade(rect(left, top, length, 14), (x, y) => {
      const [bay, down] = [(x - left) % 10, y - top];
      if (bay === 0 || down === 9 || down === 13) return wall;
      if (down > 9) return x % 2 ? wall : 'k';
      if (down < 3) return down < 2 || bay < 3 || bay > 7 ? wall : 'k';
      return bay > 2 && bay < 8 && down > 3 ? (bay === 5 ? 'k' : lamp) : shade;
    });
    boat.shade(rect(left - 3, top - 1, length + 6, 2), (x, y) => (y < top || x % 4 < 2 ? trim : wall));
  }
  boat.shade(rect(32, 70, 150, 13), (x, y) => {
    const down = y - 73 + Math.max(0, x - 150) / 10;
    if (down < 0 || x > 181 - (y - 70) ** 2 / 9) return '.';
    return down < 2 ? trim : down < 7 ? blend(wall + wall + shade, down / 8, x, y) : 'k';
  });
  boat.line(174, 40, 174, 70, paints.white);
  boat.fillPolygon(
    [
      { x: 173, y: 40 },
      { x: 160, y: 43 },
      { x: 173, y: 47 },
    ],
    paints.red,
  );
  return outlined(boat, paints.black);
});

/** `at` is its top left corner. */
export function drawSteamer({ surface, paints }: Pen, at: Point, time: number): void {
  const axle = { x: at.x + STEAMER.axle.x, y: at.y + STEAMER.axle.y };
  const paint = forMachine(paints, paints.red, paints.legend.n!, paints.red);
  surface.fillCircle(axle, WHEEL_RADIUS - 2, paints.black);
  for (const radius of [7, 13, 14]) surface.circle(axle, radius, paint);
  for (let spoke = 0; spoke < 10; spoke++) {
    const angle = (TURN * spoke) / 10 + time * 1.4;
    const [x, y] = [
      Math.round(axle.x + WHEEL_RADIUS * Math.cos(angle)),
      Math.round(axle.y + WHEEL_RADIUS * Math.sin(angle)),
    ];
    surface.line(axle.x, axle.y, x, y, paint);
    surface.fill(rect(x - 1, y - 1, 3, 3), paints.white);
  }
  surface.fill(rect(axle.x - 1, axle.y - 1, 22, 3), paints.white);
  surface.blit(hull(paints), at.x, at.y);
}
