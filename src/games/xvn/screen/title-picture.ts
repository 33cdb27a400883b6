import { QUINZAINE, XVN } from '../../../../assets/pictures/lettering.ts';
import { BASILICA, BOTTLE, CANDLE, CAT, GLASS, HOUSE, TOWER } from '../../../../assets/pictures/paris.ts';
import { rect, type Point } from '../../../../emu/video/geometry.ts';
import { deckOf } from '../../../cards/screen/deck.ts';
import { blend, cached, Canvas, SCENE, TITLE_SIZE, UPRIGHT_SCENE, UPRIGHT_TITLE_SIZE } from '../../../ui/art/brush.ts';
import { drawHand } from '../../../cards/screen/hand.ts';
import { raisedWord } from '../../../ui/art/lettering.ts';
import { drawSky } from '../../../ui/art/sky.ts';
import { smallerDrawing } from '../../../ui/art/smaller.ts';

const COLOUR = {
  sky: 'kkbbbbpp',
  halo: 'a..',
  moon: 'wwl',
  lamp: 'y',
  felt: 'eggggk',
  rim: 'oom',
  house: '#b',
  far: '#k',
  church: '#l yk',
  things: '#k',
  word: { face: 'wwwyyyyy', glint: 'w', side: 'rm' },
  neon: { face: 'wcca', glint: 'w', side: 'b' },
};

const FOUR_COLOUR: typeof COLOUR = {
  sky: 'kkkkkkrr',
  halo: 'c..',
  moon: 'wwc',
  lamp: 'w',
  felt: 'ccck',
  rim: 'rrk',
  house: '#k dc aw lw mr',
  far: '#k yw',
  church: '#w yk',
  things: 'gr ew lc mr yr or',
  word: { face: 'w', glint: 'w', side: 'kr' },
  neon: { face: 'c', glint: 'w', side: 'k' },
};

type Scheme = typeof COLOUR;

const HORIZON = 112;
const MOON: Point = { x: 270, y: 56 };
const SIGN: Point = { x: 124, y: 63 };
const TABLE: Point = { x: 160, y: 150 };
/** Each of the moon's seas: its place from the centre, and its radius. */
const SEAS = [
  [-11, -9, 7],
  [-2, -15, 4],
  [-14, 6, 4],
  [0, 11, 6],
  [16, -7, 5],
];
const ROOF_TOPS = [99, 104, 100, 96, 93, 93, 99, 96, 108, 106, 102];

function drawMoonAndTower(canvas: Canvas, { halo, moon, far }: Scheme): void {
  canvas.oval(MOON, 40, 40, (x, y, reach) => blend(halo, (reach - 0.4) * 0.85, x, y));
  canvas.oval(MOON, 26, 26, (x, y, reach) => blend(moon, reach ** 4 * 0.8, x, y));
  for (const [across, down, radius] of SEAS) {
    const centre = { x: MOON.x + across, y: MOON.y + down };
    canvas.oval(centre, radius, radius - 1, (x, y) => blend(moon, 0.75, x, y));
  }
  canvas.stamp(TOWER, 256, 10, far);
}

function drawHill(canvas: Canvas, { church }: Scheme): void {
  canvas.stamp(BASILICA, 30, 68, church);
  canvas.oval({ x: 49, y: 104 }, 60, 15, () => 'k');
}

function drawRoofs(canvas: Canvas, scheme: Scheme): void {
  const { black } = canvas.paints;
  for (let x = 0; x < canvas.width; x += 7) canvas.fill(rect(x, 102 + ((x * x) % 9), 7, 12), black);
  for (let x = SIGN.x + 4; x < SIGN.x + 70; x += 16) {
    canvas.fill(rect(x, SIGN.y + 4, 1, 36), black);
    if (x < SIGN.x + 60) canvas.line(x, SIGN.y + 24, x + 16, SIGN.y + 36, black);
  }
  for (const down of [6, 24]) canvas.fill(rect(SIGN.x, SIGN.y + down, 73, 1), black);
  canvas.blit(raisedWord(canvas.paints, XVN, scheme.neon), SIGN.x, SIGN.y);
  ROOF_TOPS.forEach((top, house) => {
    const windows = [1, 2, 3].map((window) => `${window}${(house + window * window) % 3 === 0 ? 'k' : scheme.lamp}`);
    canvas.stamp(HOUSE, house * 31 - 10, top, `${scheme.house} ${windows.join(' ')}`);
  });
  canvas.shade(rect(0, 122, canvas.width, 32), (x, y) => blend('.k', (y - 122) / 18, x, y));
  canvas.stamp(CAT, 216, 88, scheme.far);
}

