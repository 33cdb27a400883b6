import { rankOf, suitOf, type Card } from '../../cards/card.ts';
import { t, type Phrase } from '../../text/phrase.ts';

export interface Hand {
  readonly name: Phrase;
  readonly points: number;
}

/** In the order of the points table. */
export const HANDS = {
  royalFlush: { name: t('Royal flush'), points: 30 },
  straightFlush: { name: t('Straight flush'), points: 30 },
  fourOfAKind: { name: t('Four of a kind'), points: 16 },
  straight: { name: t('Straight'), points: 12 },
  fullHouse: { name: t('Full house'), points: 10 },
  threeOfAKind: { name: t('Three of a kind'), points: 6 },
  flush: { name: t('Flush'), points: 5 },
  twoPairs: { name: t('Two pairs'), points: 3 },
  onePair: { name: t('One pair'), points: 1 },
  nothing: { name: t('Nothing'), points: 0 },
} as const satisfies Record<string, Hand>;

const TEN_TO_ACE = 0b1_1110_0000_0001;
const FIVE_IN_A_ROW = 0b1_1111;

/** How many of a hand's ten pairs of cards match in rank tells these hands apart. */
const BY_MATCHING_PAIRS: Readonly<Record<number, Hand>> = {
  1: HANDS.onePair,
  2: HANDS.twoPairs,
  3: HANDS.threeOfAKind,
  4: HANDS.fullHouse,
  6: HANDS.fourOfAKind,
};

export function handOf(cards: readonly Card[]): Hand {
  let ranks = 0;
  let suits = 0;
  let matchingPairs = 0;
  for (let first = 0; first < 5; first++) {
    ranks |= 1 << (rankOf(cards[first]) - 1);
    suits |= 1 << suitOf(cards[first]);
    for (let second = 0; second < first; second++) if (rankOf(cards[first]) === rankOf(cards[second])) matchingPairs++;
  }
  if (matchingPairs > 0) return BY_MATCHING_PAIRS[matchingPairs];
  const flush = (suits & (suits - 1)) === 0;
  if (ranks === TEN_TO_ACE) return flush ? HANDS.royalFlush : HANDS.straight;
  if (ranks / (ranks & -ranks) === FIVE_IN_A_ROW) return flush ? HANDS.straightFlush : HANDS.straight;
  return flush ? HANDS.flush : HANDS.nothing;
}
