/** The names by which an operator may call a key or a gamepad's button. */
import { PAD_KEYS } from '../../../../emu/input/events.ts';
import { squashed, type ListItems } from './words.ts';

/** A code, which is a name itself, and its other names. */
type Names = readonly [code: string, ...others: string[]];

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const DIGITS = '0123456789'.split('');
const NUMPAD = [...DIGITS, 'Enter', 'Add', 'Subtract', 'Multiply', 'Divide', 'Decimal'];
const PLAIN = `Tab Backspace Home End PageUp PageDown Pause CapsLock NumLock ScrollLock PrintScreen ContextMenu
  Comma Period Slash Backslash Semicolon Quote Backquote Minus Equal IntlBackslash`.split(/\s+/);

const sided = (side: string): Names[] => [
  [`Control${side}`, `${side} ctrl`, `${side} control`, `ctrl ${side}`, `${side[0]} ctrl`, `${side[0]} control`],
  ...['Alt', 'Shift', 'Meta', 'Bracket'].map((key): Names => [key + side, `${side} ${key}`, `${side[0]} ${key}`]),
];

const KEYS: readonly Names[] = [
  ...LETTERS.map((letter): Names => [`Key${letter}`, letter]),
  ...DIGITS.map((digit): Names => [`Digit${digit}`, digit]),
  ...NUMPAD.map((key): Names => [`Numpad${key}`, `keypad ${key}`]),
  ...Array.from({ length: 24 }, (_, index): Names => [`F${index + 1}`]),
  ...['Up', 'Down', 'Left', 'Right'].map((way): Names => [`Arrow${way}`, way, `${way} arrow`]),
  ...['Left', 'Right'].flatMap(sided),
  ...PLAIN.map((code): Names => [code]),
  ['Enter', 'return'],
  ['Space', 'space bar'],
  ['Escape', 'esc'],
  ['Insert', 'ins'],
  ['Delete', 'del'],
  ...PAD_KEYS.map((key): Names => [key, `game${key}`]),
];

const CODES = new Map(KEYS.flatMap((names) => names.map((name) => [squashed(name), names[0]])));

export const KEY_NAMES: ListItems = {
  kind: 'a key',
  accepted:
    'a letter, a digit, F1 to F24, up, down, left, right, enter, space, escape, tab, left ctrl, right alt, ' +
    "left shift, numpad 5, a browser's key code such as BracketLeft, or pad and one of " +
    `${PAD_KEYS.map((key) => key.slice('Pad'.length).toLowerCase()).join(', ')}. Put commas between keys`,
  find: (name) => CODES.get(squashed(name)),
};
