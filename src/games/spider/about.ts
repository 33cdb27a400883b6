import { t, tIn, type About } from 'lowrez-patience/toolkit';
import { ICON } from './icon.ts';

export const about: About = {
  id: 'spider',
  name: tIn('game name', 'Spider'),
  summary: t('Four suits: the real game'),
  icon: ICON,
  order: 24,
  suite: 'spiders',
};
