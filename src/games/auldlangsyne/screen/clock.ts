/** The face and the hands of a clock in the last hour of the year. */
import type { Point } from '../../../../emu/video/geometry.ts';
import type { Sprite } from '../../../../emu/video/sprite.ts';
import { Canvas } from '../../../ui/art/brush.ts';
import { forMachine, type Paints } from '../../../ui/paints.ts';
import { NARROW, type Pen } from '../../../ui/pen.ts';

const NUMERALS = ['XII', 'III', 'VI', 'IX'];
const LEAST_RADIUS_FOR_NUMERALS = 26;

const towards = ({ x, y }: Point, turn: number, reach: number): Point => ({
  x: x + Math.round(reach * Math.sin(2 * Math.PI * turn)),
  y: y - Math.round(reach * Math.cos(2 * Math.PI * turn)),
});

export function drawClockFace(canvas: Canvas, centre: Point, radius: number, isLit = false): void {
  const { paints } = canvas;
  const [lit, dull, face] = forMachine(paints, 'yos', 'yol', 'wrc');
  canvas.oval(centre, radius + 1, radius + 1, (x, y, reach) => {
    const depth = (1 - reach) * radius;
    if (depth < 1 || (depth > 3 && depth < 4)) return 'k';
    if (depth > 3) return isLit ? 'w' : face;
    return x - centre.x + y - centre.y < radius / 2 ? lit : dull;
  });
  const hasNumerals = radius >= LEAST_RADIUS_FOR_NUMERALS;
  for (let hour = 0; hour < 12; hour++) {
    const numeral = hasNumerals ? NUMERALS[hour / 3] : undefined;
    const [from, to] = [5, numeral ? 11 : 5 + radius / 7].map((depth) => towards(centre, hour / 12, radius - depth));
    if (numeral) canvas.text(NARROW, numeral, to.x + 1 - NARROW.measure(numeral) / 2, to.y - 5, paints.black);
    else canvas.line(from.x, from.y, to.x, to.y, hour === 0 ? paints.red : paints.black);
  }
}

const hands = new Map<string, Sprite>();

function handsAt(paints: Paints, radius: number, minutesLeft: number): Sprite {
  const canvas = new Canvas(paints, 2 * radius + 1, 2 * radius + 1);
  const centre = { x: radius, y: radius };
  const hand = (turn: number, length: number, breadth: number, ink: Paints['black']): void => {
    const waist = towards(centre, turn, length / 4);
    const corners = [
      towards(centre, turn, -radius / 6),
      towards(waist, turn + 0.25, breadth),
      towards(centre, turn, length),
      towards(waist, turn - 0.25, breadth),
    ];
    canvas.fillPolygon(corners, ink);
  };
  hand(-minutesLeft / 720, radius * 0.5, radius / 13, paints.black);
  hand(-minutesLeft / 60, radius - 5, radius / 24, paints.red);
  canvas.fillCircle(centre, radius > 20 ? 2 : 1, paints.black);
  return canvas;
}

export function drawHands({ surface, paints }: Pen, centre: Point, radius: number, minutesLeft: number): void {
  const key = [paints.palette.machine, radius, minutesLeft].join();
  const sprite = hands.get(key) ?? handsAt(paints, radius, minutesLeft);
  hands.set(key, sprite);
  surface.blit(sprite, centre.x - radius, centre.y - radius);
}
