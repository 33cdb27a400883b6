// Words for a move: the best hand that the card completes, or else the best thing that it does for an open line.
import { cardLabel, makeCard, rankOf, suitOf, type Card } from '../../../cards/card.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import { cardsIn, type Places } from '../../shared/places.ts';
import { handOf, HANDS, type Hand } from '../hands.ts';
import { LINES } from '../rules.ts';
import { kindOfLine, LINES_THROUGH } from './geometry.ts';
import { STRAIGHTS } from './shapes.ts';

const WHERE = [t('in its row'), t('in its column'), t('on a diagonal')];

const NOUNS = new Map<Hand, Phrase>([
  [HANDS.royalFlush, t('a royal flush')],
  [HANDS.straightFlush, t('a straight flush')],
  [HANDS.fourOfAKind, t('four of a kind')],
  [HANDS.straight, t('a straight')],
  [HANDS.fullHouse, t('a full house')],
  [HANDS.threeOfAKind, t('three of a kind')],
  [HANDS.flush, t('a flush')],
  [HANDS.twoPairs, t('two pairs')],
  [HANDS.onePair, t('a pair')],
]);
const SUITS = [0, 1, 2, 3];

/** The hand that the card makes by matching others in an open line. */
function matchMade(card: Card, others: readonly Card[]): Hand | undefined {
  const rest = others.map(rankOf).filter((rank) => rank !== rankOf(card));
  const pair = new Set(rest).size < rest.length ? HANDS.twoPairs : HANDS.onePair;
  return [undefined, pair, HANDS.threeOfAKind, HANDS.fourOfAKind][others.length - rest.length];
}

/** The best hand of five different ranks that unseen cards can still make of these. */
function drawKept(cards: readonly Card[], isUnseen: (card: Card) => boolean): Hand | undefined {
  const ranks = cards.map((card) => rankOf(card) - 1);
  if (new Set(ranks).size < ranks.length) return undefined;
  const straights = STRAIGHTS.filter((straight) => ranks.every((rank) => straight.includes(rank)));
  const canFinish = (suits: readonly number[]): boolean =>
    straights.some((straight) =>
      straight.every((rank) => ranks.includes(rank) || suits.some((suit) => isUnseen(makeCard(rank + 1, suit)))),
    );
  const suit = suitOf(cards[0]);
  const suited = cards.every((card) => suitOf(card) === suit);
  if (suited && canFinish([suit])) return HANDS.straightFlush;
  if (canFinish(SUITS)) return HANDS.straight;
  if (!suited) return undefined;
  const unseenOfSuit = Array.from({ length: 13 }, (_, rank) => makeCard(rank + 1, suit)).filter(isUnseen);
  return cards.length + unseenOfSuit.length >= 5 ? HANDS.flush : undefined;
}

/** `lineGains` says how much the card helps each line, which settles the one to speak of. */
export function reasonFor(grid: Places, card: Card, cell: number, lineGains: ArrayLike<number>): Phrase {
  const label = cardLabel(card);
  const isUnseen = (other: Card): boolean => other !== card && !grid.includes(other);
  const lines = LINES_THROUGH[cell]
    .toSorted((first, second) => lineGains[second] - lineGains[first])
    .map((line) => ({ where: WHERE[kindOfLine(line)], others: cardsIn(LINES[line].map((place) => grid[place])) }));

  const scored = lines
    .flatMap(({ where, others }) => (others.length === 4 ? [{ where, hand: handOf([...others, card]) }] : []))
    .sort((first, second) => second.hand.points - first.hand.points)
    .at(0);
  const completion = (): Phrase | undefined => {
    const noun = scored && NOUNS.get(scored.hand);
    if (!noun) return undefined;
    return t('{label} completes {noun} {where}.', { label, noun, where: scored.where });
  };
  if (scored && scored.hand.points > HANDS.onePair.points) return completion()!;

  for (const { where, others } of lines) {
    if (others.length === 0 || others.length === 4) continue;
    const match = matchMade(card, others);
    const hand = match ?? drawKept([...others, card], isUnseen);
    if (!hand) continue;
    const values = { label, hand: NOUNS.get(hand)!, where };
    return match ? t('{label} makes {hand} {where}.', values) : t('{label} keeps {hand} open {where}.', values);
  }

  const fresh = lines.find(({ others }) => others.length === 0)?.where;
  if (fresh) return t('{label} starts a new hand {fresh}.', { label, fresh });
  if (cardsIn(grid).length === grid.length - 1) return t('{label} takes the last place.', { label });
  return completion() ?? t('{label} seems to do least harm here.', { label });
}
