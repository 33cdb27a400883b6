import { lazySound, t, type Title } from 'lowrez-patience/toolkit';
import { picture, uprightPicture } from './title-art/picture.ts';
import { TUNE } from './title-art/tune.ts';

export const title: Title = {
  picture,
  uprightPicture,
  credits: [t('After Hexmines 1.2 by Jean-Etienne Doucet'), t('An independent re-creation')],
  tune: lazySound(TUNE),
};
