import { t, type Words } from '../../text/phrase.ts';

export const readme: readonly Words[] = [
  t('Michael D. Smith wrote Variations 2.0 in 1991, as freeware for the colour IBM PC.'),
  t(
    'One menu leads to five games of patience: Poker Solitaire, Monte Carlo, Pyramid, Soli-Tree and Auld Lang Syne. Each had its rules on the screen, and has them here.',
  ),
  t('We have seen no picture of the original, so every screen is our own guess.'),
  t(
    'This is an independent re-creation, made from the manual alone. It uses none of the code, pictures or words of the original, and the author had no part in it.',
  ),
];
