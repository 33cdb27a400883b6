import { rect } from '../../../emu/video/geometry.ts';
import type { Words } from '../../text/phrase.ts';
import type { Illustration } from '../../ui/pages.ts';
import { parseCard } from '../card.ts';
import { CARD_SIZES, deckFor } from './deck.ts';

const CARD = CARD_SIZES.small;
const SIGN_WIDTH = 8;
const GAP = 2;
const MARGIN = 3;

/**
 * A picture for a rules page, drawn with the player's deck. Each row has cards, `##` for a back, `_` for an empty place,
 * and short signs, with spaces between: `6S + 7D = 13`. `label` says the same to a screen reader.
 */
export function cardPicture(label: Words, ...rows: string[]): Illustration {
  const items = rows.map((row) => row.split(' '));
  const widthOf = (item: string): number =>
    GAP + (parseCard(item) !== undefined || item === '##' || item === '_' ? CARD.width : item.length * SIGN_WIDTH);
  return {
    label,
    width: Math.max(...items.map((row) => row.reduce((sum, item) => sum + widthOf(item), 0))) - GAP + 2 * MARGIN,
    height: rows.length * (CARD.height + GAP) - GAP + 2 * MARGIN,
    draw(pen, area) {
      const { surface, roles } = pen;
      const deck = deckFor(pen);
      surface.fill(area, roles.feltPlain);
      items.forEach((row, index) => {
        let x = area.x + MARGIN;
        for (const item of row) {
          const place = rect(x, area.y + MARGIN + index * (CARD.height + GAP), widthOf(item) - GAP, CARD.height);
          const card = parseCard(item);
          if (card !== undefined) pen.centred(deck.face(card, 'small'), place);
          else if (item === '##') pen.centred(deck.back('small'), place);
          else if (item === '_') surface.outline(place, roles.feltLine);
          else pen.text(item, place, { font: pen.bold, ink: roles.plateHeading });
          x += widthOf(item);
        }
      });
    },
  };
}
