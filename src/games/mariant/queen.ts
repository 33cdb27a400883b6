/** Marie Antoinette, with a frigate in her hair and a run of cards for a fan. */
import { drawLeaningCard, KING, makeCard } from 'lowrez-patience/cards';
import { rect, type Point } from 'lowrez-patience/machine';
import { blend, type Canvas } from 'lowrez-patience/toolkit';
import { pointsAlong } from '../spider/art/strokes.ts';

/** Ramps from light to shade, in paint letters. `swaps` is for the drawings. */
export interface Dress {
  readonly hair: string;
  readonly skin: string;
  readonly gown: string;
  readonly plume: string;
  readonly swaps: string;
}

const FACE = `
  ...oooo.........oooo...
  ..o....o.......o....o..
  .......................
  k..kkkk.........kkkk..k
  .kkkkkkk.......kkkkkkk.
  ..kwwbkwk.....kwwbkwk..
  ...wbbbw.......wbbbw...
  ....ooo.........ooo....
  ............o..........
  ............o..........
  .r.r........o......r.r.
  r.r.r........o....r.r.r
  .r.r......ooo......r.r.
  .......................
  .................k.....
  .........rr.rr.........
  .......mrrrrrrrm.......
  ........rmmmmmr........
  .........rrwrr.........
  ..........rrr..........`;

const FRIGATE = `
  ...............krrrr...........
  ...............krr.............
  .......krrr..kkkkk.....krrr....
  .......k....kwwwwwk....k.......
  .....kkkkk..kwwwwwk..kkkkk.....
  ....kwwwwwk.kwwwwlk.kwwwwwk....
  ....kwwwwlkkkkkkkkkkkwwwwlk....
  ...kkkkkkkkwwwwwwwwkkkkkkkkk...
  ..kwwwwwwwkwwwwwwwwkwwwwwwwk...
  ..kwwwwwwwkwwwwwwwlkwwwwwwlk...
  ..kwwwwwwlkwwwwwwllkwwwwwllk...
  ...kwwwwllkkwwwwlllkkwwwlllk...
  k...kkkkkkk.kkkkkkkk.kkkkkkkkkk
  .kk....k.......k.......k.kyyyyk
  ...kkkkkkkkkkkkkkkkkkkkkkyrrrrk
  ....kyyyyyyyyyyyyyyyyyyyyyyyyk.
  .....krrkrrrkrrrkrrrkrrrkrrrrk.
  ......krrrrrrrrrrrrrrrrrrrrrk..
  .......kkkkkkkkkkkkkkkkkkkkk...`;

const ROSE = '..kkk.. .krrrk. krwmrrk krmrmrk krrmrrk .krrrk. ..kkk..';
const PEARL = '.kk. kwwk kwck .kk.';

/** Down the right side of her head: each curl's place and half its width. */
// prettier-ignore
const CURLS = [[19, 29, 5], [20, 21, 5], [21, 12, 6], [22, 3, 7], [23, -6, 8], [24, -15, 8]];
/** The suits of the king to the nine, which make a group. */
const FAN = [2, 3, 1, 0, 2];

function drawGown(canvas: Canvas, { x, y }: Point, { gown, skin }: Dress): void {
  const silk = (centre: Point, across: number, down: number): void =>
    canvas.oval(centre, across, down, (left, top, reach) => {
      const fold = Math.sin(((left - centre.x) / (top - centre.y + down + 14)) * 9);
      return reach > 1 - 1.2 / down ? 'k' : blend(gown, 0.45 + fold / 4 + (left - centre.x) / across / 4, left, top);
    });
  silk({ x, y: y + 112 }, 84, 44);
  silk({ x, y: y + 62 }, 32, 34);
  for (const side of [-1, 1]) silk({ x: x + side * 31, y: y + 50 }, 12, 17);
  canvas.shade(rect(x - 26, y + 14, 53, 34), (left, top) => {
    const [aside, down] = [Math.abs(left - x), top - y];
    const within = (down < 24 ? 7 : Math.min(25, 7 + (down - 23) ** 1.6)) - aside;
    if (within < 0 || down > 45 - aside ** 2 / 60) return '.';
    return within < 1.5 ? 'k' : blend(skin, down < 23 ? 0.5 : 0, left, top);
  });
  for (let across = -25; across <= 25; across += 5) {
    const frill = { x: x + across, y: y + 46 - Math.round(across ** 2 / 60) };
    canvas.oval(frill, 3, 3, (_left, top, reach) => (reach > 0.75 && top > frill.y ? 'k' : 'w'));
  }
  for (let across = -9; across <= 9; across += 3)
    canvas.stamp(PEARL, x + across - 1, y + 30 - Math.round(across ** 2 / 16));
}

