import { GAMES } from '../games.ts';
import { t, type Phrase, type Words, tIn } from '../../text/phrase.ts';
import type { Command } from '../../ui/scene.ts';
import { CONFIG_CHOICES, CONFIG_RANGES, PIN_PATTERN, type CabinetConfig } from '../config/config.ts';
import type { Venue } from '../venue.ts';
import { PinBox, type Reading } from './pin-box.ts';
import { opener, OperatorMenu, sceneCommand, submenu } from './submenu.ts';

const YES = t('Yes');
const NO = t('No');
const DURATIONS = [3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 1800, 3600];

/** A row whose value goes round a list. */
interface Dial extends Command {
  turn(step: number): void;
}

/** The stick turns a value either way, and a press turns it on. */
class DialMenu extends OperatorMenu {
  constructor(
    venue: Venue,
    id: string,
    title: Phrase,
    private readonly dials: () => readonly Dial[],
  ) {
    super(venue, id, title, dials);
  }

  key(key: string): boolean {
    const step = Number(key === 'PadRight') - Number(key === 'PadLeft');
    const focused = this.venue.stage.focus.among(this.targets());
    if (step !== 0)
      this.dials()
        .find(({ id }) => id === focused?.id)
        ?.turn(step);
    return step !== 0;
  }
}

function dial<Name extends keyof CabinetConfig>(
  venue: Venue,
  name: Name,
  label: Phrase,
  values: readonly CabinetConfig[Name][],
  show: (value: CabinetConfig[Name]) => Words,
): Dial {
  const current = venue.config[name];
  const turn = (step: number): void => {
    // The file may hold a number that lies between two of the list's.
    const all = values.includes(current) ? values : [...values, current].sort((first, second) => +first - +second);
    venue.settings.change(name, all[(all.indexOf(current) + step + all.length) % all.length]);
    venue.applySettings();
    venue.stage.sound('pick');
  };
  return { id: name, label, value: show(current), turn, run: () => turn(1) };
}

function wholeNumbers(name: keyof typeof CONFIG_RANGES, step = 1): number[] {
  const [least, most] = CONFIG_RANGES[name];
  return Array.from({ length: (most - least) / step + 1 }, (_, index) => least + index * step);
}

const percentage = (value: number): Words => t('{value}%', { value });

function pictureDials(venue: Venue): Dial[] {
  const { machine, display, rotation, language } = CONFIG_CHOICES;
  const languages = { auto: 'Auto', en: 'English', fr: 'Français' };
  return [
    dial(venue, 'machine', t('Machine'), machine, (id) => (id === 'auto' ? 'Auto' : id.toUpperCase())),
    dial(venue, 'display', tIn('heading', 'Display'), display, (id) =>
      id === 'sharp' ? t('Sharp') : id.toUpperCase(),
    ),
    dial(venue, 'rotation', t('Rotation'), rotation, (degrees) => `${degrees}°`),
    dial(venue, 'overscan', t('Overscan'), wholeNumbers('overscan'), percentage),
    dial(venue, 'language', t('Language'), language, (id) => languages[id]),
    dial(venue, 'volume', t('Volume'), wholeNumbers('volume', 10), percentage),
    dial(venue, 'attractSound', t('Attract sound'), [false, true], (on) => (on ? YES : NO)),
  ];
}

function playDials(venue: Venue): Dial[] {
  const timeOut = (name: Extract<keyof CabinetConfig, `${string}Seconds`>, label: Phrase): Dial => {
    const [least, most] = CONFIG_RANGES[name];
    const values = DURATIONS.filter((seconds) => seconds >= least && seconds <= most);
    return dial(venue, name, label, values, (seconds) => `${seconds} s`);
  };
  const price = (coins: number): Words => (coins === 0 ? t('Free play') : String(coins));
  return [
    dial(venue, 'coinsPerCredit', t('Coins a credit'), wholeNumbers('coinsPerCredit'), price),
    timeOut('idleSeconds', t('Game left alone')),
    timeOut('countdownSeconds', t('Countdown')),
    timeOut('menuSeconds', t('Menu and initials')),
    timeOut('serviceSeconds', t('Service menu')),
  ];
}

function gameRows(venue: Venue): Command[] {
  const { games } = venue.config;
  const menuOrder = [...new Set([...venue.settings.file.games, ...GAMES.map(({ rules }) => rules.id)])];
  return GAMES.map(({ about: { id, name } }) => {
    const isOffered = games.includes(id);
    const run = (): void => {
      const next = menuOrder.filter((other) => (other === id ? !isOffered : games.includes(other)));
      if (next.length > 0) venue.settings.change('games', next);
      else venue.stage.tell(t('One game at least must stay.'));
    };
    return { id, label: name, value: isOffered ? YES : NO, run };
  });
}

/** It is asked for twice, since a slip would lock the operator out. */
function changePin(venue: Venue): void {
  const { stage, settings, books } = venue;
  const title = t('New PIN');
  const confirm = (firsts: readonly Reading[]): void => {
    const firstOf = ({ pin }: Reading): Reading | undefined => firsts.find((first) => first.pin === pin);
    const store = ([second]: readonly Reading[]): void => {
      books.uncount(second.coins + (firstOf(second)?.coins ?? 0));
      settings.change('pin', second.pin);
      stage.tell(t('The PIN has been changed.'));
    };
    const prompt = t('Enter the same digits again.');
    const accepts = (second: Reading): boolean => firstOf(second) !== undefined;
    stage.open(
      new PinBox(venue, { id: 'pin-again', title, prompt, length: firsts[0].pin.length, accepts, done: store }),
    );
  };
  const prompt = t('Enter 4 to 8 digits.');
  const accepts = ({ pin }: Reading): boolean => PIN_PATTERN.test(pin);
  stage.open(new PinBox(venue, { id: 'new-pin', title, prompt, accepts, done: confirm }));
}

export function settingsCommand(venue: Venue): Command {
  const dials = (id: string, title: Phrase, list: (venue: Venue) => Dial[]): Command =>
    sceneCommand(venue, id, title, () => new DialMenu(venue, id, title, () => list(venue)));
  return submenu(venue, 'settings', t('Settings'), () => [
    dials('picture', t('Picture and sound'), pictureDials),
    dials('play', t('Price and time-outs'), playDials),
    submenu(venue, 'games', t('Games'), () => gameRows(venue)),
    opener('change-pin', t('Change the PIN'), () => changePin(venue)),
    { id: 'full-screen', label: t('Full screen'), run: () => venue.host.toggleFullScreen() },
  ]);
}
