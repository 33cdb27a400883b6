import type { About } from '../../collection/game.ts';
import { t, tIn } from '../../text/phrase.ts';
import { ICON } from './icon.ts';

export const about: About = {
  id: 'auldlangsyne',
  name: tIn('game name', 'Auld Lang Syne'),
  summary: t('Build four aces up to kings'),
  icon: ICON,
  order: 16,
  fileStem: 'AULDLANG',
  suite: 'variations',
};
