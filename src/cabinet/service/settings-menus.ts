import { ownNameOf } from '../../text/language-names.ts';
import { t, type Phrase, type Words, tIn } from '../../text/phrase.ts';
import { optionsText, parseOptions } from '../../table/options.ts';
import type { GameRules } from '../../table/rules.ts';
import type { Command } from '../../ui/scene.ts';
import { CONFIG_CHOICES, CONFIG_RANGES, PIN_PATTERN, type CabinetConfig } from '../config/config.ts';
import type { CabinetContext } from '../context.ts';
import { PinBox, type PinReading } from './pin-box.ts';
import { opener, OperatorMenu, sceneCommand, submenu } from './submenu.ts';

const YES = t('Yes');
const NO = t('No');
const DURATIONS = [3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 1800, 3600, 7200];

/** A row whose value goes round a list. */
interface SettingRow extends Command {
  turn(step: number): void;
}

/** Left and right step a row's value, and a press steps it forward. */
class SettingsMenu extends OperatorMenu {
  constructor(
    cabinet: CabinetContext,
    id: string,
    title: Words,
    private readonly rows: () => readonly SettingRow[],
  ) {
    super(cabinet, id, title, rows);
  }

  key(key: string): boolean {
    const step = Number(key === 'PadRight') - Number(key === 'PadLeft');
    const focused = this.cabinet.stage.focus.among(this.targets());
    if (step !== 0)
      this.rows()
        .find(({ id }) => id === focused?.id)
        ?.turn(step);
    return step !== 0;
  }
}

function settingRow<Name extends keyof CabinetConfig>(
  cabinet: CabinetContext,
  name: Name,
  label: Phrase,
  values: readonly CabinetConfig[Name][],
  show: (value: CabinetConfig[Name]) => Words,
): SettingRow {
  const current = cabinet.config[name];
  const turn = (step: number): void => {
    // The file may hold a number that lies between two of the list's.
    const all = values.includes(current) ? values : [...values, current].sort((first, second) => +first - +second);
    cabinet.settings.change(name, all[(all.indexOf(current) + step + all.length) % all.length]);
    cabinet.applySettings();
    cabinet.stage.sound('pick');
  };
  return { id: name, label, value: show(current), turn, run: () => turn(1) };
}

function wholeNumbers(name: keyof typeof CONFIG_RANGES, step = 1): number[] {
  const [least, most] = CONFIG_RANGES[name];
  return Array.from({ length: (most - least) / step + 1 }, (_, index) => least + index * step);
}

const percentage = (value: number): Words => t('{value}%', { value });

function pictureRows(cabinet: CabinetContext): SettingRow[] {
  const { machine, display, rotation, language } = CONFIG_CHOICES;
  return [
    settingRow(cabinet, 'machine', t('Machine'), machine, (id) => (id === 'auto' ? 'Auto' : id.toUpperCase())),
    settingRow(cabinet, 'display', tIn('heading', 'Display'), display, (id) =>
      id === 'sharp' ? t('Sharp') : id === 'fit' ? tIn('display', 'Fit') : id.toUpperCase(),
    ),
    settingRow(cabinet, 'rotation', t('Rotation'), rotation, (degrees) => `${degrees}°`),
    settingRow(cabinet, 'overscan', t('Overscan'), wholeNumbers('overscan'), percentage),
    settingRow(cabinet, 'language', t('Language'), language, (id) => (id === 'auto' ? 'Auto' : ownNameOf(id))),
    settingRow(cabinet, 'volume', t('Volume'), wholeNumbers('volume', 10), percentage),
    settingRow(cabinet, 'music', t('Table music'), [false, true], (on) => (on ? YES : NO)),
    settingRow(cabinet, 'attractSound', t('Attract sound'), [false, true], (on) => (on ? YES : NO)),
  ];
}

function playRows(cabinet: CabinetContext): SettingRow[] {
  const timeOut = (name: Extract<keyof CabinetConfig, `${string}Seconds`>, label: Phrase): SettingRow => {
    const [least, most] = CONFIG_RANGES[name];
    const values = DURATIONS.filter((seconds) => seconds >= least && seconds <= most);
    return settingRow(cabinet, name, label, values, (seconds) => `${seconds} s`);
  };
  const hasPrograms = cabinet.host.collection.playable.some(({ kind }) => kind === 'program');
  const price = (coins: number): Words => (coins === 0 ? t('Free play') : String(coins));
  return [
    settingRow(cabinet, 'coinsPerCredit', t('Coins a credit'), wholeNumbers('coinsPerCredit'), price),
    timeOut('idleSeconds', t('Game left alone')),
    timeOut('countdownSeconds', t('Countdown')),
    timeOut('menuSeconds', t('Menu and initials')),
    timeOut('serviceSeconds', t('Service menu')),
    ...(hasPrograms ? [timeOut('programSeconds', t('Longest program run'))] : []),
  ];
}

