// Words for a move: the best hand that the card completes, or else the best thing that it does for an open line.
import { cardLabel, makeCard, rankOf, suitOf, type Card } from '../../../cards/card.ts';
import { t, type Phrase } from '../../../text/phrase.ts';
import { cardsIn, type Places } from '../../shared/places.ts';
import { handOf, HANDS, type Hand } from '../hands.ts';
import { LINES } from '../rules.ts';
import { kindOfLine, LINES_THROUGH } from './geometry.ts';
import { COMPLETES, KEEPS_OPEN, MAKES, STARTS } from './sentences.ts';
import { STRAIGHTS } from './shapes.ts';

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
  const values = { card: cardLabel(card) };
  const isUnseen = (other: Card): boolean => other !== card && !grid.includes(other);
  const lines = LINES_THROUGH[cell]
    .toSorted((first, second) => lineGains[second] - lineGains[first])
    .map((line) => ({ kind: kindOfLine(line), others: cardsIn(LINES[line].map((place) => grid[place])) }));

  const scored = lines
    .flatMap(({ kind, others }) => (others.length === 4 ? [{ kind, hand: handOf([...others, card]) }] : []))
    .sort((first, second) => second.hand.points - first.hand.points)
    .at(0);
  const completion = scored && COMPLETES.get(scored.hand)?.(values)[scored.kind];
  if (scored && completion && scored.hand.points > HANDS.onePair.points) return completion;

  for (const { kind, others } of lines) {
    if (others.length === 0 || others.length === 4) continue;
    const match = matchMade(card, others);
    const hand = match ?? drawKept([...others, card], isUnseen);
    const sentences = hand && (match ? MAKES : KEEPS_OPEN).get(hand);
    if (sentences) return sentences(values)[kind];
  }

  const empty = lines.find(({ others }) => others.length === 0);
  if (empty) return STARTS(values)[empty.kind];
  if (cardsIn(grid).length === grid.length - 1) return t('{card} takes the last place.', values);
  return completion ?? t('{card} seems to do least harm here.', values);
}
