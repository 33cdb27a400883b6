/** Eight legs for eight series: the spider lets herself down, takes a king in each, and is crowned. */
import { deckFor, KING, makeCard } from 'lowrez-patience/cards';
import { clamp, rect, type Point, type Size } from 'lowrez-patience/machine';
import {
  blend,
  cached,
  Canvas,
  drawSky,
  forMachine,
  headline,
  isUpright,
  noise,
  t,
  type Finale,
  type Pen,
} from 'lowrez-patience/toolkit';
import { drawScore } from './art/plaque.ts';
import { pointsAlong } from './art/strokes.ts';
import type { SpiderPosition } from './position.ts';

const CROWN = `
  .k.......k.......k.
  kwk.....kwk.....kwk
  kyk....kyyyk....kyk
  kyyk..kyyyyyk..kyok
  kyyykkyyyryyykkyyok
  kyyyyyyyrrryyyyyyok
  .kyyyyyyyryyyyyyok.
  .koooooooooooooook.
  .kywyyrryywyrryyok.
  ..kkkkkkkkkkkkkkk..`;
const SPADE = `
  ......#...... .....###..... ....#####.... ...#######... ..#########.. .###########. #############
  ############# ############# .####.#.####. ..##..#..##.. .....###..... ....#####....`;
const DAISY = '..w.w.. .wwwww. wwyyyww .wyyyw. wwyyyww .wwwww. ..w.w..';
const SPOKES = 16;

/** From her middle, on her right: each knee and each foot. */
// prettier-ignore
const LEGS = {
  wide: [[40, -44, 84, -52], [80, 0, 134, -34], [70, 4, 116, 30], [44, 22, 64, 34]],
  upright: [[22, -56, 40, -74], [50, -40, 80, -28], [54, 2, 80, 32], [36, 30, 40, 72]],
};

const hubOf = (screen: Size): Point => ({ x: screen.width >> 1, y: isUpright(screen) ? 172 : 112 });
const eased = (time: number, from: number, seconds: number): number =>
  1 - (1 - clamp((time - from) / seconds, 0, 1)) ** 2;

function ground(canvas: Canvas): void {
  const { width, height, paints } = canvas;
  const hub = hubOf(canvas);
  // Sunrise on the ST, broad day on the PC, and moonlight on CGA.
  const [sky, sun, silk, hill, grass] = forMachine(
    paints,
    ['bbpprsy', 'wyys', 'c', 'gfk', 'e'],
    ['bbaaacc', 'wyyy', 'c', 'egk', 'e'],
    ['kkkkkkr', 'wwwc', 'b', 'k', 'c'],
  );
  if (paints.palette.machine === 'pc') canvas.shade(rect(0, 0, width, height), (x, y) => blend(sky, y / height, x, y));
  else drawSky(canvas, sky, height, paints.fourColours ? height - 60 : 40);
  canvas.oval(hub, 52, 52, (x, y, reach) => blend(sun, reach ** 3, x, y));
  const at = (spoke: number, radius: number): Point => ({
    x: Math.round(hub.x + radius * Math.cos((2 * Math.PI * spoke) / SPOKES)),
    y: Math.round(hub.y + radius * Math.sin((2 * Math.PI * spoke) / SPOKES)),
  });
  const text = ({ x, y }: Point): string => `${x},${y}`;
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const paths = [`${text(at(spoke, 54))} ${text(at(spoke, 200))}`];
    for (let radius = 62; radius < 200; radius += 18) {
      const knot = at(spoke, radius);
      paths.push(`${text(knot)} ~${text(at(spoke + 0.5, radius * 0.9))} ${text(at(spoke + 1, radius))}`);
      if (noise(spoke, radius) < 0.3) canvas.stamp('.w. wcw .w.', knot.x - 1, knot.y - 1);
    }
    for (const { x, y } of paths.flatMap((path) => pointsAlong(path))) canvas.plot(x, y, paints.legend[silk] ?? 0);
  }
  canvas.shade(rect(0, height - 30, width, 30), (x, y) => {
    const depth = y - height + 17 - 5 * Math.cos((x - hub.x) / 45);
    return depth < 0 ? '.' : depth < 1 ? 'k' : blend(hill, depth / 24, x, y);
  });
  for (let x = 0; x < width; x += 3) {
    const tip = { x: x + (x % 7) - 3, y: height - 3 - Math.floor(noise(x) * 16) };
    canvas.line(x, height, tip.x, tip.y, paints.legend[grass] ?? 0);
    if (x % 33 === 9) canvas.stamp(DAISY, tip.x - 3, tip.y - 5, paints.fourColours ? 'yr' : '#k');
  }
}

