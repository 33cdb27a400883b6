import type { Title } from '../../collection/game.ts';
import { t } from '../../text/phrase.ts';
import { lazySound } from '../../ui/sounds.ts';
import { uprightXvnTitle, xvnTitle } from './screen/title-picture.ts';
import { TITLE_TUNE } from './tune.ts';

export const title: Title = {
  picture: xvnTitle,
  uprightPicture: uprightXvnTitle,
  credits: [t('After XVN by Jean-Etienne Doucet, 1995'), t('An independent re-creation')],
  tune: lazySound(TITLE_TUNE),
};
