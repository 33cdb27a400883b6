import { say } from '../../text/phrase.ts';
import type { Game } from '../game.ts';
import { monteCarlo, type MonteCarloPosition } from './rules.ts';
import { MonteCarloView } from './screen/view.ts';

export const monteCarloGame: Game<MonteCarloPosition> = {
  rules: monteCarlo,
  program: 'variations',
  fileStem: 'MONTE',
  icon: 'montecarlo',
  summary: say('Pair off the cards that touch', 'Mariez les cartes qui se touchent'),
  help: [
    [say('Aim', 'But'), say('Pair off all 52 cards.', 'Retirer les 52 cartes, deux par deux.')],
    [
      say('Pairs', 'Paires'),
      say(
        'Choose two cards of the same rank that touch side by side, one above the other or at a corner. A gap keeps cards apart, and the edges do not wrap.',
        'Choisissez deux cartes de même valeur qui se touchent par un côté ou par un coin. Un vide les sépare, et les bords ne se rejoignent pas.',
      ),
    ],
    [
      say('Consolidate', 'Resserrer'),
      say(
        'The cards close up to the left and upwards, in reading order, and the reserve fills the table again. Do it whenever there is a gap.',
        "Les cartes se resserrent vers la gauche et le haut, dans l'ordre de lecture, et la réserve complète la table. Un seul vide suffit.",
      ),
    ],
    [
      say('Tip', 'Conseil'),
      say(
        'You need not take every pair. Those you take decide which cards meet next.',
        'Rien ne vous oblige à prendre toutes les paires. Celles que vous prenez décident des prochaines rencontres.',
      ),
    ],
    [say('Score', 'Score'), say('One point for each card taken.', 'Un point par carte retirée.')],
  ],
  createView: (seat) => new MonteCarloView(seat),
};
