import { t, tIn, type About } from 'lowrez-patience/toolkit';
import { ICON } from '../spider/icon.ts';

export const about: About = {
  id: 'spider-2',
  name: tIn('game name', 'Spider, two suits'),
  summary: t('Spades and hearts: harder'),
  icon: ICON,
  order: 23,
  fileStem: 'SPIDER2',
  suite: 'spiders',
  basedOn: 'spider',
};
