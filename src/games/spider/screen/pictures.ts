/** How a card looks when it is not a plain face or back. */
import { deckFor, STRIP, suitOf, type Card, type CardSize } from 'lowrez-patience/cards';
import { rect, Surface, type Sprite } from 'lowrez-patience/machine';
import type { Pen } from 'lowrez-patience/toolkit';

const shadedFaces = new WeakMap<Sprite, Sprite>();

export const topOf = ({ width, height, pixels }: Sprite, rows: number): Sprite => ({
  width,
  height: Math.min(height, rows),
  pixels,
});

const rowOf = ({ width, pixels }: Sprite, y: number): Sprite => ({
  width,
  height: 1,
  pixels: pixels.subarray(y * width),
});

/** A face in shade. A dither would spoil the index, so with four colours the paper is plain cyan. */
function shaded({ paints }: Pen, face: Sprite): Sprite {
  const paper = (paints.fourColours ? paints.cyan : paints.silver) as number;
  const picture = shadedFaces.get(face) ?? {
    ...topOf(face, Infinity),
    pixels: face.pixels.map((pixel) => (pixel === paints.white ? paper : pixel)),
  };
  shadedFaces.set(face, picture);
  return picture;
}

/** Too little of a folded card shows for its index, so its edge has a dash, whose place and colour give the suit. */
function edgeOf(pen: Pen, card: Card, face: Sprite, rows: number): Sprite {
  const edge = new Surface(face.width, rows + 2);
  for (let y = 0; y < edge.height; y++) edge.blit(rowOf(face, 1), 0, y);
  if (rows > 1) edge.fill(rect(1, 0, face.width - 2, 1), pen.paints.black);
  const quarter = (face.width - 4) >> 2;
  edge.fill(rect(3 + suitOf(card) * quarter, rows - 1, 3, 1), deckFor(pen).suitInk(suitOf(card)));
  return edge;
}

/** A face-up card of which `rows` show. One that cannot move is in shade. */
export function facePicture(pen: Pen, card: Card, size: CardSize, rows: number, canMove: boolean): Sprite {
  const plain = deckFor(pen).face(card, size);
  const face = canMove ? plain : shaded(pen, plain);
  return rows < STRIP - 2 ? edgeOf(pen, card, face, rows) : face;
}

/** A face-down card of which `rows` show. A thin edge shows the pattern, or it would pass for a folded face. */
export function backPicture(pen: Pen, size: CardSize, rows: number): Sprite {
  const back = deckFor(pen).back(size);
  if (rows > 2) return back;
  const edge = new Surface(back.width, rows + 2);
  for (let y = 0; y < edge.height; y++) edge.blit(rowOf(back, y === 0 && rows > 1 ? 0 : 3), 0, y);
  return edge;
}

/** A card part of the way through turning, from 0 to 1. A face-down card may lie `under` it by so many rows. */
export function turningPicture(pen: Pen, card: Card, size: CardSize, way: number, under?: number): Sprite {
  const deck = deckFor(pen);
  const { width, height, pixels } = way < 0.5 ? deck.back(size) : deck.face(card, size);
  const narrow = Math.max(2, 2 * Math.round((width / 2) * Math.abs(Math.cos(Math.PI * way))));
  const squeezed = new Uint8Array(narrow * height).map(
    (_, at) => pixels[Math.floor(at / narrow) * width + Math.round(((at % narrow) * (width - 1)) / (narrow - 1))],
  );
  const picture = new Surface(width, height);
  if (under !== undefined) picture.blit(deck.back(size), 0, -under);
  picture.blit({ width: narrow, height, pixels: squeezed }, (width - narrow) >> 1, 0);
  return picture;
}