function drawPlume(canvas: Canvas, { x, y }: Point, path: string, plume: string): void {
  const points = pointsAlong(path);
  for (const isEdge of [true, false]) {
    points.forEach((point, index) => {
      const girth = Math.round(1 + 4 * Math.sin((2.7 * index) / points.length)) + (isEdge ? 1 : 0);
      canvas.oval({ x: x + point.x, y: y + point.y }, girth, girth, (left, top) =>
        isEdge ? 'k' : plume[(left + top) % 4 === 0 ? 1 : 0],
      );
    });
  }
}

function drawWig(canvas: Canvas, head: Point, { hair, plume, swaps }: Dress): void {
  const { x, y } = head;
  drawPlume(canvas, head, '16,-40 ~30,-76 48,-58', plume);
  drawPlume(canvas, head, '20,-34 ~44,-58 52,-34', plume);
  canvas.oval({ x, y: y - 28 }, 28, 31, (left, top, reach) => {
    const strand = Math.sin(Math.atan2(left - x, y - top + 2) * 22 + Math.sin(top / 7));
    return reach > 0.96 ? 'k' : blend(hair, reach ** 2 * 0.5 + (left - x) / 110 + (strand > 0.6 ? 0.45 : 0), left, top);
  });
  for (const [across, down, half] of CURLS) {
    for (const side of [-1, 1]) {
      const curl = { x: x + side * across, y: y + down };
      canvas.oval(curl, half, 5, (left, top, reach) =>
        reach > 0.85 ? 'k' : blend(hair, 0.3 + (top - curl.y) / 6 + (reach < 0.3 ? 1 : 0), left, top),
      );
    }
  }
  for (let across = -24; across <= 24; across += 4)
    canvas.stamp(PEARL, x + across - 2, y - 34 - Math.round(across / 3 + across ** 2 / 90));
  for (const [across, down] of [
    [20, -48],
    [22, -42],
    [-29, -35],
  ])
    canvas.stamp(ROSE, x + across, y + down, swaps);
  canvas.stamp(FRIGATE, x - 16, y - 74, swaps);
}

/** `head` is the middle of her face. */
export function drawQueen(canvas: Canvas, head: Point, dress: Dress): void {
  const { x, y } = head;
  drawGown(canvas, head, dress);
  drawWig(canvas, head, dress);
  canvas.shade(rect(x - 16, y - 17, 33, 37), (left, top) => {
    const down = (top - y - 1) / 18.4;
    const within = 15.6 * Math.sqrt(1 - down ** 2) * (1 - Math.max(0, down) * 0.14) - Math.abs(left - x);
    if (!(within >= 0)) return '.';
    return within < 1.1 || Math.abs(down) > 0.96 ? 'k' : dress.skin[0];
  });
  canvas.stamp(FACE, x - 11, y - 7, dress.swaps);
  FAN.forEach((suit, place) => {
    const offset = place - 2;
    const centre = { x: x + offset * 15, y: y + 70 + offset ** 2 * 2 };
    drawLeaningCard(canvas, makeCard(KING - place, suit), centre, offset * 0.125);
  });
}
