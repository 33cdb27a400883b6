/** The bank is broken: the casino lights up, its fountain runs with gold, and the car is brought round. */
import { PALM } from '../../../assets/pictures/desert.ts';
import { rect, type Point, type Rect } from '../../../emu/video/geometry.ts';
import { dither, flipped, parseSprite, TRANSPARENT } from '../../../emu/video/sprite.ts';
import type { Finale } from '../../collection/scenery.ts';
import { t } from '../../text/phrase.ts';
import { blend, cached, Canvas, noise, outlined } from '../../ui/art/brush.ts';
import { drawSky } from '../../ui/art/sky.ts';
import { forMachine } from '../../ui/paints.ts';
import type { Pen } from '../../ui/pen.ts';
import { isUpright } from '../../ui/theme.ts';
import { drawVictory, eased } from '../shared/screen/festivity.ts';
import { CASINO, darkCasino, litCasino, roadster } from './screen/casino.ts';

const WIDE = {
  words: 20,
  steps: 138,
  fountain: { x: 160, y: 183 },
  car: { x: 62, y: 142 },
  palms: [0, 266],
  spray: 52,
  palmsTop: 100,
};
const UPRIGHT = {
  words: 36,
  steps: 190,
  fountain: { x: 100, y: 284 },
  car: { x: 70, y: 196 },
  palms: [-10, 156],
  spray: 100,
  palmsTop: 226,
};
const planFor = (bounds: Rect): typeof WIDE => (isUpright(bounds) ? UPRIGHT : WIDE);

const COINS = 70;
const COIN_SECONDS = 1.5;
const COIN_FACES = ['.kkk. kw#ok k##ok k#ook .kkk.', '..... .kkk. kw#ok .kkk. .....'];

const coins = COIN_FACES.map((face) =>
  cached((paints) =>
    parseSprite(face, {
      ...paints.legend,
      ...forMachine(paints, { '#': paints.yellow }, { '#': paints.yellow }, { '#': paints.white, o: paints.red }),
    }),
  ),
);

const palm = cached((paints) => {
  const shape = parseSprite(PALM, { '#': 1 });
  const [fronds, trunk] = forMachine(paints, ['eggg', 'do'], ['eggg', 'ro'], ['cccb', 'mr']);
  const canvas = new Canvas(paints, shape.width, shape.height);
  canvas.shade(rect(0, 0, shape.width, shape.height), (x, y) => {
    if (shape.pixels[y * shape.width + x] === TRANSPARENT) return '.';
    if (y > 22 && x < 29 && x > 42 - y * 0.8) return trunk[Number(y % 3 > 0)];
    return shape.pixels[(y - 1) * shape.width + x] === 1 ? blend(fronds, 0.3 + y / 40, x, y) : fronds[0];
  });
  return outlined(canvas, paints.black);
});

const rightPalm = cached((paints) => flipped(palm(paints)));

function drawFountain(canvas: Canvas, { x, y }: Point): void {
  const [stone, gold] = forMachine(canvas.paints, ['lwld', 'oyyw'], ['lwld', 'oyyw'], ['cwcb', 'krrw']);
  const bowl = (top: number, across: number, down: number, depth: number): void => {
    canvas.oval({ x, y: top + depth + 1 }, across + 1, down, () => 'k');
    for (let drop = depth; drop > 0; drop--)
      canvas.oval({ x, y: top + drop }, across, down, (column, row) =>
        blend(stone, 0.6 + (column - x) / across / 2, column, row),
      );
    canvas.oval({ x, y: top }, across, down, (column, row, reach) => {
      if (reach > 0.87) return 'w';
      return reach > 0.8 ? 'k' : gold[Math.floor(noise((column + row) >> 1, row) * 4)];
    });
  };
  bowl(y, 46, 10, 6);
  canvas.shade(rect(x - 7, y - 16, 15, 18), (column, row) => {
    const half = 2.5 + (row - y + 9) ** 2 / 26;
    const round = (column - x) / half;
    return Math.abs(round) > 1 + 1 / half
      ? '.'
      : Math.abs(round) > 1
        ? 'k'
        : blend(stone, 0.5 + round / 2, column, row);
  });
  bowl(y - 19, 16, 3, 3);
}