/** Her body from the front, 61 by 70, with a spade on her back. */
const body = cached((paints) => {
  const canvas = new Canvas(paints, 61, 70);
  const hide = forMachine(paints, 'wapbkk', 'wppbkk', 'wrrkkk');
  const ball = (y: number, across: number, down: number): void =>
    canvas.oval({ x: 30, y }, across, down, (left, top, reach) =>
      reach > 0.94
        ? 'k'
        : blend(hide, Math.hypot((left - 30) / across + 0.45, (top - y) / down + 0.5) / 1.5, left, top),
    );
  ball(27, 27, 26);
  canvas.stamp(SPADE, 24, 6, paints.fourColours ? '#w' : '#r');
  ball(50, 19, 17);
  for (const side of [-1, 1]) {
    canvas.oval({ x: 30 + side * 7, y: 47 }, 6, 7, (_x, _y, reach) => (reach > 0.85 ? 'k' : 'w'));
    canvas.stamp('.kk. kwkk kkkk kkkk .kk.', 28 + side * 6, 46);
    canvas.stamp('www www .w.', 29 + side * 5, 60);
  }
  for (const { x, y } of pointsAlong('19,56 ~30,64 41,56')) canvas.stamp('r r', x, y - 1);
  return canvas;
});

function drawLeg(layer: Canvas, path: string): void {
  const points = pointsAlong(path);
  for (const isEdge of [true, false]) {
    points.forEach(({ x, y }, index) => {
      const girth = index < points.length * 0.6 ? 3 : 2;
      const { black, red, yellow, white, fourColours } = layer.paints;
      const stripe = index % 16 < 8 ? red : fourColours ? white : yellow;
      if (isEdge) layer.fill(rect(x - 2, y - 2, girth + 2, girth + 2), black);
      else layer.fill(rect(x - 1, y - 1, girth, girth), index < points.length * 0.3 ? black : stripe);
    });
  }
}

function drawWords(pen: Pen, time: number, score: number): void {
  const { paints, bounds, surface } = pen;
  const finish = forMachine(
    paints,
    { face: 'wwyyyo', side: 'rm' },
    { face: 'wwyyy', side: 'rr' },
    { face: 'w', side: 'rr' },
  );
  const words = headline(pen, t('You win!'), bounds.width - 8, { ...finish, glint: 'w' });
  surface.blit(
    words,
    (bounds.width - words.width) >> 1,
    Math.round((eased(time, 4, 0.8) - 1) * 60) + (isUpright(bounds) ? 8 : 0),
  );
  if (time > 4) drawScore(pen, score, 0.5);
}

export const finale: Finale<SpiderPosition> = {
  seconds: 7.5,
  description: t('The spider holds up your eight kings, and is crowned.'),
  ground,
  draw(pen, time, { position, score }) {
    const { surface, paints, bounds } = pen;
    const hub = hubOf(bounds);
    const [x, y] = [hub.x, hub.y - Math.round((1 - eased(time, 0, 1.3)) * (hub.y + 90))];
    const layer = new Canvas(paints, bounds.width, bounds.height);
    layer.fill(rect(x, 0, 1, y), paints.white);
    const feet = LEGS[isUpright(bounds) ? 'upright' : 'wide'].flatMap(([kneeX, kneeY, footX, footY], leg) =>
      [-1, 1].map((side): Point => {
        const wave = Math.round(4 * Math.sin(time * 4 + leg * 1.5) * eased(time, 3.6, 0.5));
        const foot = { x: x + side * footX, y: y + footY + side * wave };
        drawLeg(layer, `${x + side * 14},${y + leg * 5} ~${x + side * kneeX},${y + kneeY - 14} ${foot.x},${foot.y}`);
        return foot;
      }),
    );
    layer.blit(body(paints), x - 30, y - 40);
    feet.forEach((foot, index) => {
      const below = Math.round((1 - eased(time, 1.2 + index * 0.28, 0.6)) * 2 * bounds.height);
      layer.blit(
        deckFor(pen).face(makeCard(KING, position.series[index] ?? 3), 'large'),
        foot.x - 15,
        foot.y - 8 + below,
      );
    });
    layer.stamp(
      CROWN,
      x - 9,
      y - 13 - Math.round((1 - eased(time, 3.4, 0.8)) * bounds.height),
      paints.fourColours ? 'yw oc' : '#k',
    );
    surface.blit(layer, 0, 0);
    drawWords(pen, time, score);
  },
};
