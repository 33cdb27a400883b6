import { GAMES } from '../../../games/games.ts';
import { say, type Phrase, type Words } from '../../../text/phrase.ts';
import type { Command } from '../../../ui/scene.ts';
import { CONFIG_CHOICES, CONFIG_RANGES, PIN_PATTERN, type CabinetConfig } from '../config/config.ts';
import type { Venue } from '../venue.ts';
import { PinBox, type Reading } from './pin-box.ts';
import { opener, OperatorMenu, sceneCommand, submenu } from './submenu.ts';

const YES = say('Yes', 'Oui');
const NO = say('No', 'Non');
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

const percentage = (value: number): Words => say(`${value}%`, `${value} %`);

function pictureDials(venue: Venue): Dial[] {
  const { machine, display, rotation, language } = CONFIG_CHOICES;
  const languages = { auto: 'Auto', en: 'English', fr: 'Français' };
  return [
    dial(venue, 'machine', say('Machine', 'Machine'), machine, (id) => (id === 'auto' ? 'Auto' : id.toUpperCase())),
    dial(venue, 'display', say('Display', 'Affichage'), display, (id) =>
      id === 'sharp' ? say('Sharp', 'Net') : id.toUpperCase(),
    ),
    dial(venue, 'rotation', say('Rotation', 'Rotation'), rotation, (degrees) => `${degrees}°`),
    dial(venue, 'overscan', say('Overscan', 'Marge'), wholeNumbers('overscan'), percentage),
    dial(venue, 'language', say('Language', 'Langue'), language, (id) => languages[id]),
    dial(venue, 'volume', say('Volume', 'Volume'), wholeNumbers('volume', 10), percentage),
    dial(venue, 'attractSound', say('Attract sound', 'Son en démonstration'), [false, true], (on) => (on ? YES : NO)),
  ];
}

function playDials(venue: Venue): Dial[] {
  const timeOut = (name: Extract<keyof CabinetConfig, `${string}Seconds`>, label: Phrase): Dial => {
    const [least, most] = CONFIG_RANGES[name];
    const values = DURATIONS.filter((seconds) => seconds >= least && seconds <= most);
    return dial(venue, name, label, values, (seconds) => `${seconds} s`);
  };
  const price = (coins: number): Words => (coins === 0 ? say('Free play', 'Gratuit') : String(coins));
  return [
    dial(venue, 'coinsPerCredit', say('Coins a credit', 'Pièces par crédit'), wholeNumbers('coinsPerCredit'), price),
    timeOut('idleSeconds', say('Game left alone', 'Partie délaissée')),
    timeOut('countdownSeconds', say('Countdown', 'Compte à rebours')),
    timeOut('menuSeconds', say('Menu and initials', 'Menu et initiales')),
    timeOut('serviceSeconds', say('Service menu', 'Maintenance')),
  ];
}

function gameRows(venue: Venue): Command[] {
  const { games } = venue.config;
  const menuOrder = [...new Set([...venue.settings.file.games, ...GAMES.map(({ rules }) => rules.id)])];
  return GAMES.map(({ rules: { id, name } }) => {
    const isOffered = games.includes(id);
    const run = (): void => {
      const next = menuOrder.filter((other) => (other === id ? !isOffered : games.includes(other)));
      if (next.length > 0) venue.settings.change('games', next);
      else venue.stage.tell(say('One game at least must stay.', 'Il faut garder au moins un jeu.'));
    };
    return { id, label: name, value: isOffered ? YES : NO, run };
  });
}

/** It is asked for twice, since a slip would lock the operator out. */
function changePin(venue: Venue): void {
  const { stage, settings, books } = venue;
  const title = say('New PIN', 'Nouveau code');
  const confirm = (firsts: readonly Reading[]): void => {
    const firstOf = ({ pin }: Reading): Reading | undefined => firsts.find((first) => first.pin === pin);
    const store = ([second]: readonly Reading[]): void => {
      books.uncount(second.coins + (firstOf(second)?.coins ?? 0));
      settings.change('pin', second.pin);
      stage.tell(say('The PIN has been changed.', 'Le code a été changé.'));
    };
    const prompt = say('Enter the same digits again.', 'Entrez de nouveau les mêmes chiffres.');
    const accepts = (second: Reading): boolean => firstOf(second) !== undefined;
    stage.open(
      new PinBox(venue, { id: 'pin-again', title, prompt, length: firsts[0].pin.length, accepts, done: store }),
    );
  };
  const prompt = say('Enter 4 to 8 digits.', 'Entrez de 4 à 8 chiffres.');
  const accepts = ({ pin }: Reading): boolean => PIN_PATTERN.test(pin);
  stage.open(new PinBox(venue, { id: 'new-pin', title, prompt, accepts, done: confirm }));
}

export function settingsCommand(venue: Venue): Command {
  const dials = (id: string, title: Phrase, list: (venue: Venue) => Dial[]): Command =>
    sceneCommand(venue, id, title, () => new DialMenu(venue, id, title, () => list(venue)));
  return submenu(venue, 'settings', say('Settings', 'Réglages'), () => [
    dials('picture', say('Picture and sound', 'Image et son'), pictureDials),
    dials('play', say('Price and time-outs', 'Prix et délais'), playDials),
    submenu(venue, 'games', say('Games', 'Jeux'), () => gameRows(venue)),
    opener('change-pin', say('Change the PIN', 'Changer le code'), () => changePin(venue)),
    { id: 'full-screen', label: say('Full screen', 'Plein écran'), run: () => venue.host.toggleFullScreen() },
  ]);
}
