import { preparedDeal } from '../../cards/prepared-deal.ts';
import { cardPicture } from '../../cards/screen/picture.ts';
import type { Guide } from '../../collection/guide.ts';
import { t } from '../../text/phrase.ts';

export const guide: Guide = {
  deal: preparedDeal(1, { 28: '9H 9S KH 9C 9D 4C 4S' }),
  steps: [
    { text: t('Your goal is to lay 25 cards so that the rows, columns and diagonals make good poker hands.') },
    {
      text: t('The cards come one at a time. Put the 9♥ on the ringed cell. It stays there for good.'),
      move: 'a1',
      shows: ['9H'],
    },
    { text: t('Another 9. Put it in the same row, to make a pair.'), move: 'b1', shows: ['9S'] },
    {
      text: t('Columns are hands too. Put the K♥ under the 9♥: five hearts would be a flush.'),
      move: 'a2',
      shows: ['KH'],
    },
    { text: t('The centre is in four hands. This 9 makes a pair there, on the diagonal.'), move: 'c3', shows: ['9C'] },
    {
      before: ['c1', 'd1'],
      text: t('We have laid two more. Finish the row: three 9s and two 4s are a full house, worth 10.'),
      move: 'e1',
      shows: ['4S'],
    },
    {
      text: t('When the table is full, its twelve hands are added up. It takes 80 points to win.'),
      shows: ['a1', 'b1', 'c1', 'd1', 'e1'],
    },
  ],
  help: [
    [t('Aim'), t('Score 80 points or more with twelve poker hands: five rows, five columns and both diagonals.')],
    [t('Moves'), t('You are shown 25 cards, one at a time. Put each on any empty cell. It stays there.')],
    [
      t('Hands'),
      t(
        'A straight is five ranks in a row, in any order, and a flush is five of one suit. A full house is three of a rank and a pair. An ace is high or low, but Q-K-A-2-3 is nothing.',
      ),
      cardPicture(t('A straight scores 12, and a full house 10.'), '8C 5H 7D 9S 6H = 12', '9H 9S 9D 4C 4S = 10'),
    ],
    [
      t('Score'),
      t(
        'After the last card the twelve hands are added up. A straight flush scores 30, four of a kind 16, a straight 12, a full house 10, three of a kind 6, a flush 5, two pairs 3 and a pair 1.',
      ),
    ],
  ],
};
