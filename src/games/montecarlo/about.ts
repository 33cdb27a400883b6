import type { About } from '../../collection/game.ts';
import { t, tIn } from '../../text/phrase.ts';
import { ICON } from './icon.ts';

export const about: About = {
  id: 'montecarlo',
  name: tIn('game name', 'Monte Carlo'),
  summary: t('Pair off the cards that touch'),
  icon: ICON,
  order: 12,
  fileStem: 'MONTE',
  suite: 'variations',
};
