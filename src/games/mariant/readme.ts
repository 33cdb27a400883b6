import { t, type Words } from 'lowrez-patience/toolkit';

export const readme: readonly Words[] = [
  t('Jean-Etienne Doucet wrote Mariant 1.1 as freeware for the Atari ST. The name is short for Marie Antoinette.'),
  t(
    'It is an easier cousin of Spider. A card goes on the next higher rank of any suit but the other one of its own colour, and such a group moves as one.',
  ),
  t('We could read only the opening of its manual, so the finer rules are our own rulings.'),
  t(
    'This is an independent re-creation, made from the manual alone. It uses none of the code, pictures or words of the original, and the author had no part in it.',
  ),
];
