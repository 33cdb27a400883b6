import { BACKS, FOUR_COLOUR_BACKS } from '../../../assets/cards/backs.ts';
import { centredIn, inset, rect } from '../../../emu/video/geometry.ts';
import { parseSprite, type Sprite } from '../../../emu/video/sprite.ts';
import type { CardBack } from '../backs.ts';
import { blankCard, type CardSize } from './blank.ts';
import type { Paints } from '../../ui/paints.ts';

export function drawBack(paints: Paints, back: CardBack, size: CardSize): Sprite {
  const art = (paints.fourColours ? FOUR_COLOUR_BACKS : BACKS)[back];
  const [rim, tile, emblem] = [art.rim, art.tile, art.emblem].map((drawing) => parseSprite(drawing, paints.legend));
  const card = blankCard(paints, size);
  const panel = inset(rect(0, 0, card.width, card.height), 2);
  // A tile starts at the middle of the card, so that opposite edges cut the pattern alike.
  const firstX = ((card.width / 2) % tile.width) - tile.width;
  const firstY = ((card.height / 2) % tile.height) - tile.height;
  card.clipped(panel, () => {
    for (let y = firstY; y < card.height; y += tile.height) {
      for (let x = firstX; x < card.width; x += tile.width) card.blit(tile, x, y);
    }
  });
  card.outline(panel, rim);
  const { x, y } = centredIn(panel, emblem);
  card.blit(emblem, x, y);
  return card;
}
