import { t, type Phrase, tIn } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import { Pages, type Topic } from '../../ui/pages.ts';
import type { Command } from '../../ui/scene.ts';
import type { SoundName } from '../../ui/sounds.ts';
import type { CabinetContext } from '../context.ts';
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

const soundCommands = ({ stage, system }: CabinetContext): Command[] => [
  ...SOUND_NAMES.map(([id, label]) => ({ id, label, run: () => stage.sound(id) })),
  ...system.collection.listings.flatMap((listing) => {
    const { id, name } = listing;
    const tune = system.collection.part(id, 'title')?.tune;
    return tune
      ? [
          {
            id: `${id}Title`,
            label: t('{name} tune', { name }),
            run() {
              stage.machine.music.stop();
              system.guard(listing, () => stage.machine.play(tune()));
            },
          },
        ]
      : [];
  }),
  {
    id: 'silence',
    label: t('Silence'),
    run() {
      stage.machine.sound?.stop();
      stage.machine.music.stop();
    },
  },
];

function faultTopics({ faults }: CabinetContext): Topic[] {
  const topics = faults.all.map(({ time, cause, times }): Topic => [time, times > 1 ? `${cause} (×${times})` : cause]);
  return topics.length > 0 ? topics : [['', t('There has been no fault.')]];
}

function exportCommands(cabinet: CabinetContext): Command[] {
  const row = (id: string, label: Phrase, make: (cabinet: CabinetContext) => string): Command => ({
    id,
    label,
    run() {
      const name = `lowrez-${id}-${cabinet.host.today()}.csv`;
      cabinet.host.saveFile(name, make(cabinet));
      cabinet.stage.tell(t('In the downloads: {name}', { name }));
    },
  });
  return [
    row('counters', COUNTERS, countersCsv),
    row('scores', SCORES, scoresCsv),
    row('faults', FAULT_LOG, faultsCsv),
  ];
}

function resetCommands(cabinet: CabinetContext): Command[] {
  const { stage, accounts, tables, faults, settings } = cabinet;
  const row = (id: string, label: Phrase, text: Phrase, reset: () => void): Command => {
    const run = (): void => {
      reset();
      cabinet.applySettings();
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
    row('counters', COUNTERS, t('They go back to zero. Credits stay.'), () => accounts.resetCounters()),
    row('credits', t('Credits'), t('Unspent credits go.'), () => accounts.clearCredits()),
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

export const serviceCommands = (cabinet: CabinetContext): Command[] => [
  settingsCommand(cabinet),
  sceneCommand(cabinet, 'input-test', INPUT_TEST, () => new InputTest(cabinet)),
  remappingCommand(cabinet),
  sceneCommand(cabinet, 'test-pictures', TEST_PICTURES, () => new TestPictures(cabinet.stage)),
  submenu(cabinet, 'sound-test', t('Sound test'), () => soundCommands(cabinet)),
  sceneCommand(cabinet, 'counters', COUNTERS, () => new CountersWindow(cabinet)),
  sceneCommand(cabinet, 'names', NAMES, () => new NamesWindow(cabinet)),
  sceneCommand(cabinet, 'faults', FAULT_LOG, () => new Pages(cabinet.stage, 'faults', FAULT_LOG, faultTopics(cabinet))),
  submenu(cabinet, 'export', t('Export as CSV'), () => exportCommands(cabinet)),
  submenu(cabinet, 'reset', tIn('heading', 'Reset'), () => resetCommands(cabinet)),
];
