import { say, type Phrase } from '../../../text/phrase.ts';
import { alert, DECLINE } from '../../../ui/alert.ts';
import { Pages, type Topic } from '../../../ui/pages.ts';
import type { Command } from '../../../ui/scene.ts';
import type { SoundName } from '../../../ui/sounds.ts';
import type { Venue } from '../venue.ts';
import { COUNTERS, CountersWindow } from './counters.ts';
import { countersCsv, faultsCsv, scoresCsv } from './csv.ts';
import { INPUT_TEST, InputTest } from './input-test.ts';
import { NAMES, NamesWindow } from './names.ts';
import { remappingCommand } from './remapping.ts';
import { settingsCommand } from './settings-menus.ts';
import { sceneCommand, submenu } from './submenu.ts';
import { TEST_PICTURES, TestPictures } from './test-pictures.ts';

const FAULT_LOG = say('Fault log', 'Journal des pannes');
const SCORES = say('Scores', 'Scores');

const SOUND_NAMES: readonly (readonly [SoundName, Phrase])[] = [
  ['coin', say('Coin', 'Pièce')],
  ['deal', say('Deal', 'Donne')],
  ['pick', say('Card taken', 'Carte prise')],
  ['place', say('Card placed', 'Carte posée')],
  ['refusal', say('Refusal', 'Refus')],
  ['count', say('Count', 'Décompte')],
  ['win', say('Win', 'Victoire')],
  ['loss', say('Loss', 'Défaite')],
  ['variationsTitle', say('Variations tune', 'Air de Variations')],
  ['xvnTitle', say('Quinzaine tune', 'Air de Quinzaine')],
];

const soundCommands = ({ stage }: Venue): Command[] => [
  ...SOUND_NAMES.map(([id, label]) => ({ id, label, run: () => stage.sound(id) })),
  { id: 'silence', label: say('Silence', 'Silence'), run: () => stage.machine.sound?.stop() },
];

function faultTopics({ faults }: Venue): Topic[] {
  const topics = faults.all.map(({ time, cause, times }): Topic => [time, times > 1 ? `${cause} (×${times})` : cause]);
  return topics.length > 0 ? topics : [['', say('There has been no fault.', "Il n'y a eu aucune panne.")]];
}

function exportCommands(venue: Venue): Command[] {
  const row = (id: string, label: Phrase, make: (venue: Venue) => string): Command => ({
    id,
    label,
    run() {
      const name = `lowrez-${id}-${venue.host.today()}.csv`;
      venue.host.saveFile(name, make(venue));
      venue.stage.tell(say(`In the downloads: ${name}`, `Téléchargé : ${name}`));
    },
  });
  return [
    row('counters', COUNTERS, countersCsv),
    row('scores', SCORES, scoresCsv),
    row('faults', FAULT_LOG, faultsCsv),
  ];
}

function resetCommands(venue: Venue): Command[] {
  const { stage, books, tables, faults, settings } = venue;
  const row = (id: string, label: Phrase, text: Phrase, reset: () => void): Command => {
    const run = (): void => {
      reset();
      venue.applySettings();
      stage.tell(say('Done.', "C'est fait."));
    };
    const choices = [DECLINE, { id: 'yes', label: say('Reset', 'Effacer'), run }];
    return {
      id,
      label,
      run: () => alert(stage, { id: 'confirm-reset', icon: 'question', title: label, text, choices }),
    };
  };
  return [
    row(
      'counters',
      COUNTERS,
      say('They go back to zero. Credits stay.', 'Ils reviennent à zéro. Les crédits restent.'),
      () => books.resetCounters(),
    ),
    row('credits', say('Credits', 'Crédits'), say('Unspent credits go.', 'Les crédits restants sont effacés.'), () =>
      books.clearCredits(),
    ),
    row('scores', SCORES, say('Every table is emptied.', 'Tous les classements sont vidés.'), () => tables.clear()),
    row('faults', FAULT_LOG, say('The log is emptied.', 'Le journal est vidé.'), () => faults.clear()),
    row(
      'settings',
      say('Settings', 'Réglages'),
      say(
        'The settings, the keys and the PIN go back to those of the configuration file.',
        'Les réglages, les touches et le code reviennent à ceux du fichier de configuration.',
      ),
      () => settings.reset(),
    ),
  ];
}

export const serviceCommands = (venue: Venue): Command[] => [
  settingsCommand(venue),
  sceneCommand(venue, 'input-test', INPUT_TEST, () => new InputTest(venue)),
  remappingCommand(venue),
  sceneCommand(venue, 'test-pictures', TEST_PICTURES, () => new TestPictures(venue.stage)),
  submenu(venue, 'sound-test', say('Sound test', 'Test du son'), () => soundCommands(venue)),
  sceneCommand(venue, 'counters', COUNTERS, () => new CountersWindow(venue)),
  sceneCommand(venue, 'names', NAMES, () => new NamesWindow(venue)),
  sceneCommand(venue, 'faults', FAULT_LOG, () => new Pages(venue.stage, 'faults', FAULT_LOG, faultTopics(venue))),
  submenu(venue, 'export', say('Export as CSV', 'Exporter en CSV'), () => exportCommands(venue)),
  submenu(venue, 'reset', say('Reset', 'Remise à zéro'), () => resetCommands(venue)),
];
