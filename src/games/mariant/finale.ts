/** A fête at Versailles, where the queen once saw a Montgolfier balloon go up with a sheep, a duck and a cockerel. */
import { clamp, rect, type Point, type Size } from 'lowrez-patience/machine';
import {
  blend,
  cached,
  Canvas,
  drawSky,
  forMachine,
  headline,
  isUpright,
  outlined,
  t,
  type Finale,
  type Pen,
} from 'lowrez-patience/toolkit';
import type { SpiderPosition } from '../spider/position.ts';
import { drawScore } from '../spider/art/plaque.ts';
import { drawPalace } from './palace.ts';
import { drawQueen } from './queen.ts';

const CREW = `
  ...........................rr....
  ..........................rrrr...
  ............wwww..........owk....
  ..gg......wwwwwwww.......oooyy...
  .ggkg...ddwwwwwwwwdd.....ooor....
  .gggyyy...wdwddwdw..gg..oooo.....
  ..gg......wdkddkdw.gggg.oooo.....
  ..ww.....wwwddddwww.ggooooooo....
  .oooo...wwwwwddwwwww.gooooooo....
  oooooo..wwwwwwwwwwww..oooooo.....`;
const SUN = '....y.... .y..y..y. ..yyyyy.. ..ykyky.. yyyyyyyyy ..ykkky.. ..yyyyy.. .y..y..y. ....y....';
const BURST_SECONDS = 1.6;
const SPARKS = 26;

const stepOf = (screen: Size): Point => (isUpright(screen) ? { x: 92, y: 236 } : { x: 128, y: 172 });

function ground(canvas: Canvas): void {
  const { width, height, paints } = canvas;
  const step = stepOf(canvas);
  const [sky, trees, water, stone, roof, glass] = forMachine(
    paints,
    ['kkbbbpp', 'gfk', 'bbk', 'om', 'bk', 'y'],
    ['kbbbbaa', 'gkk', 'bbk', 'ld', 'dk', 'y'],
    ['k', 'ckk', 'k', 'rk', 'ck', 'w'],
  );
  drawSky(canvas, sky, step.y, step.y - 50);
  for (let x = 0; x < width + 9; x += 11)
    canvas.oval({ x, y: step.y - 6 }, 9, 11 + (x % 5), (left, top, reach) => blend(trees, 0.3 + reach, left, top));
  drawPalace(canvas, step, { stone, roof, glass });
  canvas.shade(rect(0, step.y, width, height - step.y), (x, y) => {
    const depth = y - step.y - 6;
    if (depth < 0) return depth === -6 || depth === -1 || x % 3 === 0 ? stone[0] : 'k';
    const above = canvas.pixels[(step.y - 1 - depth) * width + x + Math.round(Math.sin(y * 1.9) * (1 + depth / 16))];
    if (y % 2 === 0 && depth < 38 && above === paints.legend[glass]) return glass;
    if (y % 2 === 0 && depth < 38 && above === paints.legend[stone[0]]) return stone[0];
    return blend(water, depth / 60, x, y);
  });
}

