import type { About } from '../../collection/game.ts';
import { t } from '../../text/phrase.ts';
import { ICON } from './icon.ts';

export const about: About = {
  id: 'variations',
  name: 'Variations',
  icon: ICON,
  machine: 'pc',
  order: 10,
  fileStem: 'VARIATIO',
  desktop: { caption: t('Five games, 1991'), label: t('Variations: five games'), key: 'v' },
};
