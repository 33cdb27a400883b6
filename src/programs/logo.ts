import { LOW_REZ, PATIENCE } from '../../assets/pictures/lettering.ts';
import { rect } from '../../emu/video/geometry.ts';
import { enlarged } from '../../emu/video/sprite.ts';
import { blankCard } from '../cards/screen/blank.ts';
import { cached, Canvas } from '../ui/art/brush.ts';
import { picturedDeck } from '../cards/screen/hand.ts';
import { raisedWord } from '../ui/art/lettering.ts';

const HEARTS = 2;
const BLOCK = 3;

const magnified = (drawing: string): string =>
  drawing.replace(/\S+/g, (row) => `${row.replace(/./g, (pixel) => pixel.repeat(BLOCK))} `.repeat(BLOCK));

/** The name, beside a card with a heart drawn in large blocks. 200×48. */
export const productLogo = cached((paints) => {
  const { fourColours } = paints;
  const logo = new Canvas(paints, 200, 48);
  const deck = picturedDeck(paints);
  logo.blit(deck.back('large'), 3, 0);
  logo.blit(blankCard(paints, 'large'), 19, 6);
  logo.blit(enlarged(deck.suit(HEARTS), BLOCK), 24, 17);
  logo.fill(rect(27, 20, BLOCK, BLOCK), paints.white);
  logo.blit(
    raisedWord(paints, magnified(LOW_REZ), {
      face: fourColours ? 'r' : 'c',
      glint: 'w',
      side: fourColours ? 'k' : 'b',
    }),
    86,
    0,
  );
  const finish = fourColours ? { face: 'c', glint: 'w', side: 'k' } : { face: 'wyyy', glint: 'w', side: 'r' };
  logo.blit(raisedWord(paints, PATIENCE, finish), 60, 16);
  return logo;
});
