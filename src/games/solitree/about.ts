import type { About } from '../../collection/game.ts';
import { t, tIn } from '../../text/phrase.ts';
import { ICON } from './icon.ts';

export const about: About = {
  id: 'solitree',
  name: tIn('game name', 'Soli-Tree'),
  summary: t('Pyramid Golf: one rank up or down'),
  icon: ICON,
  order: 15,
  suite: 'variations',
};
