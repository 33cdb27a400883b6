import { t, type Phrase } from '../text/phrase.ts';

export const CARD_BACKS = ['lattice', 'rose', 'ship', 'night'] as const;

export type CardBack = (typeof CARD_BACKS)[number];

export const BACK_NAMES: Record<CardBack, Phrase> = {
  lattice: t('Lattice'),
  rose: t('Rose'),
  ship: t('Galleon'),
  night: t('Moonlight'),
};
