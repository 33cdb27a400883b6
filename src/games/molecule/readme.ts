import { t, type Words } from 'lowrez-patience/toolkit';

export const readme: readonly Words[] = [
  t(
    "Jean-Etienne Doucet wrote Molecule 1.0 as freeware for the Atari ST. It is one of four other games of his that Quinzaine's manual names.",
  ),
  t(
    'Four to six atoms hide in a box, where they absorb, turn or reflect the rays of your laser. Each level allows less time, and a game usually lasts 15 to 25 levels.',
  ),
  t('We could read only the opening of its manual, so the finer rules are our own rulings.'),
  t(
    'This is an independent re-creation, made from the manual alone. It uses none of the code, pictures or words of the original, and the author had no part in it.',
  ),
];
