import { MODEL_IDS, MODELS } from '../../../emu/machines/model.ts';
import { DISPLAYS } from '../../../emu/video/display.ts';
import type { Rect } from '../../../emu/video/geometry.ts';
import { makeCard } from '../../cards/card.ts';
import { BACK_NAMES, CARD_BACKS } from '../../cards/deck.ts';
import { PAINTS } from '../../cards/paints.ts';
import { DEAL_CHOICES, DEAL_KIND_NAMES } from '../../table/deal-kinds.ts';
import { joinWords, say, type Words } from '../../text/phrase.ts';
import { menu } from '../../ui/menu.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command } from '../../ui/scene.ts';
import type { Settings } from '../files.ts';
import type { System } from '../system.ts';

const AUTOMATIC = say('Automatic', 'Automatique');
const yesOrNo = (value: boolean): Words => (value ? say('Yes', 'Oui') : say('No', 'Non'));

const DISPLAY_NAMES = { sharp: say('Sharp', 'Net'), tv: say('TV', 'Télé'), crt: say('CRT', 'Cathodique') };
const LANGUAGE_NAMES = { auto: AUTOMATIC, en: 'English', fr: 'Français' };
const MOTION_NAMES = { auto: AUTOMATIC, reduced: say('Reduced', 'Réduites'), full: say('Full', 'Complètes') };

/** A row that steps through a setting's values. */
function setting<Name extends keyof Settings>(
  system: System,
  name: Name,
  label: Words,
  values: readonly Settings[Name][],
  nameOf: (value: Settings[Name]) => Words,
): Command {
  const run = (): void => {
    const next = values[(values.indexOf(system.settings[name]) + 1) % values.length];
    system.change({ [name]: next });
    system.stage.sound('pick');
    system.stage.announce(nameOf(next));
  };
  return { id: name, label, value: nameOf(system.settings[name]), keepsOpen: true, run };
}

const machineCommand = (system: System): Command =>
  setting(system, 'machine', say('Machine', 'Machine'), ['auto', ...MODEL_IDS], (id) =>
    id === 'auto' ? AUTOMATIC : MODELS[id].name,
  );

const displayCommand = (system: System): Command =>
  setting(system, 'display', say('Display', 'Écran'), DISPLAYS, (display) => {
    const shown = system.host.shownDisplay() ?? display;
    const name = DISPLAY_NAMES[display];
    return shown === display ? name : joinWords([name, DISPLAY_NAMES[shown]], ' → ');
  });

export const muteCommand = (system: System): Command =>
  setting(system, 'muted', say('Mute', 'Silence'), [false, true], yesOrNo);

export function lampCommand(system: System, onChange?: () => void): Command {
  const command = setting(system, 'lamp', say('Lamp (practice)', 'Voyant (exercice)'), [false, true], yesOrNo);
  const run = (): void => {
    command.run();
    onChange?.();
  };
  return { ...command, run };
}

function drawSampleCards({ surface, deck }: Pen, area: Rect): void {
  const samples = [
    deck.back('small'),
    ...[13, 12, 11, 1].map((rank, suit) => deck.face(makeCard(rank, suit), 'small')),
  ];
  const left = area.x + ((area.width - samples.length * 22) >> 1);
  samples.forEach((sample, index) => surface.blit(sample, left + index * 22 + 1, area.y + 4));
}

function optionCommands(system: System, onLampChange?: () => void): Command[] {
  const suits = setting(system, 'fourColourSuits', say('Four-colour deck', 'Jeu à 4 couleurs'), [false, true], yesOrNo);
  return [
    machineCommand(system),
    displayCommand(system),
    {
      id: 'full-screen',
      label: say('Full screen', 'Plein écran'),
      keepsOpen: true,
      run: () => system.host.toggleFullScreen(),
    },
    setting(
      system,
      'language',
      say('Language', 'Langue'),
      ['auto', 'en', 'fr'],
      (language) => LANGUAGE_NAMES[language],
    ),
    setting(system, 'deals', say('New deals', 'Donnes'), DEAL_CHOICES, (kind) => DEAL_KIND_NAMES[kind]),
    lampCommand(system, onLampChange),
    setting(system, 'volume', say('Volume', 'Volume'), [20, 40, 60, 80, 100], (volume) => `${volume}%`),
    muteCommand(system),
    setting(
      system,
      'motion',
      say('Motion', 'Animations'),
      ['auto', 'reduced', 'full'],
      (motion) => MOTION_NAMES[motion],
    ),
    setting(system, 'back', say('Card back', 'Dos des cartes'), CARD_BACKS, (back) => BACK_NAMES[back]),
    { ...suits, disabled: PAINTS[system.machine.model.id].fourColours },
  ];
}

export function optionsCommand(system: System, onLampChange?: () => void): Command {
  const title = say('Options', 'Options');
  const footer = { height: 34, draw: drawSampleCards };
  const run = (): void =>
    menu(system.stage, { id: 'options', title, commands: () => optionCommands(system, onLampChange), footer });
  return { id: 'options', label: title, keys: ['o'], run };
}
