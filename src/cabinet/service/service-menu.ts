import { t, type Phrase, tIn } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import { Pages, type Topic } from '../../ui/pages.ts';
import type { Command } from '../../ui/scene.ts';
import type { SoundName } from '../../ui/sounds.ts';
import type { Venue } from '../venue.ts';
import { COUNTERS, CountersWindow } from './counters.ts';
import { countersCsv, faultsCsv, scoresCsv } from './csv.ts';
import { INPUT_TEST, InputTest } from './input-test.ts';
import { NAMES, NamesWindow } from './names.ts';
import { remappingCommand } from './remapping.ts';
import { settingsCommand } from './settings-menus.ts';
import { sceneCommand, submenu } from './submenu.ts';
import { TEST_PICTURES, TestPictures } from './test-pictures.ts';

const FAULT_LOG = t('Fault log');
const SCORES = t('Scores');

const SOUND_NAMES: readonly (readonly [SoundName, Phrase])[] = [
  ['coin', t('Coin')],
  ['deal', t('Deal')],
  ['pick', t('Card taken')],
  ['place', t('Card placed')],
  ['refusal', t('Refusal')],
  ['count', tIn('heading', 'Count')],
  ['win', t('Win')],
  ['loss', t('Loss')],
];

const soundCommands = ({ stage, system: { collection } }: Venue): Command[] => [
  ...SOUND_NAMES.map(([id, label]) => ({ id, label, run: () => stage.sound(id) })),
  ...collection.listings.flatMap(({ id, name }) => {
    const tune = collection.part(id, 'title')?.tune;
    return tune ? [{ id: `${id}Title`, label: t('{name} tune', { name }), run: () => stage.machine.play(tune()) }] : [];
  }),
  { id: 'silence', label: t('Silence'), run: () => stage.machine.sound?.stop() },
];

function faultTopics({ faults }: Venue): Topic[] {
  const topics = faults.all.map(({ time, cause, times }): Topic => [time, times > 1 ? `${cause} (×${times})` : cause]);
  return topics.length > 0 ? topics : [['', t('There has been no fault.')]];
}

function exportCommands(venue: Venue): Command[] {
  const row = (id: string, label: Phrase, make: (venue: Venue) => string): Command => ({
    id,
    label,
    run() {
      const name = `lowrez-${id}-${venue.host.today()}.csv`;
      venue.host.saveFile(name, make(venue));
      venue.stage.tell(t('In the downloads: {name}', { name }));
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
      stage.tell(t('Done.'));
    };
    const choices = [DECLINE, { id: 'yes', label: t('Reset'), run }];
    return {
      id,
      label,
      run: () => alert(stage, { id: 'confirm-reset', icon: 'question', title: label, text, choices }),
    };
  };
  return [
    row('counters', COUNTERS, t('They go back to zero. Credits stay.'), () => books.resetCounters()),
    row('credits', t('Credits'), t('Unspent credits go.'), () => books.clearCredits()),
    row('scores', SCORES, t('Every table is emptied.'), () => tables.clear()),
    row('faults', FAULT_LOG, t('The log is emptied.'), () => faults.clear()),
    row(
      'settings',
      t('Settings'),
      t('The settings, the keys and the PIN go back to those of the configuration file.'),
      () => settings.reset(),
    ),
  ];
}

export const serviceCommands = (venue: Venue): Command[] => [
  settingsCommand(venue),
  sceneCommand(venue, 'input-test', INPUT_TEST, () => new InputTest(venue)),
  remappingCommand(venue),
  sceneCommand(venue, 'test-pictures', TEST_PICTURES, () => new TestPictures(venue.stage)),
  submenu(venue, 'sound-test', t('Sound test'), () => soundCommands(venue)),
  sceneCommand(venue, 'counters', COUNTERS, () => new CountersWindow(venue)),
  sceneCommand(venue, 'names', NAMES, () => new NamesWindow(venue)),
  sceneCommand(venue, 'faults', FAULT_LOG, () => new Pages(venue.stage, 'faults', FAULT_LOG, faultTopics(venue))),
  submenu(venue, 'export', t('Export as CSV'), () => exportCommands(venue)),
  submenu(venue, 'reset', tIn('heading', 'Reset'), () => resetCommands(venue)),
];
