import { cardPicture } from 'lowrez-patience/cards';
import { t, type Guide } from 'lowrez-patience/toolkit';
import { guideOf } from '../spider/guide.ts';

export const guide: Guide = guideOf(
  [
    { text: t('A heart goes on any suit but diamonds, the other red one. Put the 4♥ on the 5♠.'), move: 'c-d' },
    { text: t('Cards that fit move together, even in two suits. Put the 5♠ on the 6♥.'), move: 'd-e*2' },
  ],
  [
    [
      t('Moves'),
      t(
        'A card goes to an empty column, or on one that is one rank higher, but never on the other suit of its colour. A heart goes on a heart, a spade or a club.',
      ),
      cardPicture(t('7♥ goes on 8♥, 8♠ or 8♣, but not on 8♦.'), '7H → 8H 8S 8C ✓ 8D ×'),
    ],
    [
      t('Groups'),
      t('Cards move together if each lies so on the one before. Cards in shade cannot move yet.'),
      cardPicture(t('8♠ 7♥ 6♣ move together.'), '8S 7H 6C ✓'),
    ],
  ],
);
