import { t, type Words } from 'lowrez-patience/toolkit';

export const readme: readonly Words[] = [
  t(
    "Jean-Etienne Doucet wrote Hexmines 1.2 as freeware for the Atari ST. It is one of four other games of his that Quinzaine's manual names.",
  ),
  t(
    'The minefield is made of hexagons, and a mine costs a life. You choose the size, the density, the zones that start open and the number of lives.',
  ),
  t('We could read only the opening of its manual, so the finer rules are our own rulings.'),
  t(
    'This is an independent re-creation, made from the manual alone. It uses none of the code, pictures or words of the original, and the author had no part in it.',
  ),
];
