import type { Point } from '../../../emu/video/geometry.ts';
import type { Sprite } from '../../../emu/video/sprite.ts';
import { makeCard, type Card } from '../card.ts';
import { deckOf, type Deck } from './deck.ts';
import type { Paints } from '../../ui/paints.ts';
import type { Canvas } from '../../ui/art/brush.ts';

/** Pictures show the same cards whichever deck the player has chosen. */
export const picturedDeck = (paints: Paints): Deck => deckOf(paints, { back: 'lattice', fourColourSuits: false });

/** Draws a card leaning to the right by a slope. Sliding its columns and then its rows loses no pixel. */
function drawLeaning(canvas: Canvas, { width, height, pixels }: Sprite, centre: Point, slope: number): void {
  pixels.forEach((pixel, index) => {
    const across = (index % width) - width / 2;
    const down = Math.floor(index / width) - height / 2 + Math.round(across * slope);
    canvas.plot(centre.x + across - Math.round(down * slope), centre.y + down, pixel);
  });
}

/** For a title's picture. */
export const drawLeaningCard = (canvas: Canvas, card: Card, centre: Point, slope: number): void =>
  drawLeaning(canvas, picturedDeck(canvas.paints).face(card, 'large'), centre, slope);

/** Fans the ten to the ace in these suits, with the queen upright at `centre`. Each card leans `slope` further. */
export function drawHand(canvas: Canvas, suits: readonly number[], centre: Point, pitch: number, slope: number): void {
  const deck = picturedDeck(canvas.paints);
  [10, 11, 12, 13, 1].forEach((rank, place) => {
    const offset = place - 2;
    const drop = Math.round((offset * offset * slope * pitch) / 2);
    const face = deck.face(makeCard(rank, suits[place]), 'large');
    drawLeaning(canvas, face, { x: centre.x + offset * pitch, y: centre.y + drop }, offset * slope);
  });
}