function gameRows({ offer, settings, stage, host }: CabinetContext): Command[] {
  const games = offer.chosen;
  const { playable } = host.collection;
  const inFile = settings.file.games === 'all' ? [] : settings.file.games;
  const menuOrder = [...new Set([...inFile, ...playable.map(({ id }) => id), ...games])];
  return playable.map(({ id, name }) => {
    if (offer.isWithdrawn(id)) return { id, label: name, value: t('Faulty'), run: () => offer.restore(id) };
    const isOffered = games.includes(id);
    const run = (): void => {
      const next = menuOrder.filter((other) => (other === id ? !isOffered : games.includes(other)));
      if (!playable.some((game) => next.includes(game.id))) return stage.tell(t('One game at least must stay.'));
      const isAll = settings.file.games === 'all' && playable.every((game) => next.includes(game.id));
      settings.change('games', isAll ? 'all' : next);
      void offer.load();
    };
    return { id, label: name, value: isOffered ? YES : NO, run };
  });
}

function optionRows(cabinet: CabinetContext, rules: GameRules): SettingRow[] {
  const chosen = parseOptions(rules, cabinet.offer.optionsOf(rules.id));
  return (rules.options ?? []).map(({ name, label, values }) => {
    const index = values.findIndex(({ value }) => value === chosen[name]);
    const turn = (step: number): void => {
      const { value } = values[(index + step + values.length) % values.length];
      const options = optionsText(rules, { ...chosen, [name]: value });
      cabinet.settings.change('options', { ...cabinet.config.options, [rules.id]: options });
      cabinet.stage.sound('pick');
    };
    return { id: `option-${name}`, label, value: values[index].label, turn, run: () => turn(1) };
  });
}

/** A row for each game on offer that has options. */
const gamesWithOptions = (cabinet: CabinetContext): Command[] =>
  cabinet.offer.listings.flatMap(({ id, name }) => {
    const rules = cabinet.host.collection.part(id, 'game')?.rules;
    if (!rules?.options?.length) return [];
    const create = (): SettingsMenu =>
      new SettingsMenu(cabinet, 'option-values', name, () => optionRows(cabinet, rules));
    return sceneCommand(cabinet, id, name, create);
  });

/** It is asked for twice, since a slip would lock the operator out. */
function changePin(cabinet: CabinetContext): void {
  const { stage, settings, accounts } = cabinet;
  const title = t('New PIN');
  const confirm = (firsts: readonly PinReading[]): void => {
    const firstOf = ({ pin }: PinReading): PinReading | undefined => firsts.find((first) => first.pin === pin);
    const store = ([second]: readonly PinReading[]): void => {
      accounts.uncount(second.coins + (firstOf(second)?.coins ?? 0));
      settings.change('pin', second.pin);
      stage.tell(t('The PIN has been changed.'));
    };
    const prompt = t('Enter the same digits again.');
    const accepts = (second: PinReading): boolean => firstOf(second) !== undefined;
    stage.open(
      new PinBox(cabinet, { id: 'pin-again', title, prompt, length: firsts[0].pin.length, accepts, done: store }),
    );
  };
  const prompt = t('Enter 4 to 8 digits.');
  const accepts = ({ pin }: PinReading): boolean => PIN_PATTERN.test(pin);
  stage.open(new PinBox(cabinet, { id: 'new-pin', title, prompt, accepts, done: confirm }));
}

export function settingsCommand(cabinet: CabinetContext): Command {
  const page = (id: string, title: Phrase, list: (cabinet: CabinetContext) => SettingRow[]): Command =>
    sceneCommand(cabinet, id, title, () => new SettingsMenu(cabinet, id, title, () => list(cabinet)));
  return submenu(cabinet, 'settings', t('Settings'), () => [
    page('picture', t('Picture and sound'), pictureRows),
    page('play', t('Price and time-outs'), playRows),
    submenu(cabinet, 'games', t('Games'), () => gameRows(cabinet)),
    ...(gamesWithOptions(cabinet).length > 0
      ? [submenu(cabinet, 'game-options', t('Game options'), () => gamesWithOptions(cabinet))]
      : []),
    opener('change-pin', t('Change the PIN'), () => changePin(cabinet)),
    ...(cabinet.host.toggleFullScreen
      ? [{ id: 'full-screen', label: t('Full screen'), run: cabinet.host.toggleFullScreen }]
      : []),
  ]);
}
