/** The spider of the title, and her web. */
import { rect, type Point } from 'lowrez-patience/machine';
import { blend, type Canvas } from 'lowrez-patience/toolkit';
import { pointsAlong } from '../spider/art/strokes.ts';

const SPOKES = 14;
/** The right-hand legs, from her waist. */
const LEGS = [
  '4,4 ~22,-12 25,-30 ~25,-42 17,-52',
  '6,8 ~26,0 38,-14 ~47,-12 53,-2',
  '6,12 ~24,8 38,10 ~46,20 46,34',
  '5,15 ~18,17 27,26 ~27,40 17,51',
];

const SPADE = `
  ........#........
  .......###.......
  ......#####......
  .....#######.....
  ....#########....
  ...###########...
  ..#############..
  .###############.
  .##w############.
  ##w##############
  ##w##############
  #################
  #################
  .######.#.######.
  ..####..#..####..
  .......###.......
  ......#####......
  .....#######.....`;

const FACE = `
  ....r..r.r..r....
  .................
  ..kkkk.....kkkk..
  .kwwwwk...kwwwwk.
  kwwwwwwk.kwwwwwwk
  kwwwwwwk.kwwwwwwk
  kwkkwwwk.kwkkwwwk
  kwkkwwwk.kwkkwwwk
  .kwwwwk...kwwwwk.
  ..kkkk.....kkkk..
  .................
  ....r.......r....
  .....rrrrrrr.....
  ....kwwk.kwwk....
  ....kwwk.kwwk....
  ....kwk...kwk....
  .....k.....k.....`;

/** `threadAt` gives the paint of the silk, which is dark against the moon. Dew hangs where threads cross. */
export function drawWeb(canvas: Canvas, hub: Point, threadAt: (at: Point) => string): void {
  const at = (spoke: number, radius: number): Point => {
    const angle = (2 * Math.PI * (spoke + 0.3)) / SPOKES;
    return { x: Math.round(hub.x + radius * Math.cos(angle)), y: Math.round(hub.y + radius * Math.sin(angle)) };
  };
  const text = ({ x, y }: Point): string => `${x},${y}`;
  const spin = (path: string): void => {
    for (const point of pointsAlong(path)) canvas.plot(point.x, point.y, canvas.paints.legend[threadAt(point)] ?? 0);
  };
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const end = at(spoke, 330);
    canvas.line(hub.x, hub.y, end.x, end.y, canvas.paints.azure);
    spin(`${text(hub)} ${text(at(spoke, 54))}`);
    for (let ring = 1; ring < 8; ring++) {
      const radius = 14 + ring * (11 + ring);
      const knot = at(spoke, radius);
      spin(`${text(knot)} ~${text(at(spoke + 0.5, radius * 0.88))} ${text(at(spoke + 1, radius))}`);
      if (ring > 2 && (spoke * 3 + ring * 5) % 4 === 0) canvas.stamp('.w. wcw .w.', knot.x - 1, knot.y - 1);
    }
  }
}

/** She hangs head down, with her waist at a point. `hide` is a ramp from the highlight to the shade. */
export function drawSpider(canvas: Canvas, { x, y }: Point, hide: string): void {
  const { black, red } = canvas.paints;
  for (const leg of LEGS) {
    const points = pointsAlong(leg);
    points.forEach((point, index) => {
      const way = index / points.length;
      const girth = way < 0.55 ? 4 : way < 0.85 ? 3 : 2;
      const isBanded = Math.abs(way - 0.52) < 0.04 || Math.abs(way - 0.76) < 0.025;
      for (const side of [-1, 1])
        canvas.fill(rect(x + side * point.x - 1, y + point.y - 1, girth, girth), isBanded ? red : black);
    });
  }
  const shade = (centre: Point, across: number, down: number): void =>
    canvas.oval(centre, across, down, (left, top, reach) => {
      const light = Math.hypot((left - centre.x) / across + 0.45, (top - centre.y) / down + 0.5);
      return reach > 0.92 ? 'k' : blend(hide, light / 1.3, left, top);
    });
  shade({ x, y: y - 17 }, 17, 21);
  shade({ x, y: y + 12 }, 12, 11);
  canvas.stamp(SPADE, x - 8, y - 25, '#r');
  canvas.stamp(FACE, x - 8, y + 8);
}
