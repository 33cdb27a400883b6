import type { Language } from '../text/phrase.ts';
import { SUIT_SYMBOLS } from './card.ts';

const NAMES: Record<Language, { ranks: Record<string, string | undefined>; of: string; suits: string[] }> = {
  en: {
    ranks: { A: 'ace', J: 'jack', Q: 'queen', K: 'king' },
    of: 'of',
    suits: ['clubs', 'diamonds', 'hearts', 'spades'],
  },
  fr: {
    ranks: { A: 'as', J: 'valet', Q: 'dame', K: 'roi' },
    of: 'de',
    suits: ['trèfle', 'carreau', 'cœur', 'pique'],
  },
};

/** Spells out the cards and suits in a text, since screen readers make little of `Q♥`. */
export function spoken(text: string, language: Language): string {
  const { ranks, of, suits } = NAMES[language];
  return text.replace(/(10|[2-9AJQK])?([♣♦♥♠])/g, (_, rank: string | undefined, symbol: string) => {
    const suit = suits[SUIT_SYMBOLS.indexOf(symbol)];
    return rank ? `${ranks[rank] ?? rank} ${of} ${suit}` : suit;
  });
}
