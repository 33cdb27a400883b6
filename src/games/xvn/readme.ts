import { t, type Words } from '../../text/phrase.ts';

export const readme: readonly Words[] = [
  t(
    'Jean-Etienne Doucet, of Toulouse, wrote Quinzaine (XVN 1.0) in 1995, as freeware for the Atari ST. What he asked of its players was a postcard.',
  ),
  t(
    'It is the old game of The Fifteen: two packs lie face up in 15 columns, and nothing is hidden. Time does not count, but every move does.',
  ),
  t(
    'The ten best scores hang in the High Scores Gallery, which lives in the file XVN.SCR. Deleting that file clears it.',
  ),
  t(
    'This is an independent re-creation, made from the manual alone. It uses none of the code, pictures or words of the original, and the author had no part in it.',
  ),
];
