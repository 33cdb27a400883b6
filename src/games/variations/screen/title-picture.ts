import { CAMEL, PALM } from '../../../../assets/pictures/desert.ts';
import { SMALL_VARIATIONS, VARIATIONS } from '../../../../assets/pictures/lettering.ts';
import { rect, type Point } from '../../../../emu/video/geometry.ts';
import type { Rasters } from '../../../../emu/video/rasters.ts';
import { blend, cached, Canvas, SCENE, TITLE_SIZE, UPRIGHT_SCENE, UPRIGHT_TITLE_SIZE } from '../../../ui/art/brush.ts';
import { drawHand, picturedDeck } from '../../../cards/screen/hand.ts';
import { raisedWord } from '../../../ui/art/lettering.ts';
import { gradient, shadedRasters } from '../../../ui/art/rasters.ts';
import { drawSky } from '../../../ui/art/sky.ts';
import { smallerDrawing } from '../../../ui/art/smaller.ts';
import { forMachine, type Paints } from '../../../ui/paints.ts';
import { drawDunes, drawStonePyramid } from '../../shared/screen/desert.ts';

const COLOUR = {
  sky: 'kkbbbpprrssy',
  sun: 'wwyyy',
  cloud: 'ps',
  ridge: 'y',
  sand: 'yoooom',
  lee: 'mmk',
  stone: 'pk',
  flank: 'ab',
  word: { face: 'wwwyyyys', glint: 'w', side: 'orm' },
};

const FOUR_COLOUR: typeof COLOUR = {
  sky: 'kkkrrrr',
  sun: 'w',
  cloud: 'kw',
  ridge: 'w',
  sand: 'r',
  lee: 'k',
  stone: 'wk',
  flank: 'ck',
  word: { face: 'wwwwccc', glint: 'w', side: 'krr' },
};

type Scheme = typeof COLOUR;

const HORIZON = 118;
const SUN: Point = { x: 104, y: 100 };
/** The middle of each streak of cloud, and half its length. */
const CLOUDS = [
  [140, 76, 30],
  [162, 71, 18],
  [74, 84, 17],
  [296, 74, 28],
  [282, 80, 16],
];
const APEX: Point = { x: 230, y: 62 };
const COURSES = 7;
const BLOCK = { width: 12, height: 13 };

/** The game's own pyramid of 28 cards, built full size. */
function drawCardPyramid(canvas: Canvas, [lit, dark]: string): void {
  const { paints } = canvas;
  const deck = picturedDeck(paints);
  const height = COURSES * (BLOCK.height - 1);
  canvas.shade(rect(APEX.x, APEX.y, height, height), (x, y) => {
    const [across, depth] = [x - APEX.x, y - APEX.y];
    const beyond = across - 6 - depth * 0.95;
    const foot = height - (across - (COURSES * BLOCK.width) / 2) / 3;
    if (beyond > 0 || depth > foot) return '.';
    if (beyond > -1.5 || Math.round(depth + (across - depth / 2) / 3) % (BLOCK.height - 1) === 0) return 'k';
    return (x + y) % 4 === 0 || (x - y) % 4 === 0 ? lit : dark;
  });
  for (let course = 0; course < COURSES; course++) {
    for (let place = 0; place <= course; place++) {
      const x = APEX.x + place * BLOCK.width - ((course + 1) * BLOCK.width) / 2;
      const y = APEX.y + course * (BLOCK.height - 1);
      canvas.fill(rect(x, y, BLOCK.width + 1, BLOCK.height), paints.black);
      canvas.fill(
        rect(x + 1, y + 1, BLOCK.width - 1, BLOCK.height - 2),
        course === 0 && !paints.fourColours ? paints.yellow : paints.white,
      );
      canvas.blit(deck.suit([3, 2, 0, 1][(course + place * 3) % 4]), x + 3, y + 3);
    }
  }
}

