import { quoted } from '../text.ts';
import { PAD_KEYS } from '../input/events.ts';
import { writeQuoted, writeWord, type Word } from './words.ts';

const NAMES = [
  ...'Enter Space Escape Tab Backspace Delete Insert Home End PageUp PageDown Shift Control Alt Meta'.split(' '),
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight'.split(' '),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
  ...PAD_KEYS,
];

const KEYS = new Map([
  ...NAMES.map((name) => [name.toLowerCase(), name] as const),
  ...['Up', 'Down', 'Left', 'Right'].map((way) => [way.toLowerCase(), `Arrow${way}`] as const),
  ['esc', 'Escape'],
  ['return', 'Enter'],
  ['del', 'Delete'],
  ['ctrl', 'Control'],
]);

/** The name that the machine has for a key that was typed in any letter case. */
function keyNamed(text: string): string | undefined {
  const [, chord = '', last = ''] = /^(ctrl\+shift\+|ctrl\+|alt\+|shift\+(?=tab$))?(.+)$/iu.exec(text) ?? [];
  const character = chord ? last.toLowerCase() : last;
  const key = /^\P{Cc}$/u.test(last) ? character : KEYS.get(last.toLowerCase());
  return key && chord.toLowerCase().replace(/\b\w/g, (initial) => initial.toUpperCase()) + key;
}

export function readKey(word: Word): string {
  const { text } = word;
  const key = word.quoted ? (text === ' ' ? 'Space' : text) : keyNamed(text);
  if (key) return key;
  throw new Error(
    `${quoted(text)} is not a key. Use a character, a name such as Enter, Space, Escape, ArrowUp, F1 or PadA, ` +
      'or a chord such as Ctrl+z. Use "type" for text.',
  );
}

export const writeKey = (key: string): string => (keyNamed(key) === key ? writeWord(key) : writeQuoted(key));
