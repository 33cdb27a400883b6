import type { Guide } from '../../collection/guide.ts';
import { t } from '../../text/phrase.ts';
import { pyramidGuide } from '../pyramid/guide.ts';

export const guide: Guide = pyramidGuide(
  t('We have turned the whole stock. Choose its place to redeal. You may do so as often as you like.'),
);
