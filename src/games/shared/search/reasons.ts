/** Reasons for a hint that more than one game gives. */
import { t } from '../../../text/phrase.ts';

export const LEADS_TO_WIN = t('Every card is known, and this leads to a win.');

export const PLAYS_ON = t('No win is in sight, but this clears more cards.');

export const NOTHING_TO_PLAY = t('No card can be played.');

export const WINS_MORE_OFTEN = t('This wins more often, over possible orders of the stock.');
