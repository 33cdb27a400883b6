import { t, type Words } from 'lowrez-patience/toolkit';

export const readme: readonly Words[] = [
  t(
    "Jean-Etienne Doucet wrote Spider 1.5 as freeware for the Atari ST. It is one of four other games of his that Quinzaine's manual names.",
  ),
  t(
    'Two packs are sorted in ten columns, and only a whole suit from king to ace leaves the table. You can play with one suit, two or all four.',
  ),
  t('We could read only the opening of its manual, so the finer rules are our own rulings.'),
  t(
    'This is an independent re-creation, made from the manual alone. It uses none of the code, pictures or words of the original, and the author had no part in it.',
  ),
];
