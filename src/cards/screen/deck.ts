import type { Ink, Sprite } from '../../../emu/video/sprite.ts';
import type { Pen } from '../../ui/pen.ts';
import { CARD_BACKS, type CardBack } from '../backs.ts';
import { drawBack } from './back.ts';
import type { CardSize } from './blank.ts';
import { suitOf, type Card } from '../card.ts';
import { drawFace } from './face.ts';
import { pipMark } from './marks.ts';
import type { Paints } from '../../ui/paints.ts';

export { CARD_SIZES, type CardSize } from './blank.ts';

export interface DeckStyle {
  back: CardBack;
  /** Green clubs and blue diamonds. A machine with four colours has neither, and ignores this. */
  fourColourSuits: boolean;
}

/** The pictures of the cards. Each has its own outline and transparent corners, and is drawn when first asked for. */
export interface Deck {
  face(card: Card, size: CardSize): Sprite;
  back(size: CardSize): Sprite;
  /** A 7×7 pip, in the suit's colour unless another is given. */
  suit(suit: number, ink?: Ink): Sprite;
  suitInk(suit: number): Ink;
}

function remembered<Key, Value>(store: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = store.get(key) ?? make();
  store.set(key, value);
  return value;
}

function makeDeck(paints: Paints, { back, fourColourSuits }: DeckStyle): Deck {
  const { black, red, green, blue } = paints;
  const inks = fourColourSuits ? [green, blue, red, black] : [black, red, red, black];
  const faces: Partial<Record<CardSize, Sprite[]>> = {};
  const backs: Partial<Record<CardSize, Sprite>> = {};
  const pips = new Map<Ink, Sprite[]>();
  return {
    face: (card, size) => ((faces[size] ??= [])[card] ??= drawFace(paints, card, size, inks[suitOf(card)])),
    back: (size) => (backs[size] ??= drawBack(paints, back, size)),
    suit: (suit, ink = inks[suit]) => (remembered(pips, ink, () => [])[suit] ??= pipMark('plain', suit, ink)),
    suitInk: (suit) => inks[suit],
  };
}

const decks = new Map<Paints, Map<string, Deck>>();

export function deckOf(paints: Paints, style: DeckStyle): Deck {
  const fourColourSuits = style.fourColourSuits && !paints.fourColours;
  const styles = remembered(decks, paints, () => new Map<string, Deck>());
  return remembered(styles, `${style.back} ${fourColourSuits}`, () => makeDeck(paints, { ...style, fourColourSuits }));
}

/** The deck that the player has chosen, in the colours of the pen's machine. */
export const deckFor = ({ paints, settings }: Pick<Pen, 'paints' | 'settings'>): Deck =>
  deckOf(paints, {
    back: CARD_BACKS.find((back) => back === settings.back) ?? CARD_BACKS[0],
    fourColourSuits: settings.fourColourSuits === true,
  });
