import { t, type About } from 'lowrez-patience/toolkit';
import { ICON } from './icon.ts';

export const about: About = {
  id: 'hexmines',
  name: 'Hexmines',
  summary: t('Clear a minefield of hexagons'),
  icon: ICON,
  order: 30,
  desktop: { caption: t('Minefield'), key: 'h' },
};
