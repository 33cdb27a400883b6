import { preparedDeal } from '../../cards/prepared-deal.ts';
import { cardPicture } from '../../cards/screen/picture.ts';
import type { Guide } from '../../collection/guide.ts';
import { t } from '../../text/phrase.ts';

export const guide: Guide = {
  deal: preparedDeal(1, { 16: '2H', 22: '6S 5C KD AS 9H 9C 7D', 29: '5H QH' }),
  steps: [
    { text: t('Your goal is to move every card of the pyramid to the Play box.') },
    { text: t('The box holds a 5. It takes a card one rank higher or lower, in any suit. Choose the 6♠.'), move: '6S' },
    { text: t('Now you play on the 6. A run may turn round, so go back down with the 5♣.'), move: '5C' },
    { text: t('No uncovered card is a 4 or a 6. Turn a card from the stock.'), move: 'stock' },
    { text: t('A queen. Play the king on it.'), move: 'KD' },
    { text: t('The ranks go round, so the ace follows the king.'), move: 'AS' },
    { text: t('And the 2, which you have uncovered, follows the ace.'), move: '2H' },
    {
      text: t(
        'Clear the pyramid to win. Each of its cards scores a point. The stock is turned only once, so make long runs.',
      ),
    },
  ],
  help: [
    [t('Aim'), t('Move all 28 cards of the pyramid to the Play box.')],
    [
      t('Moves'),
      t(
        'Choose an uncovered card that is one rank above or below the card in the Play box, in any suit. It becomes the card to play on.',
      ),
      cardPicture(t('A run: 5♥, 6♠, 7♦, 6♣.'), '5H → 6S → 7D → 6C'),
    ],
    [
      t('Aces'),
      t('The ranks go round: an ace lies between the king and the two.'),
      cardPicture(t('A run: Q♥, K♦, A♠, 2♥.'), 'QH → KD → AS → 2H'),
    ],
    [t('Stock'), t('Turn a card onto the Play box whenever you like. There is one pass, so make each run last.')],
    [t('Score'), t('One point for each card out of the pyramid.')],
  ],
};