function drawTable(canvas: Canvas, { felt, rim, things }: Scheme): void {
  canvas.oval({ x: TABLE.x, y: TABLE.y + 14 }, 157, 36, () => 'k');
  canvas.oval({ x: TABLE.x, y: TABLE.y + 14 }, 155, 35, (x, y, reach) => blend(rim, (1 - reach) * 10, x, y));
  canvas.oval({ x: TABLE.x, y: TABLE.y + 14 }, 146, 31, (x, y, reach) => blend(felt, reach * 0.9, x, y));
  canvas.shade(rect(0, 155, canvas.width, 9), (x, y) => blend('.k', (y - 155) / 9, x, y));
  canvas.stamp(BOTTLE, 52, 116, things);
  canvas.stamp(GLASS, 69, 138, things);
  canvas.stamp(CANDLE, 262, 120, things);
  const back = deckOf(canvas.paints, { back: 'night', fourColourSuits: false }).back('small');
  for (let card = 0; card < 3; card++) canvas.blit(back, 228 + card * 2, 130 - card * 2);
  drawHand(canvas, [2, 2, 2, 2, 2], { x: 154, y: 135 }, 26, 0.0625);
}

/** A card table above the roofs of Paris, by moonlight. */
export const xvnTitle = cached((paints) => {
  const scheme = paints.fourColours ? FOUR_COLOUR : COLOUR;
  const canvas = new Canvas(paints, TITLE_SIZE.width, TITLE_SIZE.height);
  canvas.clear(paints.black);
  canvas.clipped(SCENE, () => {
    drawSky(canvas, scheme.sky, HORIZON, 78);
    drawMoonAndTower(canvas, scheme);
    drawHill(canvas, scheme);
    drawRoofs(canvas, scheme);
    drawTable(canvas, scheme);
    canvas.blit(raisedWord(paints, QUINZAINE, scheme.word), 6, 5);
  });
  return canvas;
});

function drawRoundTable(canvas: Canvas, { felt, rim, things }: Scheme): void {
  const centre = { x: 100, y: 250 };
  canvas.oval(centre, 112, 52, () => 'k');
  canvas.oval(centre, 110, 51, (x, y, reach) => blend(rim, (1 - reach) * 10, x, y));
  canvas.oval(centre, 102, 46, (x, y, reach) => blend(felt, reach * 0.9, x, y));
  canvas.stamp(BOTTLE, 36, 184, things);
  canvas.stamp(GLASS, 52, 196, things);
  canvas.stamp(CANDLE, 152, 184, things);
  canvas.shade(rect(0, 255, canvas.width, 9), (x, y) => blend('.k', (y - 255) / 9, x, y));
  drawHand(canvas, [2, 2, 2, 2, 2], { x: 100, y: 232 }, 26, 0.0625);
}

/** The same night, with the tower above the sign and a smaller table. */
export const uprightXvnTitle = cached((paints) => {
  const scheme = paints.fourColours ? FOUR_COLOUR : COLOUR;
  const canvas = new Canvas(paints, UPRIGHT_TITLE_SIZE.width, UPRIGHT_TITLE_SIZE.height);
  canvas.clear(paints.black);
  canvas.clipped(UPRIGHT_SCENE, () => {
    drawSky(canvas, scheme.sky, HORIZON + 60, 120);
    canvas.moved(-120, 56, (layer) => drawMoonAndTower(layer, scheme));
    canvas.moved(-28, 56, (layer) => drawHill(layer, scheme));
    canvas.moved(-76, 64, (layer) => drawRoofs(layer, scheme));
    drawRoundTable(canvas, scheme);
    canvas.blit(raisedWord(paints, smallerDrawing(QUINZAINE, 0.82), scheme.word), 3, 14);
  });
  return canvas;
});
