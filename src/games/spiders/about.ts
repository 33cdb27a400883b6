import { t, tIn, type About } from 'lowrez-patience/toolkit';
import { ICON } from '../spider/icon.ts';

export const about: About = {
  id: 'spiders',
  name: tIn('game name', 'Spider'),
  icon: ICON,
  order: 21,
  basedOn: 'spider',
  desktop: { caption: t('1, 2 or 4 suits'), key: 's' },
};
