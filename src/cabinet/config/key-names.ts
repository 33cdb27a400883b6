/** The names by which an operator may call a key or a gamepad's button. */
import { PAD_KEYS } from '../../../emu/input/events.ts';
import { asTyped } from '../../../emu/text.ts';
import { RAW_SELECT } from './config.ts';
import { looseName, type ListItems } from './values.ts';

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

const CODES = new Map(KEYS.flatMap((names) => names.map((name) => [looseName(name), names[0]])));

const STICK_AXES = [
  ['PadLeft', 'PadRight'],
  ['PadUp', 'PadDown'],
];

/** `pad button 17`, `pad axis 3+` or `pad hat up`. A button or axis that has a usual name gets that name. */
function numberedKey(name: string): string | undefined {
  const signed = asTyped(name).trim().replace(/-$/, 'minus').replace(/\+$/, 'plus');
  const [, button, axis, sign, way] =
    /^(?:game)?pad(?:button(\d{1,3})|axis(\d{1,2})(minus|plus)|hat(up|down|left|right))$/.exec(looseName(signed)) ?? [];
  if (way) return `PadHat${way[0].toUpperCase()}${way.slice(1)}`;
  if (axis) return STICK_AXES.at(+axis)?.[+(sign === 'plus')] ?? `PadAxis${+axis}${sign === 'plus' ? 'Plus' : 'Minus'}`;
  const code = button && `PadButton${+button}`;
  return code && code !== RAW_SELECT ? (PAD_KEYS.at(+button) ?? code) : code;
}

export const KEY_NAMES: ListItems = {
  kind: 'a key',
  accepted:
    'a letter, a digit, F1 to F24, up, down, left, right, enter, space, escape, tab, left ctrl, right alt, ' +
    "left shift, numpad 5, a browser's key code such as BracketLeft, or pad and one of " +
    `${PAD_KEYS.map((key) => key.slice('Pad'.length).toLowerCase()).join(', ')}, button 17, axis 3+, hat up. ` +
    'Put commas between keys',
  find: (name) => CODES.get(looseName(name)) ?? numberedKey(name),
};
