/** `lowrez-patience/cards`: helpers that make a game of a card game's rules and layout. */
export { ACE, cardCode, cardLabel, KING, makeCard, parseCard, rankOf, suitOf, type Card } from '../cards/card.ts';
export { dealCards } from '../cards/deal.ts';
export { cardsMove, cardsOfMove, readCardsMove, STOCK } from '../cards/moves.ts';
export { preparedDeal } from '../cards/prepared-deal.ts';
export { cardRules, type CardRules, type Rules } from '../cards/rules.ts';
export type { Placed } from '../cards/screen/card-layer.ts';
export { cardView, type CardHost, type CardView } from '../cards/screen/card-view.ts';
export { CARD_SIZES, deckFor, type CardSize, type Deck } from '../cards/screen/deck.ts';
export { drawFoldOpened, drawStrip, foldedAreas, STRIP, type Lane } from '../cards/screen/folds.ts';
export { drawLeaningCard } from '../cards/screen/hand.ts';
export {
  cardArea,
  cardIn,
  drawNamedPlace,
  drawPlace,
  drawStatusLine,
  stack,
  STOCK_CONTROLS,
  stockStack,
  stockTarget,
} from '../cards/screen/piles.ts';
export { cardPicture } from '../cards/screen/picture.ts';
export { Table } from '../cards/table.ts';
