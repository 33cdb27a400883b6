import type { About, Game } from 'lowrez-patience/toolkit';
import { rules, type Board } from './rules.ts';
import { createView } from './view.ts';

export { engine } from './engine.ts';

const BULB = `
  ....kkkkkk....
  ..kkyyyyyykk..
  .kyywwyyyyyyk.
  .kywyyyyyyyyk.
  kyywyyyyyyyyyk
  kyyyyyyyyyyyyk
  kyyyyoyyoyyyyk
  kyyyyyooyyyyyk
  .kyyyyooyyyyk.
  .kyyyyooyyyyk.
  ..kyyyooyyyk..
  ...kyyooyyk...
  ...kkkkkkkk...
  ...kwllllwk...
  ...kkkkkkkk...
  ...kwllllwk...
  ....kkkkkk....
  ......kk......`;

export const about: About = {
  id: 'lamps',
  name: { en: 'Lamps', fr: 'Lampes' },
  summary: { en: 'Put out every lamp', fr: 'Éteignez toutes les lampes' },
  icon: { colour: BULB },
};

export const game: Game<Board> = {
  rules,
  createView,
  help: [
    [
      { en: 'Aim', fr: 'But' },
      { en: 'Put out every lamp, in few presses.', fr: 'Éteignez toutes les lampes, en peu de coups.' },
    ],
    [
      { en: 'Play', fr: 'Jeu' },
      { en: 'A press switches a lamp and those beside it.', fr: 'Un coup inverse une lampe et ses voisines.' },
    ],
  ],
};
