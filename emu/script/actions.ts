/** The steps of a script, each read from the words after its keyword. */
import { quoted } from '../text.ts';
import type { Button, InputEvent } from '../input/events.ts';
import { contains, type Rect } from '../video/geometry.ts';
import { readExpect } from './expect.ts';
import { readKey } from './keys.ts';
import { MOST_TICKS_A_WAIT, type Action } from './script.ts';
import {
  isWord,
  readChoice,
  readNumber,
  readPlace,
  readRegion,
  readTurned,
  textOf,
  type Line,
  type Word,
} from './words.ts';

const LONGEST_NAME = 80;
/** Windows keeps these names for devices, whatever follows the dot. */
const DEVICE_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;

/** A shot's name becomes a file's, so it may hold nothing that a file system would read as a path. */
export function checkShotName(name: string): string {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u.test(name) || name.length > LONGEST_NAME) {
    throw new Error(
      `${quoted(name)} cannot name a shot. Use up to ${LONGEST_NAME} letters, digits, - and _, starting with a letter or digit.`,
    );
  }
  if (DEVICE_NAME.test(name)) throw new Error(`${quoted(name)} cannot name a shot, since Windows reserves that name.`);
  return name.normalize();
}

const event = (sent: InputEvent): Action => ({ type: 'event', event: sent });

function only({ keyword, words }: Line, what: string): string {
  if (words.length !== 1) throw new Error(`"${keyword}" takes ${what}.`);
  return words[0].text;
}

function bare({ keyword, words }: Line, action: Action): Action {
  if (words.length > 0) throw new Error(`"${keyword}" takes nothing after it.`);
  return action;
}

const buttonOf = (line: Line): Button =>
  line.words.length === 0 ? 'left' : readChoice(only(line, 'one button'), 'a button', ['left', 'right']);

const clickWith =
  (button: Button) =>
  ({ words }: Line, screen: Rect): Action => ({
    type: 'click',
    button,
    place: words.length > 0 ? readPlace(words, screen) : undefined,
  });

function readDrag({ words }: Line, screen: Rect): Action {
  const to = words.findIndex((word, index) => index > 0 && isWord(word, 'to'));
  if (to < 0) throw new Error('Write "drag PLACE to PLACE".');
  return { type: 'drag', from: readPlace(words.slice(0, to), screen), to: readPlace(words.slice(to + 1), screen) };
}

function keysOf({ keyword, words }: Line): readonly Word[] {
  if (words.length === 0) throw new Error(`"${keyword}" needs a key. Put a comma or a hash in quotation marks.`);
  return words;
}

function readHalfPress(line: Line, type: 'keydown' | 'keyup'): Action {
  const [first, ...rest] = keysOf(line);
  const code = isWord(rest[0], 'code') && rest.length > 1 ? { code: rest.splice(0, 2)[1].text } : {};
  const repeats = type === 'keydown' && isWord(rest[0], 'repeat');
  if (rest.length > Number(repeats))
    throw new Error(`Write "${line.keyword} KEY [code CODE]${type === 'keydown' ? ' [repeat]' : ''}".`);
  return event({ type, key: readKey(first), ...code, ...(repeats ? { repeat: true } : {}) });
}

/** The words of a line as one number, since `1,000` is two of them. */
function numberIn({ keyword, words }: Line, what: string): string {
  if (words.length === 0) throw new Error(`"${keyword}" takes ${what}.`);
  return words.map(({ text }) => text).join(' ');
}

function readWait(line: Line): Action {
  const count = numberIn(line, 'a number of ticks').replace(/ ?ticks?$/i, '');
  return { type: 'wait', ticks: readNumber(count, 'A wait', 0, MOST_TICKS_A_WAIT) };
}

function readShot({ words: [name, ...rest] }: Line, screen: Rect): Action {
  if (!name || (rest.length > 0 && !isWord(rest[0], 'ignore')))
    throw new Error('Write "shot NAME", with no space in the name, or "shot NAME ignore x,y,width,height".');
  const numbers = rest.filter((word) => !isWord(word, 'ignore')).map(({ text }) => text);
  const ignored: Rect[] = [];
  if (rest.length > 0)
    do ignored.push(readRegion(numbers.splice(0, 4)));
    while (numbers.length > 0);
  if (ignored.some((region) => !contains(screen, region))) throw new Error('An ignored region is off the screen.');
  return { type: 'shot', name: checkShotName(name.text), ignored };
}

function readTyping(line: Line): Action {
  if (line.rest === '') throw new Error('"type" needs some text.');
  if (/\p{Cc}/u.test(line.rest))
    throw new Error(`${quoted(line.rest)} holds a control character. Use "key" for keys such as Tab and Escape.`);
  return { type: 'type', text: textOf(line) };
}

/** `screen` holds every point that the step may name. */
export const ACTIONS = new Map<string, (line: Line, screen: Rect) => Action>([
  ['move', ({ words }, screen) => ({ type: 'move', place: readPlace(words, screen), touch: false })],
  ['glide', ({ words }, screen) => ({ type: 'glide', place: readPlace(words, screen) })],
  ['click', clickWith('left')],
  ['right-click', clickWith('right')],
  ['drag', readDrag],
  ['tap', ({ words }, screen) => ({ type: 'tap', place: readPlace(words, screen) })],
  ['touch', ({ words }, screen) => ({ type: 'move', place: readPlace(words, screen), touch: true })],
  ['down', (line) => event({ type: 'down', button: buttonOf(line) })],
  ['up', (line) => event({ type: 'up', button: buttonOf(line) })],
  ['leave', (line) => bare(line, event({ type: 'leave' }))],
  ['focus', (line) => event({ type: 'focus', id: only(line, 'the id of a target') })],
  ['key', (line) => ({ type: 'keys', keys: keysOf(line).map(readKey) })],
  ['key-down', (line) => readHalfPress(line, 'keydown')],
  ['key-up', (line) => readHalfPress(line, 'keyup')],
  ['type', readTyping],
  ['button', (line) => ({ type: 'button', id: only(line, 'the id of a side button') })],
  ['turn', (line) => ({ type: 'turn', turned: readTurned(only(line, 'upright or wide')) })],
  ['wait', readWait],
  ['settle', (line) => bare(line, { type: 'settle' })],
  ['answer', (line) => ({ type: 'answer', number: readNumber(numberIn(line, 'one number'), 'An answer', 1, 2 ** 31) })],
  ['shot', readShot],
  ['expect', readExpect],
]);