/** Blue and gold, as the real one was, with its passengers in the basket. */
const balloon = cached((paints) => {
  const canvas = new Canvas(paints, 67, 104);
  const [silk, gold, swag] = forMachine(paints, ['caab', 'yyo', 'r'], ['cff', 'yyo', 'r'], ['wcck', 'ww', 'r']);
  canvas.shade(rect(1, 1, 65, 72), (x, y) => {
    const half = y < 48 ? Math.sqrt(1000 - (y - 32) ** 2) : 27.3 - (y - 48) * 0.62;
    const across = (x - 33) / half;
    if (!(Math.abs(across) <= 1)) return '.';
    const gore = Math.abs(((Math.asin(across) * 1.9 + 9.5) % 1) - 0.5);
    const bow = y - 4 * Math.sqrt(1 - across ** 2);
    const shade = (across + 1) / 2;
    const sag = bow - 40 - 7 * Math.cos(gore * Math.PI);
    if (sag > 0 && sag < 3) return swag;
    if (gore > 0.43 || Math.abs(bow - 12) < 1.5 || Math.abs(bow - 38) < 1.5 || bow > 62)
      return blend(gold, shade, x, y);
    return blend(silk, shade, x, y);
  });
  for (const x of [14, 29, 44]) canvas.stamp(SUN, x, x === 29 ? 24 : 23, paints.fourColours ? 'yr' : '#k');
  canvas.stamp(CREW, 17, 81, paints.fourColours ? 'gc or yw dr' : 'ge dl');
  canvas.shade(rect(15, 91, 37, 11), (x, y) => (y < 93 ? gold[0] : ((x >> 1) + (y >> 1)) % 2 ? swag : gold[1]));
  const whole = new Canvas(paints, 67, 104);
  for (const side of [-1, 1]) whole.line(33 + side * 12, 72, 33 + side * 19, 91, paints.white);
  whole.blit(outlined(canvas, paints.black), 0, 0);
  return whole;
});

const queen = cached((paints) => {
  const canvas = new Canvas(paints, 170, 170);
  const dress = forMachine(
    paints,
    { hair: 'wwld', skin: 'sl', gown: 'caab', plume: 'wa', swaps: '#k' },
    { hair: 'wwld', skin: 'sl', gown: 'wppk', plume: 'wp', swaps: '#k' },
    { hair: 'wwcc', skin: 'wc', gown: 'wrrk', plume: 'rw', swaps: 'ok bc mk lc yw' },
  );
  drawQueen(canvas, { x: 85, y: 76 }, dress);
  return canvas;
});

/** Rockets burst one after another, and their sparks droop like a willow. */
function drawFireworks({ surface, paints, bounds }: Pen, time: number): void {
  const inks = paints.fourColours ? [paints.red, paints.cyan] : [paints.yellow, paints.lime, paints.cyan];
  for (let burst = 0; burst < 16; burst++) {
    const age = (time - burst * 0.46) / BURST_SECONDS;
    if (age < 0 || age > 1) continue;
    const x = 100 + ((burst * 0.38 + 0.55) % 1) * (isUpright(bounds) ? 80 : 110);
    const y = 66 + ((burst * 0.62) % 1) * (isUpright(bounds) ? 70 : 36);
    for (let spark = 0; spark < SPARKS; spark++) {
      for (let trail = 0; trail < 22 - age * 12; trail++) {
        const then = Math.max(0, age - trail * 0.02);
        const [reach, angle] = [(spark % 2 ? 40 : 26) * then * (2 - then), (2 * Math.PI * spark) / SPARKS + burst];
        const size = trail < 5 ? 2 : 1;
        const at = rect(x + reach * Math.cos(angle), y + reach * Math.sin(angle) + 14 * then * then, size, size);
        surface.fill(at, trail === 0 ? paints.white : inks[burst % inks.length]);
      }
    }
  }
}

export const finale: Finale<SpiderPosition> = {
  seconds: 7.5,
  description: t('The queen sends up a balloon and fireworks in your honour.'),
  ground,
  draw(pen, time, { score }) {
    const { surface, paints, bounds } = pen;
    const upright = isUpright(bounds);
    const risen = 1 - (1 - clamp(time / 5.5, 0, 1)) ** 2;
    drawFireworks(pen, time);
    const top = upright ? 58 : 6;
    surface.blit(balloon(paints), 9 + 4 * Math.sin(time * 1.3), bounds.height - (bounds.height - top) * risen);
    surface.blit(queen(paints), bounds.width - (upright ? 136 : 140), bounds.height - 162);
    const finish = { face: paints.fourColours ? 'w' : 'wwyyyo', glint: 'w', side: 'rr' };
    const left = upright ? 0 : 80;
    const words = headline(pen, t('You win!'), bounds.width - left - 8, finish);
    if (time < 1.5) return;
    surface.blit(words, (bounds.width + left - words.width) >> 1, upright ? 8 : 0);
    drawScore(pen, score, 0);
  },
};
