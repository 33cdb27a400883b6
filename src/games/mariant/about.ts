import { t, tIn, type About } from 'lowrez-patience/toolkit';
import { ICON } from './icon.ts';

export const about: About = {
  id: 'mariant',
  name: tIn('game name', 'Mariant'),
  summary: t('Like Spider, but mixed groups move'),
  icon: ICON,
  order: 25,
  basedOn: 'spider',
  desktop: { caption: t('Two packs'), key: 'a' },
};
