import type { Ink, Sprite } from '../../emu/video/sprite.ts';
import { blankCard, type CardSize } from './blank.ts';
import { rankOf, suitOf, type Card } from './card.ts';
import { pipMark, rankMark } from './marks.ts';
import type { Paints } from './paints.ts';

export function drawFace(paints: Paints, card: Card, size: CardSize, ink: Ink): Sprite {
  const face = blankCard(paints, size);
  const corner = pipMark(size === 'small' ? 'short' : 'corner', suitOf(card), ink);
  face.blit(rankMark(size === 'small' ? 'short' : 'tall', rankOf(card), ink), 2, 2);
  face.blit(corner, face.width - 2 - corner.width, 2);
  face.blit(pipMark('big', suitOf(card), ink), (face.width - 13) >> 1, (face.height - 6) >> 1);
  return face;
}
