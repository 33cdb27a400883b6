// Each reason is a whole sentence, since a hand's name changes with its place in some languages.
import { t, type Phrase } from '../../../text/phrase.ts';
import { HANDS, type Hand } from '../hands.ts';

/** The sentence for a row, a column and a diagonal. */
type Sentences = (values: { card: string }) => Phrase[];

export const COMPLETES = new Map<Hand, Sentences>([
  [
    HANDS.royalFlush,
    (values) => [
      t('{card} completes a royal flush in its row.', values),
      t('{card} completes a royal flush in its column.', values),
      t('{card} completes a royal flush on a diagonal.', values),
    ],
  ],
  [
    HANDS.straightFlush,
    (values) => [
      t('{card} completes a straight flush in its row.', values),
      t('{card} completes a straight flush in its column.', values),
      t('{card} completes a straight flush on a diagonal.', values),
    ],
  ],
  [
    HANDS.fourOfAKind,
    (values) => [
      t('{card} completes four of a kind in its row.', values),
      t('{card} completes four of a kind in its column.', values),
      t('{card} completes four of a kind on a diagonal.', values),
    ],
  ],
  [
    HANDS.straight,
    (values) => [
      t('{card} completes a straight in its row.', values),
      t('{card} completes a straight in its column.', values),
      t('{card} completes a straight on a diagonal.', values),
    ],
  ],
  [
    HANDS.fullHouse,
    (values) => [
      t('{card} completes a full house in its row.', values),
      t('{card} completes a full house in its column.', values),
      t('{card} completes a full house on a diagonal.', values),
    ],
  ],
  [
    HANDS.threeOfAKind,
    (values) => [
      t('{card} completes three of a kind in its row.', values),
      t('{card} completes three of a kind in its column.', values),
      t('{card} completes three of a kind on a diagonal.', values),
    ],
  ],
  [
    HANDS.flush,
    (values) => [
      t('{card} completes a flush in its row.', values),
      t('{card} completes a flush in its column.', values),
      t('{card} completes a flush on a diagonal.', values),
    ],
  ],
  [
    HANDS.twoPairs,
    (values) => [
      t('{card} completes two pairs in its row.', values),
      t('{card} completes two pairs in its column.', values),
      t('{card} completes two pairs on a diagonal.', values),
    ],
  ],
  [
    HANDS.onePair,
    (values) => [
      t('{card} completes a pair in its row.', values),
      t('{card} completes a pair in its column.', values),
      t('{card} completes a pair on a diagonal.', values),
    ],
  ],
]);

export const MAKES = new Map<Hand, Sentences>([
  [
    HANDS.fourOfAKind,
    (values) => [
      t('{card} makes four of a kind in its row.', values),
      t('{card} makes four of a kind in its column.', values),
      t('{card} makes four of a kind on a diagonal.', values),
    ],
  ],
  [
    HANDS.threeOfAKind,
    (values) => [
      t('{card} makes three of a kind in its row.', values),
      t('{card} makes three of a kind in its column.', values),
      t('{card} makes three of a kind on a diagonal.', values),
    ],
  ],
  [
    HANDS.twoPairs,
    (values) => [
      t('{card} makes two pairs in its row.', values),
      t('{card} makes two pairs in its column.', values),
      t('{card} makes two pairs on a diagonal.', values),
    ],
  ],
  [
    HANDS.onePair,
    (values) => [
      t('{card} makes a pair in its row.', values),
      t('{card} makes a pair in its column.', values),
      t('{card} makes a pair on a diagonal.', values),
    ],
  ],
]);

export const KEEPS_OPEN = new Map<Hand, Sentences>([
  [
    HANDS.straightFlush,
    (values) => [
      t('{card} keeps a straight flush open in its row.', values),
      t('{card} keeps a straight flush open in its column.', values),
      t('{card} keeps a straight flush open on a diagonal.', values),
    ],
  ],
  [
    HANDS.straight,
    (values) => [
      t('{card} keeps a straight open in its row.', values),
      t('{card} keeps a straight open in its column.', values),
      t('{card} keeps a straight open on a diagonal.', values),
    ],
  ],
  [
    HANDS.flush,
    (values) => [
      t('{card} keeps a flush open in its row.', values),
      t('{card} keeps a flush open in its column.', values),
      t('{card} keeps a flush open on a diagonal.', values),
    ],
  ],
]);

export const STARTS: Sentences = (values) => [
  t('{card} starts a new hand in its row.', values),
  t('{card} starts a new hand in its column.', values),
  t('{card} starts a new hand on a diagonal.', values),
];
