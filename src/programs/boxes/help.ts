import type { Game } from '../../games/game.ts';
import { say } from '../../text/phrase.ts';
import { Pages, type Topic } from '../../ui/pages.ts';
import type { Command } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';

const KEYS: readonly Topic[] = [
  [say('← ↑ → ↓ Tab', '← ↑ → ↓ Tab'), say('Move the focus', 'Déplacer le curseur')],
  [say('Enter, Space', 'Entrée, Espace'), say('Choose, as the left button does', 'Choisir, comme le bouton gauche')],
  [
    say('Esc', 'Échap'),
    say('Go back, as the right button does; else the menu', 'Revenir, comme le bouton droit ; sinon le menu'),
  ],
  ['S', say('Use the stock', 'Jouer le talon')],
  ['U, Ctrl+Z', say('Undo. Y or Ctrl+Y redoes', 'Annuler. Y ou Ctrl+Y refait')],
  [
    'N  R  D  T',
    say("New deal, restart, deal number, today's deal", 'Nouvelle donne, recommencer, numéro, donne du jour'),
  ],
  ['H  G', say('Hint, give up', 'Indice, abandonner')],
  ['M  O  Q', say('Menu, options, quit', 'Menu, options, quitter')],
  ['F1  ?', say('Rules, these keys', 'Règles, ces touches')],
  ['F4  F8  F9', say('Next machine, sound on or off, screenshot', "Machine suivante, couper le son, capture d'écran")],
  ['A  L  Z  F', say('XVN: all moves, locate, undo mode, finish', 'XVN : coups, chercher, mode annuler, finir')],
  [
    say('Gamepad', 'Manette'),
    say(
      'The pad or the stick moves the focus. A chooses and B goes back. X uses the stock, or shows the moves in XVN. Y hints. The shoulders undo and redo. Start opens the menu, and Select shows these keys.',
      'La croix ou le stick déplace le curseur. A choisit et B revient. X joue le talon, ou montre les coups dans XVN. Y donne un indice. Les gâchettes annulent et refont. Start ouvre le menu, et Select montre ces touches.',
    ),
  ],
  [
    say('Touch', 'Tactile'),
    say(
      'Tap or drag a card. In XVN, hold a column to enlarge it, slide to the card, and let go.',
      'Touchez une carte ou faites-la glisser. Dans XVN, appuyez sur une colonne pour la grossir, glissez vers la carte, et relâchez.',
    ),
  ],
];

const ABOUT: readonly Topic[] = [
  [
    'Variations',
    say(
      'Version 2.0 was written by Michael D. Smith for the IBM PC in 1991.',
      'La version 2.0 a été écrite par Michael D. Smith pour IBM PC en 1991.',
    ),
  ],
  [
    'Quinzaine',
    say(
      'XVN was written by Jean-Etienne Doucet for the Atari ST in 1995.',
      'XVN a été écrit par Jean-Etienne Doucet pour Atari ST en 1995.',
    ),
  ],
  [
    say('This one', 'Celui-ci'),
    say(
      'Low Rez Patience is an independent re-creation, made from the manuals alone. It uses none of their code, pictures or words, and their authors had no part in it.',
      "Low Rez Patience est une recréation indépendante, faite d'après les seuls manuels. Elle ne reprend ni leur code, ni leurs images, ni leurs textes, et leurs auteurs n'y ont pas participé.",
    ),
  ],
  [say('Licence', 'Licence'), say('Free software, under the MIT licence.', 'Logiciel libre, sous licence MIT.')],
];

function pagesCommand(
  stage: Stage,
  command: Omit<Command, 'run'>,
  topics: readonly Topic[],
  title = command.label,
): Command {
  const run = (): void => {
    if (stage.scene.id !== command.id) stage.open(new Pages(stage, command.id, title, topics));
  };
  return { ...command, run };
}

export const rulesCommand = (stage: Stage, game: Game): Command =>
  pagesCommand(stage, { id: 'rules', label: say('Rules', 'Règles'), keys: ['F1'] }, game.help, game.rules.name);

export const keysCommand = (stage: Stage): Command =>
  pagesCommand(stage, { id: 'keys', label: say('Keys', 'Touches'), keys: ['?', 'k', 'PadSelect'] }, KEYS);

export const aboutCommand = (stage: Stage): Command =>
  pagesCommand(stage, { id: 'about', label: say('About', 'À propos') }, ABOUT, 'Low Rez Patience');
