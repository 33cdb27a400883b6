import { lazySound, t, type Title } from 'lowrez-patience/toolkit';
import { laboratory } from './title/picture.ts';
import { TITLE_TUNE } from './title/tune.ts';

export const title: Title = {
  picture: laboratory,
  credits: [t('After Molecule 1.0 by Jean-Etienne Doucet'), t('An independent re-creation')],
  tune: lazySound(TITLE_TUNE),
};
