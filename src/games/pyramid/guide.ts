import { preparedDeal } from '../../cards/prepared-deal.ts';
import { cardPicture } from '../../cards/screen/picture.ts';
import type { Guide } from '../../collection/guide.ts';
import { t, type Words } from '../../text/phrase.ts';

const stock = (cards: number): string[] => Array.from({ length: cards }, () => 'stock');

/** The two ways of play differ only in their redeals. */
export const pyramidGuide = (redeal: Words): Guide => ({
  deal: preparedDeal(1, { 16: 'QD 7C 9D 2C', 22: '6S 7D KH JC 2H 5C 9S', 29: 'AS 3H TC' }),
  steps: [
    { text: t('Your goal is to take away all 52 cards, in pairs that add up to 13.') },
    { text: t('6 and 7 make 13. Choose one of the ringed cards, and then the other.'), move: '6S-7D' },
    { text: t('A king is 13 by itself, so it goes alone. Choose it.'), move: 'KH' },
    { text: t('An ace is 1, a jack 11 and a queen 12. Take the jack with the 2.'), move: '2H-JC' },
    { text: t('Only uncovered cards can pair, and none do now. Turn a card from the stock.'), move: 'stock' },
    { text: t('The top card of the waste pairs too. Take the ace with the queen.'), move: 'AS-QD' },
    {
      before: stock(2),
      text: t('Two more cards are turned. Choose the 10, and then the 3 that lies under it.'),
      move: '3H-TC',
    },
    { before: stock(21), text: redeal, move: 'stock' },
    { text: t('You win when the pyramid, the waste and the stock are all gone. Each card taken scores a point.') },
  ],
  help: [
    [t('Aim'), t('Take away all 52 cards: pyramid, waste and stock.')],
    [
      t('Pairs'),
      t(
        'Take two cards that add up to 13. A is 1, J is 11 and Q is 12. A king goes alone. Use uncovered cards and the top of the waste.',
      ),
      cardPicture(t('6♠ with 7♦, J♣ with 2♥, Q♦ with A♠, and K♥ alone.'), '6S + 7D , JC + 2H', 'QD + AS , KH = 13'),
    ],
    [
      t('Choice'),
      t(
        'Your first card waits in the Choice Box, and locks the stock. Choose it again to put it back. A waste card may pair with the one under it.',
      ),
    ],
    [
      t('Standard'),
      t('The stock turns one card at a time, and is redealt twice. A whole pass without a match forfeits the game.'),
    ],
    [t('Beginner'), t('Redeal as often as you like, with no forfeit.')],
    [t('Score'), t('One point for each card taken.')],
  ],
});

export const guide: Guide = pyramidGuide(
  t(
    'We have turned the whole stock. Choose its place to redeal. You may do so twice, but only after a pass with a match.',
  ),
);
