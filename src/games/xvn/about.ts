import type { About } from '../../collection/game.ts';
import { t, tIn } from '../../text/phrase.ts';
import { DESKTOP_ICON, ICON } from './icon.ts';

export const about: About = {
  id: 'xvn',
  name: tIn('game name', 'Quinzaine'),
  summary: t('Two packs, all face up: pure skill'),
  icon: ICON,
  order: 20,
  desktop: { icon: DESKTOP_ICON, caption: t('XVN, 1995'), key: 'x' },
  scoresTitle: t('High Scores Gallery'),
};
