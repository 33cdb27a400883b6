import type { About } from '../../collection/game.ts';
import { t, tIn } from '../../text/phrase.ts';
import { ICON } from '../pyramid/icon.ts';

export const about: About = {
  id: 'pyramid-beginner',
  name: tIn('game name', 'Beginner Pyramid'),
  summary: t('Pairs of 13, with no limit on redeals'),
  icon: ICON,
  order: 14,
  fileStem: 'BEGINNER',
  suite: 'variations',
  variant: {
    of: 'pyramid',
    id: 'beginner',
    label: t('Beginner'),
    summary: t('Beginner Play: no limit, and no forfeit.'),
  },
};
