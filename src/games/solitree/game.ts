import { say } from '../../text/phrase.ts';
import type { Game } from '../game.ts';
import { soliTree, type SoliTreePosition } from './rules.ts';
import { SoliTreeView } from './screen/view.ts';

export const soliTreeGame: Game<SoliTreePosition> = {
  rules: soliTree,
  program: 'variations',
  fileStem: 'SOLITREE',
  icon: 'solitree',
  summary: say('Pyramid Golf: one rank up or down', 'Golf en pyramide : un cran à la fois'),
  help: [
    [
      say('Aim', 'But'),
      say('Move all 28 cards of the pyramid to the Play box.', 'Passer les 28 cartes de la pyramide dans la case Jeu.'),
    ],
    [
      say('Moves', 'Coups'),
      say(
        'Choose an uncovered card that is one rank above or below the card in the Play box, in any suit. It becomes the card to play on.',
        'Choisissez une carte libre qui suit ou précède celle de la case Jeu, de toute couleur. On joue ensuite sur elle.',
      ),
    ],
    [
      say('Aces', 'As'),
      say(
        'The ranks go round: an ace lies between the king and the two.',
        "Les valeurs bouclent : l'as est entre le roi et le deux.",
      ),
    ],
    [
      say('Stock', 'Talon'),
      say(
        'Turn a card onto the Play box whenever you like. There is one pass, so make each run last.',
        "Retournez une carte sur la case Jeu quand vous voulez. Il n'y a qu'un tour : faites durer chaque suite.",
      ),
    ],
    [
      say('Score', 'Score'),
      say('One point for each card out of the pyramid.', 'Un point par carte sortie de la pyramide.'),
    ],
  ],
  createView: (seat) => new SoliTreeView(seat),
};
