import type { About } from '../../collection/game.ts';
import { t, tIn } from '../../text/phrase.ts';
import { ICON } from './icon.ts';

export const about: About = {
  id: 'pyramid',
  name: tIn('game name', 'Pyramid'),
  summary: t('Pair cards that add up to 13'),
  icon: ICON,
  order: 13,
  suite: 'variations',
  variant: {
    of: 'pyramid',
    id: 'standard',
    label: t('Standard'),
    summary: t('Standard Play: two redeals, and a pass without a match forfeits.'),
  },
};
