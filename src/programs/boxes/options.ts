import { MODEL_IDS, MODELS } from '../../../emu/machines/model.ts';
import { DISPLAYS } from '../../../emu/video/display.ts';
import { BACK_NAMES, CARD_BACKS } from '../../cards/backs.ts';
import type { Game } from '../../collection/game.ts';
import { PAINTS } from '../../ui/paints.ts';
import { DEAL_CHOICES, DEAL_KIND_NAMES } from '../../table/deal-kinds.ts';
import { GRADE_NAMES, GRADES } from '../../table/grades.ts';
import { joinWords, t, tIn, type Words } from '../../text/phrase.ts';
import type { Command } from '../../ui/scene.ts';
import type { Settings } from '../files.ts';
import type { System } from '../system.ts';
import { showOptions } from './option-lines.ts';
import { ownNameOf } from '../../text/language-names.ts';
import { LANGUAGES } from '../../text/languages.ts';

const AUTOMATIC = t('Automatic');
const yesOrNo = (value: boolean): Words => (value ? t('Yes') : t('No'));

const DISPLAY_NAMES = { sharp: tIn('display', 'Sharp'), tv: t('TV'), crt: t('CRT'), fit: tIn('display', 'Fit') };
const MOTION_NAMES = { auto: AUTOMATIC, reduced: tIn('motion', 'Reduced'), full: tIn('motion', 'Full') };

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
  setting(system, 'machine', t('Machine'), ['auto', ...MODEL_IDS], (id) =>
    id === 'auto' ? AUTOMATIC : MODELS[id].name,
  );

const displayCommand = (system: System): Command =>
  setting(system, 'display', t('Display'), DISPLAYS, () => {
    const { display } = system.settings;
    const shown = system.host.shownDisplay() ?? display;
    const name = DISPLAY_NAMES[display];
    return shown === display ? name : joinWords([name, DISPLAY_NAMES[shown]], ' → ');
  });

export const muteCommand = (system: System): Command => setting(system, 'muted', t('Mute'), [false, true], yesOrNo);

export function lampCommand(system: System, onChange?: () => void): Command {
  const command = setting(system, 'lamp', t('Lamp (practice)'), [false, true], yesOrNo);
  const run = (): void => {
    command.run();
    onChange?.();
  };
  return { ...command, run };
}

function gradeCommand(system: System, game?: Game): Command {
  const any = tIn('difficulty', 'Any');
  const applies = system.settings.deals !== 'any' && (!game || game.grades);
  return setting(system, 'grade', t('Difficulty'), ['any', ...GRADES], (grade) => {
    if (grade === 'any') return any;
    return applies ? GRADE_NAMES[grade] : joinWords([GRADE_NAMES[grade], any], ' → ');
  });
}

function optionCommands(system: System, onLampChange?: () => void, game?: Game): Command[] {
  const run = system.host.toggleFullScreen;
  const suits = setting(system, 'fourColourSuits', t('Four-colour deck'), [false, true], yesOrNo);
  return [
    machineCommand(system),
    displayCommand(system),
    ...(run ? [{ id: 'full-screen', label: t('Full screen'), keepsOpen: true, run }] : []),
    setting(system, 'language', t('Language'), ['auto', ...LANGUAGES], (language) =>
      language === 'auto' ? AUTOMATIC : ownNameOf(language),
    ),
    setting(system, 'deals', t('New deals'), DEAL_CHOICES, (kind) =>
      kind === 'fair' && game?.winnableDeals
        ? joinWords([DEAL_KIND_NAMES.fair, DEAL_KIND_NAMES.winnable], ' → ')
        : DEAL_KIND_NAMES[kind],
    ),
    gradeCommand(system, game),
    lampCommand(system, onLampChange),
    setting(system, 'playsSafeCards', t('Play safe cards'), [false, true], yesOrNo),
    setting(system, 'volume', t('Volume'), [20, 40, 60, 80, 100], (volume) => `${volume}%`),
    setting(system, 'music', t('Table music'), [false, true], yesOrNo),
    muteCommand(system),
    setting(system, 'motion', t('Motion'), ['auto', 'reduced', 'full'], (motion) => MOTION_NAMES[motion]),
    setting(system, 'plainTable', t('Plain table'), [false, true], yesOrNo),
    setting(system, 'back', t('Card back'), CARD_BACKS, (back) => BACK_NAMES[back]),
    { ...suits, disabled: PAINTS[system.machine.model.id].fourColours },
  ];
}

/** `game` is the one on the table. */
export function optionsCommand(system: System, onLampChange?: () => void, game?: Game): Command {
  const commands = (): Command[] => optionCommands(system, onLampChange, game);
  const run = (): void => showOptions(system.stage, commands);
  return { id: 'options', label: t('Options'), keys: ['o'], run };
}
