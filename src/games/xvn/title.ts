import type { Title } from '../../collection/game.ts';
import { t } from '../../text/phrase.ts';
import { lazyTune } from '../../ui/tunes.ts';
import { uprightXvnTitle, xvnRasters, xvnTitle } from './screen/title-picture.ts';
import { TITLE_TUNE } from './tune.ts';

export const title: Title = {
  picture: xvnTitle,
  uprightPicture: uprightXvnTitle,
  rasters: xvnRasters,
  credits: [t('After XVN by Jean-Etienne Doucet, 1995'), t('An independent re-creation')],
  tune: lazyTune(TITLE_TUNE),
};
