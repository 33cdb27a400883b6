import { preparedDeal } from '../../cards/prepared-deal.ts';
import { cardPicture } from '../../cards/screen/picture.ts';
import type { Guide } from '../../collection/guide.ts';
import { t } from '../../text/phrase.ts';

const seriesOf = (direction: string): string[] => ['C', 'D', 'H', 'S'].map((suit) => `${direction}-${suit}`);

export const guide: Guide = {
  // Column o is a run of hearts. Cards 91 and on are the exposed ones of columns a to n.
  deal: preparedDeal(2, {
    15: '7H',
    30: '6H',
    45: '5H',
    60: '4H',
    75: '3H',
    76: 'JD 4S 5C',
    90: '2H',
    91: 'AH KS 9C TC 6D 7D 6D JH 3C 8S TS 2D 9H 6S',
  }),
  steps: [
    {
      text: t(
        'Your goal is to move all 104 cards to these eight series. Each suit rises from its ace, and falls from its king.',
      ),
      shows: [...seriesOf('up'), ...seriesOf('down')],
    },
    {
      text: t('Only the last card of a column is free. Choose the K♠, and it starts a falling series.'),
      move: 'b-down',
    },
    { text: t('A card also goes on its own suit, one rank higher or lower. Choose the 9♣.'), move: 'c-d' },
    {
      text: t('The A♥ has two moves, so it will ask. Choose it, and then its rising series.'),
      move: 'a-up',
      allows: ['back'],
    },
    { text: t('Choose a deeper card to move a whole run, one card at a time. Choose the 7♥.'), move: 'o-up*6' },
    { text: t('An empty column takes any card. Move this 6♦ there.'), move: 'e-o', allows: ['back'] },
    { text: t('Now put the 7♦ on it.'), move: 'f-o', allows: ['back'] },
    {
      text: t('A column that is one run takes only its next card: here an 8♦, and never the other 6♦.'),
      shows: ['o', 'g'],
    },
    {
      text: t(
        'Fill all eight series to win. Your score is your moves less 104, so lower is better. An undo counts as a move.',
      ),
    },
  ],
  help: [
    [
      t('Aim'),
      t(
        'Fill the eight series. Each suit rises from ace to king on the left, and falls from king to ace on the right.',
      ),
      cardPicture(t('One series runs from A♥ up to K♥, and another from K♥ down to A♥.'), 'AH 2H … KH , KH QH … AH'),
    ],
    [
      t('Moves'),
      t(
        'The exposed card of a column goes to its series, to an empty column, or onto a card of its suit one rank higher or lower. King and ace are not neighbours.',
      ),
      cardPicture(t('9♣ goes on 8♣ or on 10♣.'), '8C ← 9C → TC'),
    ],
    [
      t('Order'),
      t(
        'A column that is one rising or falling run takes only the next card of the run: 6♥ 7♥ takes 8♥, but not the other 6♥.',
      ),
      cardPicture(t('8♥ is taken, and 6♥ is refused.'), '6H 7H ← 8H ✓ , 6H ×'),
    ],
    [
      t('Groups'),
      t(
        'Choose a deeper card to move it with the neighbours that lie on it. They go one by one, so they arrive reversed.',
      ),
      cardPicture(t('5♠ 4♠ 3♠ arrive as 3♠ 4♠ 5♠.'), '5S 4S 3S → 3S 4S 5S'),
    ],
    [
      t('Choosing'),
      t(
        'A card with one move makes it. A card with several shows a question mark: choose where it should go, or go back to cancel.',
      ),
    ],
    [t('Panel'), t('The XVN window holds the commands. They can show all moves, locate a card and undo.')],
    [
      t('Score'),
      t(
        'Each card moved, or moved back, is one move. Your score is your moves less 104, so lower is better and 0 is perfect. Time does not count.',
      ),
    ],
  ],
};
