import { say } from '../../text/phrase.ts';
import type { Topic } from '../../ui/pages.ts';
import type { Game } from '../game.ts';
import { pyramid, pyramidBeginner, type PyramidPosition } from './rules.ts';
import { PyramidView } from './screen/view.ts';

const HELP: readonly Topic[] = [
  [
    say('Aim', 'But'),
    say('Take away all 52 cards: pyramid, waste and stock.', 'Retirer les 52 cartes : pyramide, rebut et talon.'),
  ],
  [
    say('Pairs', 'Paires'),
    say(
      'Take two cards that add up to 13. A is 1, J is 11 and Q is 12. A king goes alone. Use uncovered cards and the top of the waste.',
      'Prenez deux cartes qui font 13. A vaut 1, J 11 et Q 12. Le roi part seul. Servez-vous des cartes libres et du dessus du rebut.',
    ),
  ],
  [
    say('Choice', 'Choix'),
    say(
      'Your first card waits in the Choice Box, and locks the stock. Choose it again to put it back. A waste card may pair with the one under it.',
      "La première carte attend dans la case Choix et bloque le talon. Reprenez-la pour la remettre. Celle du rebut peut se marier à celle d'en dessous.",
    ),
  ],
  [
    say('Standard', 'Standard'),
    say(
      'The stock turns one card at a time, and is redealt twice. A whole pass without a match forfeits the game.',
      'Le talon se retourne carte par carte et se redonne deux fois. Un tour entier sans paire, et vous êtes forfait.',
    ),
  ],
  [
    say('Beginner', 'Débutant'),
    say('Redeal as often as you like, with no forfeit.', 'Redonnez à volonté, sans forfait.'),
  ],
];

export const pyramidGame: Game<PyramidPosition> = {
  rules: pyramid,
  program: 'variations',
  fileStem: 'PYRAMID',
  icon: 'pyramid',
  summary: say('Pair cards that add up to 13', 'Mariez les cartes qui font 13'),
  help: HELP,
  createView: (seat) => new PyramidView(seat),
};

export const pyramidBeginnerGame: Game<PyramidPosition> = {
  ...pyramidGame,
  rules: pyramidBeginner,
  fileStem: 'BEGINNER',
  summary: say('Pairs of 13, with no limit on redeals', 'Paires de 13, redonnes à volonté'),
};
