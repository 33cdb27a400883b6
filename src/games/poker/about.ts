import type { About } from '../../collection/game.ts';
import { t, tIn } from '../../text/phrase.ts';
import { ICON } from './icon.ts';

export const about: About = {
  id: 'poker',
  name: tIn('game name', 'Poker Solitaire'),
  summary: t('Make twelve hands with 25 cards'),
  icon: ICON,
  order: 11,
  suite: 'variations',
};
