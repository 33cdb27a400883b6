/** Reasons for a hint that more than one game gives. */
import { say } from '../../../text/phrase.ts';

export const LEADS_TO_WIN = say(
  'Every card is known, and this leads to a win.',
  'Toutes les cartes sont connues : ce coup fait gagner.',
);

export const PLAYS_ON = say(
  'No win is in sight, but this clears more cards.',
  'Pas de victoire en vue, mais ce coup retire des cartes.',
);

export const NOTHING_TO_PLAY = say('No card can be played.', 'Aucune carte ne peut être jouée.');

export const WINS_MORE_OFTEN = say(
  'This wins more often, over possible orders of the stock.',
  'Ce coup gagne plus souvent, selon les talons possibles.',
);
