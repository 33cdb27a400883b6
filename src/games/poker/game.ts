import { say } from '../../text/phrase.ts';
import type { Game } from '../game.ts';
import { poker, type PokerPosition } from './rules.ts';
import { PokerView } from './screen/view.ts';

export const pokerGame: Game<PokerPosition> = {
  rules: poker,
  program: 'variations',
  fileStem: 'POKER',
  icon: 'poker',
  summary: say('Make twelve hands with 25 cards', 'Douze mains avec 25 cartes'),
  hasPar: true,
  help: [
    [
      say('Aim', 'But'),
      say(
        'Score 80 points or more with twelve poker hands: five rows, five columns and both diagonals.',
        'Marquer au moins 80 points avec douze mains de poker : cinq lignes, cinq colonnes et les deux diagonales.',
      ),
    ],
    [
      say('Moves', 'Coups'),
      say(
        'You are shown 25 cards, one at a time. Put each on any empty cell. It stays there.',
        'On vous montre 25 cartes, une par une. Posez chacune sur une case vide. Elle y reste.',
      ),
    ],
    [
      say('Hands', 'Mains'),
      say(
        'The table beside the cards gives the points. A straight is worth more than a flush here. An ace is high or low, but Q-K-A-2-3 is nothing.',
        "Le tableau voisin donne les points. Ici, la suite vaut plus que la couleur. L'as est haut ou bas, mais Q-K-A-2-3 ne vaut rien.",
      ),
    ],
    [
      say('Count', 'Compte'),
      say(
        'After the last card the hands are counted one by one. Any key or button speeds that up.',
        'Après la dernière carte, les mains sont comptées une à une. Toute touche ou tout bouton accélère le décompte.',
      ),
    ],
  ],
  createView: (seat) => new PokerView(seat),
};
