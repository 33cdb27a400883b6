import { inLanguage, t, tIn, type Language, type Phrase } from '../text/phrase.ts';
import { SUIT_SYMBOLS } from './card.ts';

const RANKS: Readonly<Record<string, Phrase | undefined>> = { A: t('ace'), J: t('jack'), Q: t('queen'), K: t('king') };
const SUITS = [t('clubs'), t('diamonds'), t('hearts'), t('spades')];

/** Spells out the cards and suits in a text, since screen readers make little of `Q♥`. */
export const spoken = (text: string, language: Language): string =>
  text.replace(/(10|[2-9AJQK])?([♣♦♥♠])/g, (_, letter: string | undefined, symbol: string) => {
    const suit = SUITS[SUIT_SYMBOLS.indexOf(symbol)];
    const name = letter ? tIn('a card', '{rank} of {suit}', { rank: RANKS[letter] ?? letter, suit }) : suit;
    return inLanguage(name, language);
  });
