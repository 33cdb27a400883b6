/** The riverboat steams by under the moon, and the winner's best hand is laid out with the pot. */
import { rect, type Rect } from '../../../emu/video/geometry.ts';
import { deckFor } from '../../cards/screen/deck.ts';
import type { Finale } from '../../collection/scenery.ts';
import { t } from '../../text/phrase.ts';
import { blend, cached, Canvas, noise } from '../../ui/art/brush.ts';
import { drawSky } from '../../ui/art/sky.ts';
import { forMachine } from '../../ui/paints.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import { isUpright } from '../../ui/theme.ts';
import { drawVictory, eased } from '../shared/screen/festivity.ts';
import { drawChips, drawRail, drawWood } from '../shared/screen/furniture.ts';
import { handOfLine, LINES, type PokerPosition } from './rules.ts';
import { drawSteamer, STEAMER } from './screen/steamer.ts';

const WIDE = {
  words: 20,
  moon: { x: 270, y: 70 },
  bank: 104,
  water: 126,
  table: 160,
  pot: [16, 36, 56, 264, 284, 304],
  potY: 188,
};
const UPRIGHT = {
  words: 26,
  moon: { x: 168, y: 76 },
  bank: 150,
  water: 182,
  table: 228,
  pot: [22, 44, 66, 134, 156, 178],
  potY: 309,
};
const planFor = (bounds: Rect): typeof WIDE => (isUpright(bounds) ? UPRIGHT : WIDE);

const SEAS = [
  [-6, -7, 4],
  [5, -9, 2],
  [4, 1, 5],
  [-8, 7, 2],
];
const STACK_HEIGHTS = [5, 8, 3, 4, 7, 6];
const stacks = STACK_HEIGHTS.map((count, index) =>
  cached((paints) => {
    const canvas = new Canvas(paints, 22, 44);
    drawChips(canvas, { x: 11, y: 34 }, count, forMachine(paints, 'ragkra', 'ragkpa', 'rckrcr')[index]);
    return canvas;
  }),
);

/** Every other line of the river shows what is bright above it, shaken by the ripples. */
function drawReflection({ surface, paints }: Pen, water: number, foot: number, time: number): void {
  const { pixels, width } = surface;
  for (let down = 1; water + down < foot; down += 2) {
    const shift = Math.round((1 + down / 10) * Math.sin(time * 3 + down * 0.9));
    for (let x = 4; x < width - 4; x++) {
      const above = pixels[(water - 2 * down) * width + x];
      if (above === paints.white) surface.plot(x + shift, water + down, paints.azure);
      else if (above === paints.yellow || above === paints.red) surface.plot(x + shift, water + down, above);
    }
  }
}

function drawBestHand(pen: Pen, { grid }: PokerPosition, time: number): void {
  const { surface, bounds, paints } = pen;
  const pointsOf = (cells: readonly number[]): number => handOfLine(grid, cells)?.points ?? 0;
  const best = LINES.reduce((first, second) => (pointsOf(second) > pointsOf(first) ? second : first));
  const top = planFor(bounds).table + (isUpright(bounds) ? 9 : -15);
  best
    .flatMap((cell) => grid[cell] ?? [])
    .sort((first, second) => first - second)
    .forEach((card, place) => {
      const y = top + Math.round((bounds.height - top) * (1 - eased(time, 2 + place * 0.25, 0.5)));
      surface.blit(deckFor(pen).face(card, 'large'), bounds.width / 2 - 79 + place * 32, y);
    });
  const name = handOfLine(grid, best)?.name;
  const style = {
    ink: forMachine(paints, paints.yellow, paints.yellow, paints.white),
    edge: paints.black,
    align: 'centre',
  } as const;
  if (name && time > 3.5) pen.text(name, rect(0, top + 43, bounds.width, LINE), { ...style, font: pen.bold });
}

export const finale: Finale<PokerPosition> = {
  seconds: 6.5,
  description: t('A riverboat steams by.'),
  shades: { forest: 0x002, slate: 0x310, maroon: 0x301, purple: 0x314 },
  ground(canvas, bounds) {
    const { paints, width } = canvas;
    const { moon, bank, table } = planFor(bounds);
    const [sky, disc, river] = forMachine(
      paints,
      ['kffbbpp', 'wwl', 'bfffk'],
      ['kkbbbpp', 'wwl', 'bbkbk'],
      ['kkkkkm', 'wwc', 'bkkkk'],
    );
    drawSky(canvas, sky, bank, bank - 30);
    canvas.oval(moon, 19, 19, (x, y) => blend(disc, (x - moon.x + y - moon.y) / 34, x, y));
    for (const [across, down, radius] of SEAS)
      canvas.oval({ x: moon.x + across, y: moon.y + down }, radius + 1, radius, (x, y) => blend(disc, 0.75, x, y));
    for (let x = 0; x < width; x += 7) canvas.oval({ x, y: bank }, 7, 4 + Math.floor(noise(x) ** 2 * 14), () => 'k');
    canvas.shade(rect(0, bank, width, table - bank), (x, y) => {
      const ripple = noise(((x + y * 37) / 7) | 0, y);
      if (y % 2 === 0 && Math.abs(x - moon.x) < ripple * 22 && ripple > 0.35) return 'c';
      return y % 2 === 0 && ripple > 0.9
        ? forMachine(paints, 'b', 'a', 'c')
        : blend(river, (y - bank) / (table - bank), x, y);
    });
    drawWood(canvas, rect(0, table, width, 92));
    canvas.shade(rect(0, table + 8, width, 92), (x, y) =>
      blend(forMachine(paints, 'kmm', 'krk', 'k'), Math.min(0.75, (y - table - 5) / 8), x, y),
    );
    drawRail(canvas, rect(0, table - 2, width, 5));
  },
  draw(pen, time, { position }) {
    const { surface, bounds, paints } = pen;
    const { words, water, table, pot, potY } = planFor(bounds);
    const berth = ((bounds.width - STEAMER.width) >> 1) - (isUpright(bounds) ? 0 : 14);
    const leftAt = (then: number): number => Math.round(berth - 90 * (1 - eased(then, 0, 6)));
    const top = water - STEAMER.height + 3;
    // The smoke is the four suits, left behind where each puff rose.
    for (let puff = -8; puff * 0.22 < time; puff++) {
      const age = time - puff * 0.22;
      const x = leftAt(time - age / 2) + STEAMER.funnels[puff & 1] - 3 - age * 34;
      const pip = deckFor(pen).suit(puff & 3, age < 1.4 ? paints.white : paints.azure);
      if (age < 2.6) surface.blit(pip, x, top - 2 - 9 * Math.sqrt(age) + 3 * (puff & 1) * age + 2 * Math.sin(puff));
    }
    surface.clipped({ ...bounds, height: water }, () => drawSteamer(pen, { x: leftAt(time), y: top }, time));
    drawReflection(pen, water, table - 2, time);
    for (let drop = 0; drop < 40; drop++) {
      const age = (time + noise(drop)) % 1;
      surface.plot(
        leftAt(time) + 10 - age * 30 * noise(drop, 1),
        water - 44 * age * (1 - age) * noise(drop, 2),
        paints.cyan,
      );
    }
    drawBestHand(pen, position, time);
    stacks.forEach((stack, index) => {
      const sunk = Math.round(60 * (1 - eased(time, 3.6 + index * 0.2, 0.5)));
      surface.blit(stack(paints), pot[index] - 11, potY - 34 + sunk);
    });
    drawVictory(pen, time - 0.5, words);
  },
};