function drawSearchlights({ surface, paints, bounds }: Pen, foot: number, time: number): void {
  const beam = dither(forMachine(paints, paints.azure, paints.azure, paints.cyan) as number, TRANSPARENT);
  for (const side of [-1, 1]) {
    const x = bounds.width / 2 + side * 62;
    const top = x + side * bounds.width * (0.3 * Math.sin(time * 1.1 + side * 0.2) + (isUpright(bounds) ? -0.2 : 0));
    surface.fillPolygon(
      [
        { x, y: foot - 20 },
        { x: top - 13, y: -1 },
        { x: top + 13, y: -1 },
      ],
      beam,
    );
  }
}

export const finale: Finale = {
  seconds: 6.5,
  description: t("The casino's fountain runs with gold."),
  shades: { forest: 0x002, slate: 0x321, ochre: 0x642, skin: 0x764, green: 0x131, lime: 0x353 },
  ground(canvas, bounds) {
    const { paints, width, height } = canvas;
    const { steps, fountain } = planFor(bounds);
    const [sky, sea, road, lawn, flowers] = forMachine(
      paints,
      ['kkffbbp', 'fb', 'ldf', 'ggk', 'rys'],
      ['kkkbbbp', 'bk', 'ddk', 'ggk', 'nyv'],
      ['k', 'kb', 'dkk', 'bkk', 'rwr'],
    );
    drawSky(canvas, sky, steps - 22, steps - 50);
    canvas.shade(rect(0, steps - 60, width, 60), (x, y) => {
      if (y >= steps - 22) return y % 2 && noise(x >> 2, y) > 0.85 ? 'c' : sea[y % 2];
      const isHill = steps - 22 - y < 34 - x / 3 + 3 * Math.sin(x / 6);
      return isHill ? (noise(x, y) > 0.95 ? flowers[1] : 'k') : '.';
    });
    canvas.shade(rect(0, steps - 8, width, 8), (x, y) =>
      y < steps - 6 || x % 3 === 0 ? forMachine(paints, 'l', 'l', 'c') : '.',
    );
    canvas.shade(rect(0, steps, width, height - steps), (x, y) => {
      const [across, down] = [Math.abs(x - width / 2), y - steps];
      if (down < 9 && across < 9 + down) return down % 3 === 2 ? 'k' : 'r';
      if (down < 6 && across < 100) return down % 3 === 2 ? 'k' : 'w';
      const garden = Math.hypot(across / 260, (y - height - 10) / (height - steps - 17));
      if (garden > 1) return blend(road, 0.3 + down / 30 + across / 400, x, y);
      if (garden > 0.97) return 'l';
      const isBed = garden > 0.84 && garden < 0.94;
      return isBed && noise(x >> 1, y >> 1) > 0.5
        ? flowers[Math.floor(noise(y >> 1, x >> 1) * 3)]
        : blend(lawn, isBed ? 0.8 : 1.2 - garden, x, y);
    });
    drawFountain(canvas, fountain);
  },
  draw(pen, time) {
    const { surface, paints, bounds } = pen;
    const { words, steps, fountain, car, palms, palmsTop, spray } = planFor(bounds);
    const [left, top] = [(bounds.width - CASINO.width + 1) >> 1, steps - CASINO.height];
    drawSearchlights(pen, steps, time);
    surface.blit(darkCasino(paints), left, top);
    const lit = 100 * eased(time, 0.5, 2);
    surface.clipped(rect(bounds.width / 2 - lit, 0, 2 * lit, steps), () => surface.blit(litCasino(paints), left, top));
    surface.blit(roadster(paints), car.x - (car.x + 62) * (1 - eased(time, 2.5, 2.5)), car.y);
    palms.forEach((x, side) => surface.blit(side ? rightPalm(paints) : palm(paints), x, palmsTop));
    for (let coin = 0; coin < COINS; coin++) {
      const flown = (time - 1.2) / COIN_SECONDS - coin / COINS;
      if (flown < 0) continue;
      const age = flown % 1;
      const x = fountain.x - 2 + (noise(coin) * 2 - 1) * 41 * age;
      const y = fountain.y - 24 + 21 * age - (spray + spray * noise(coin, 1)) * age * (1 - age);
      surface.blit(coins[Math.floor(age * 4 + coin) % 2](paints), x, y);
    }
    drawVictory(pen, time - 1, words);
  },
};
