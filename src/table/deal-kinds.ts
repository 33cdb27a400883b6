import { t, type Phrase } from '../text/phrase.ts';

/** What the player may ask of a new deal. */
export const DEAL_CHOICES = ['fair', 'winnable', 'any'] as const;
export type DealChoice = (typeof DEAL_CHOICES)[number];

/** How a game came to be dealt. `chosen` is by number, link or record. */
export const DEAL_KINDS = [...DEAL_CHOICES, 'daily', 'chosen'] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

export const DEAL_KIND_NAMES: Readonly<Record<DealKind, Phrase>> = {
  fair: t('Fair'),
  winnable: t('Winnable'),
  any: t('Any'),
  daily: t('Daily'),
  chosen: t('Chosen'),
};
