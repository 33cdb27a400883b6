import { say } from '../../text/phrase.ts';
import type { Game } from '../game.ts';
import { xvn, type XvnPosition } from './rules.ts';
import { XvnView } from './screen/view.ts';

export const xvnGame: Game<XvnPosition> = {
  rules: xvn,
  program: 'xvn',
  fileStem: 'XVN',
  icon: 'quinzaine',
  summary: say('Two packs, all face up: pure skill', 'Deux jeux, tout visible : pure réflexion'),
  hasPar: true,
  help: [
    [
      say('Aim', 'But'),
      say(
        'Fill the eight series. Each suit rises from ace to king on the left, and falls from king to ace on the right.',
        "Remplir les huit séries. Chaque couleur monte de l'as au roi à gauche, et descend du roi à l'as à droite.",
      ),
    ],
    [
      say('Moves', 'Coups'),
      say(
        'The exposed card of a column goes to its series, to an empty column, or onto a card of its suit one rank higher or lower. King and ace are not neighbours.',
        "La carte libre d'une colonne va sur sa série, dans une colonne vide, ou sur une voisine de sa couleur. Le roi et l'as ne sont pas voisins.",
      ),
    ],
    [
      say('Order', 'Ordre'),
      say(
        'A column that is one rising or falling run takes only the next card of the run: 6♥ 7♥ takes 8♥, but not the other 6♥.',
        "Une colonne faite d'une seule suite ne prend que la carte qui la continue : 6♥ 7♥ prend 8♥, mais pas l'autre 6♥.",
      ),
    ],
    [
      say('Groups', 'Groupes'),
      say(
        'Choose a deeper card to move it with the neighbours that lie on it. They go one by one, so they arrive reversed.',
        'Choisissez une carte enfouie pour la déplacer avec les voisines qui la couvrent. Elles partent une à une, et arrivent inversées.',
      ),
    ],
    [
      say('Choosing', 'Choix'),
      say(
        'A card with one move makes it. A card with several shows a question mark: choose where it should go. Back, or the right button, cancels that and ends any mode.',
        "Une carte qui n'a qu'un coup le joue. Sinon, un point d'interrogation paraît : choisissez sa destination. Retour, ou le bouton droit, annule et quitte tout mode.",
      ),
    ],
    [
      say('Panel', 'Panneau'),
      say(
        'The XVN window holds the commands. They can show all moves, locate a card and undo.',
        'La fenêtre XVN ouvre les commandes : montrer les coups, chercher une carte, annuler.',
      ),
    ],
    [
      say('Score', 'Score'),
      say(
        'Each card moved, or moved back, is one move. Your score is your moves less 104, so lower is better and 0 is perfect. Time does not count.',
        'Chaque carte déplacée, ou ramenée, compte un coup. Le score est le nombre de coups moins 104 : le plus bas gagne, et 0 est parfait. Le temps ne compte pas.',
      ),
    ],
  ],
  createView: (seat) => new XvnView(seat),
};