function drawDistance(canvas: Canvas, scheme: Scheme): void {
  canvas.oval(SUN, 32, 30, (x, y, reach) => blend(scheme.sun, reach, x, y));
  for (const [x, y, reach] of CLOUDS) {
    canvas.oval({ x, y: y + 1 }, reach - 3, 1, () => scheme.cloud[1]);
    canvas.oval({ x, y }, reach, 1, () => scheme.cloud[0]);
  }
  drawStonePyramid(canvas, { x: 164, y: HORIZON }, 30, scheme.stone);
  drawStonePyramid(canvas, { x: 300, y: HORIZON }, 22, scheme.stone);
  canvas.fill(rect(0, HORIZON - 2, canvas.width, 8), canvas.paints.black);
  for (const x of [76, 95, 114]) canvas.stamp(CAMEL, x, HORIZON - 18);
  drawDunes(canvas, scheme, HORIZON + 3, 17, 1);
  drawDunes(canvas, scheme, HORIZON + 16, 26, 4);
}

/** A pyramid of cards in the desert at dusk. */
export const variationsTitle = cached((paints) => {
  const scheme = paints.fourColours ? FOUR_COLOUR : COLOUR;
  const canvas = new Canvas(paints, TITLE_SIZE.width, TITLE_SIZE.height);
  canvas.clear(paints.black);
  canvas.clipped(SCENE, () => {
    drawSky(canvas, forMachine(paints, 'f', scheme.sky, scheme.sky), HORIZON + 4, 58);
    drawDistance(canvas, scheme);
    drawCardPyramid(canvas, scheme.flank);
    drawDunes(canvas, scheme, HORIZON + 31, 34, 4.6);
    canvas.stamp(PALM, 14, 82);
    canvas.stamp(PALM, -2, 58);
    drawHand(canvas, [3, 1, 2, 0, 3], { x: 114, y: 140 }, 25, 0.0625);
    canvas.shade(rect(0, 157, canvas.width, 7), (x, y) => blend('.k', (y - 157) / 6, x, y));
    const word = raisedWord(paints, VARIATIONS, scheme.word);
    canvas.blit(word, (canvas.width - word.width) >> 1, 4);
  });
  return canvas;
});

/** The sky is the border's paint, so the dusk runs on from edge to edge of the monitor. */
const DUSK = { 0: 0x001, 22: 0x003, 44: 0x214, 62: 0x414, 78: 0x613, 94: 0x721, 108: 0x741, 115: 0x751, 116: 0x000 };

export const variationsRasters = (paints: Paints): Rasters | undefined =>
  shadedRasters(paints, (line) => ({ forest: gradient(DUSK, line) }));

/** The same desert from further off, with the pyramid before the horizon and the hand in front of both. */
export const uprightVariationsTitle = cached((paints) => {
  const scheme = paints.fourColours ? FOUR_COLOUR : COLOUR;
  const canvas = new Canvas(paints, UPRIGHT_TITLE_SIZE.width, UPRIGHT_TITLE_SIZE.height);
  canvas.clear(paints.black);
  canvas.clipped(UPRIGHT_SCENE, () => {
    drawSky(canvas, scheme.sky, HORIZON + 32, 72);
    canvas.moved(-60, 28, (layer) => drawDistance(layer, scheme));
    drawDunes(canvas, scheme, 178, 30, 2);
    canvas.moved(-116, 48, (layer) => drawCardPyramid(layer, scheme.flank));
    for (const [level, span, phase] of [
      [196, 34, 0.6],
      [212, 38, 3],
      [228, 40, 5.5],
      [244, 40, 1.5],
    ])
      drawDunes(canvas, scheme, level, span, phase);
    canvas.stamp(PALM, -8, 150);
    canvas.stamp(PALM, 166, 180);
    drawHand(canvas, [3, 1, 2, 0, 3], { x: 100, y: 231 }, 25, 0.0625);
    canvas.shade(rect(0, 257, canvas.width, 7), (x, y) => blend('.k', (y - 257) / 6, x, y));
    const word = raisedWord(paints, smallerDrawing(VARIATIONS, 2 / 3), scheme.word);
    canvas.blit(word, (canvas.width - word.width) >> 1, 20);
  });
  return canvas;
});

/** The lettering of the title, small enough to head a menu. */
export const variationsBanner = cached((paints) =>
  raisedWord(paints, SMALL_VARIATIONS, { face: paints.fourColours ? 'wwwcc' : 'wwyyyy', glint: 'w', side: 'r' }),
);
