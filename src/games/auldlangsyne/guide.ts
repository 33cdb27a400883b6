import { preparedDeal } from '../../cards/prepared-deal.ts';
import { cardPicture } from '../../cards/screen/picture.ts';
import type { Guide } from '../../collection/guide.ts';
import { t } from '../../text/phrase.ts';

export const guide: Guide = {
  deal: preparedDeal(1, { 1: 'AC AD AH AS', 5: '2S 9H 3D KC', 9: '8S 2H 4C QD' }),
  steps: [
    { text: t('Your goal is to build the four aces up to kings, with every card of the pack.') },
    { text: t('The top card of a pile goes on one that is a rank lower, in any suit. Choose the 2♠.'), move: '2S' },
    { text: t('Now the 3♦ fits on the 2.'), move: '3D' },
    {
      text: t('Nothing else fits, and cards never move from pile to pile. Deal four more from the stock.'),
      move: 'stock',
    },
    { text: t('The 4♣ goes on the 3.'), move: '4C' },
    { text: t('The 2♥ starts on another ace, and uncovers the card under it.'), move: '2H' },
    { text: t('Play every card to win. Each one scores a point. The stock is dealt only once.') },
  ],
  help: [
    [
      t('Aim'),
      t('Build the four aces at the top up to kings. Suits do not matter.'),
      cardPicture(t('A♣, 2♠, 3♦, and so on up to a king.'), 'AC → 2S → 3D … KH'),
    ],
    [
      t('Moves'),
      t(
        'Choose the top card of a pile. It goes to the leftmost foundation that is one rank lower. Cards never move from pile to pile.',
      ),
    ],
    [t('Stock'), t('The stock deals one card onto each pile, whenever you like, until it is spent.')],
    [t('Tip'), t('Very few random deals can be won. Fair deals, in the options, all can.')],
    [t('Score'), t('One point for each card played.')],
  ],
};
