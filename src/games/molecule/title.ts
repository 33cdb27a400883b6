import { lazySound, t, type Title } from 'lowrez-patience/toolkit';
import { laboratory, uprightLaboratory } from './title/picture.ts';
import { TITLE_TUNE } from './title/tune.ts';

export const title: Title = {
  picture: laboratory,
  uprightPicture: uprightLaboratory,
  credits: [t('After Molecule 1.0 by Jean-Etienne Doucet'), t('An independent re-creation')],
  tune: lazySound(TITLE_TUNE),
};
