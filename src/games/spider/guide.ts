import { cardPicture, preparedDeal } from 'lowrez-patience/cards';
import { t, type Guide, type GuideStep, type Topic } from 'lowrez-patience/toolkit';

const times = (count: number, move: string): string[] => Array.from({ length: count }, () => move);

/** What the four games share. `steps` and `moves` teach the rules that differ, with the 4♥, 5♠ and 6♥ of columns c to e. */
export const guideOf = (steps: readonly GuideStep[], moves: readonly Topic[]): Guide => ({
  // Columns b and h hide most of a series of spades. Cards 45 and on lie face up.
  deal: preparedDeal(2, {
    2: '8S',
    12: '9S',
    18: '3S',
    22: 'TS',
    28: '4S',
    32: 'JS',
    38: '5S',
    45: 'KS QS 4H 5S 6H 7S 9H 6S 2S AS',
  }),
  steps: [
    { text: t('Your goal is to build eight series, each of one suit from king down to ace.') },
    {
      text: t('A card goes on one that is a rank higher. Put the queen on the king, and the card under it turns.'),
      move: 'b-a',
    },
    ...steps,
    {
      before: [...times(4, 'b-a'), ...times(4, 'h-f'), 'i-f'],
      text: t('We have made some more moves. A run of one suit moves as one: put the 7♠ on the 8♠.'),
      move: 'f-a*6',
    },
    { text: t('The ace finishes the series, which then leaves the table.'), move: 'j-a' },
    { text: t('An empty column takes any card, and must be filled before you deal. Move the 9 there.'), move: 'g-b' },
    { text: t('When you are stuck, deal from the stock: one card on each column, five times in all.'), move: 'stock' },
    { text: t('Finish eight series to win. You start with 500 points. A series adds 100, and each move takes one.') },
  ],
  help: [
    [
      t('Aim'),
      t('Build eight series, each of one suit from king down to ace. A finished series leaves the table.'),
      cardPicture(t('K♠, Q♠, J♠, and so on down to A♠.'), 'KS QS JS … 2S AS'),
    ],
    ...moves,
    [t('Stock'), t('The stock deals a card on each column, five times. Fill every empty column first.')],
    [t('Score'), t('You start with 500. A series adds 100. Each move, deal and undo takes one point.')],
    [t('Ties'), t('Equal wins: the faster first.')],
  ],
});

export const SPIDER_MOVES: readonly Topic[] = [
  [
    t('Moves'),
    t('A card goes on one that is one rank higher, in any suit, or to an empty column.'),
    cardPicture(t('7♥ goes on 8♠.'), '7H → 8S'),
  ],
  [
    t('Groups'),
    t('Cards of one suit that fall by one move together. Cards in shade cannot move yet.'),
    cardPicture(t('8♠ 7♠ 6♠ move together. 8♠ 7♥ 6♠ do not.'), '8S 7S 6S ✓ 8S 7H 6S ×'),
  ],
];

export const guide: Guide = guideOf(
  [{ text: t('Any suit will do, so put the 4♥ on the 5♠. But cards of two suits cannot move together.'), move: 'c-d' }],
  SPIDER_MOVES,
);
