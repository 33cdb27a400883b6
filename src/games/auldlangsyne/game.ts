import { say } from '../../text/phrase.ts';
import type { Game } from '../game.ts';
import { auldLangSyne, type AuldLangSynePosition } from './rules.ts';
import { AuldLangSyneView } from './screen/view.ts';

export const auldLangSyneGame: Game<AuldLangSynePosition> = {
  rules: auldLangSyne,
  program: 'variations',
  fileStem: 'AULDLANG',
  icon: 'auldlangsyne',
  summary: say('Build four aces up to kings', "Montez quatre as jusqu'aux rois"),
  help: [
    [
      say('Aim', 'But'),
      say(
        'Build the four aces at the top up to kings. Suits do not matter.',
        "Monter les quatre as du haut jusqu'aux rois, sans souci des couleurs.",
      ),
    ],
    [
      say('Moves', 'Coups'),
      say(
        'Choose the top card of a pile. It goes to the leftmost foundation that is one rank lower. Cards never move from pile to pile.',
        "Choisissez la carte du dessus d'une pile. Elle va sur la première fondation qui la précède d'un cran. Aucune carte ne change de pile.",
      ),
    ],
    [
      say('Stock', 'Talon'),
      say(
        'The stock deals one card onto each pile, whenever you like, until it is spent.',
        "Le talon donne une carte à chaque pile, quand vous voulez, jusqu'à épuisement.",
      ),
    ],
    [
      say('Tip', 'Conseil'),
      say(
        'Very few random deals can be won. Fair deals, in the options, all can.',
        'Très peu de donnes au hasard sont gagnables. Les donnes équitables, dans les options, le sont toutes.',
      ),
    ],
    [say('Score', 'Score'), say('One point for each card played.', 'Un point par carte jouée.')],
  ],
  createView: (seat) => new AuldLangSyneView(seat),
};
