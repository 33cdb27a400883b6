import { t, tIn, type About } from 'lowrez-patience/toolkit';
import { ICON } from '../spider/icon.ts';

export const about: About = {
  id: 'spider-1',
  name: tIn('game name', 'Spider, one suit'),
  summary: t('All spades: the way to learn'),
  icon: ICON,
  order: 22,
  fileStem: 'SPIDER1',
  suite: 'spiders',
  basedOn: 'spider',
};
