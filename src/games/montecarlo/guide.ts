import { preparedDeal } from '../../cards/prepared-deal.ts';
import { cardPicture } from '../../cards/screen/picture.ts';
import type { Guide } from '../../collection/guide.ts';
import { t } from '../../text/phrase.ts';

export const guide: Guide = {
  deal: preparedDeal(1, { 1: '4C 7H 7S 4D KS', 6: '2D 9C JH QD 6S', 11: 'TH 5S QC AD 3C' }),
  steps: [
    { text: t('Your goal is to take away all 52 cards, in pairs of the same rank.') },
    { text: t('The two cards must touch. Choose one of these 7s, and then the other.'), move: '7H-7S' },
    { text: t('Cards that touch at a corner are a pair too. Take the queens.'), move: 'QC-QD' },
    {
      text: t('A gap keeps the 4s apart. Consolidate: the cards close up, and the reserve fills the table.'),
      move: 'stock',
      targets: ['consolidate'],
      allows: ['stock'],
      shows: ['4C', '4D'],
    },
    { text: t('Now the 4s touch. Take them.'), move: '4C-4D' },
    {
      text: t('Pair off every card to win. Each card taken scores a point. With no pair and no gap, the game is lost.'),
    },
  ],
  help: [
    [t('Aim'), t('Pair off all 52 cards.')],
    [
      t('Pairs'),
      t(
        'Choose two cards of the same rank that touch side by side, one above the other or at a corner. A gap keeps cards apart, and the edges do not wrap.',
      ),
      cardPicture(
        t('Two 7s side by side are a pair, and so are two queens that touch at a corner.'),
        '7H 7S 2D QD',
        '9C 3S QC 5H',
      ),
    ],
    [
      t('Consolidate'),
      t(
        'The cards close up to the left and upwards, in reading order, and the reserve fills the table again. Do it whenever there is a gap.',
      ),
      cardPicture(t('Two 4s with a gap between them come together.'), '4C _ 4D → 4C 4D KS'),
    ],
    [t('Tip'), t('You need not take every pair. Those you take decide which cards meet next.')],
    [t('Score'), t('One point for each card taken.')],
  ],
};
