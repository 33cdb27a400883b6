import type { Title } from '../../collection/game.ts';
import { t } from '../../text/phrase.ts';
import { lazyTune } from '../../ui/tunes.ts';
import {
  uprightVariationsTitle,
  variationsBanner,
  variationsRasters,
  variationsTitle,
} from './screen/title-picture.ts';
import { TITLE_TUNE } from './tune.ts';

export const title: Title = {
  picture: variationsTitle,
  uprightPicture: uprightVariationsTitle,
  rasters: variationsRasters,
  credits: [t('After Variations 2.0 by Michael D. Smith, 1991'), t('An independent re-creation')],
  tune: lazyTune(TITLE_TUNE),
  banner: variationsBanner,
};
