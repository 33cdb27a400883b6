import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../../emu/machine.ts';
import { parseScript, Playback, Recorder, ScriptError, writeHeading } from '../../../src/library/kit.ts';
import { readNoFile } from '../../../emu/script/parse.ts';
import { USUAL_CONDITIONS } from '../../../emu/script/script.ts';
import { CATALOGUE } from '../../built-in.ts';
import { launchOf } from '../../../src/scripting/launch.ts';
import { lastFrame, playbackOf } from './helpers.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';

/** Comparing 64,000 pixels as one string is far quicker than one by one. */
function screenOf(text: string) {
  const { pixels, palette } = lastFrame(text);
  return `${palette.colours.join()} ${Buffer.from(pixels).toString('base64')}`;
}

const SEEDED = { seed: 7, numRuns: 150 };

/** A program that notes what reaches it, and when. */
const listener = (heard: unknown[]) => (machine: Machine) => ({
  draw() {},
  input: (event) => void heard.push({ tick: machine.ticks, ...event }),
  targets: () =>
    ['7H', 'to', 'x', 'X'].map((id, place) => ({ id, label: id, x: 20 * place, y: 0, width: 10, height: 10 })),
});

function hear(text: string | Uint8Array) {
  const heard = [];
  new Playback(parseScript(text), listener(heard)).finish();
  return heard;
}

const inBrief = (text: string) =>
  hear(text)
    .map((event) => Object.values(event).join(' '))
    .join(', ');

describe('steps', () => {
  test.for([
    ['move 7h', '0 move 5 5'],
    ['move X', '0 move 65 5'],
    ['click 319,199', '0 move 319 199, 0 down left, 0 up left'],
    ['wait 3\nright-click', '3 down right, 3 up right'],
    ['tap 1 2', '0 move 1 2 true, 0 down left, 0 up left'],
    ['drag to to 9,9', '0 move 25 5, 0 down left, 0 move 9 9, 0 up left'],
    ['touch 3,4\ndown\nwait 1 tick\nup right\nleave', '0 move 3 4 true, 0 down left, 1 up right, 1 leave'],
    ['key esc', '0 keydown Escape, 0 keyup Escape'],
    ['key-down CTRL+SHIFT+Z\nkey-up shift+tab', '0 keydown Ctrl+Shift+z, 0 keyup Shift+Tab'],
    ['key-down : code Semicolon repeat\nkey-up "#"', '0 keydown : Semicolon true, 0 keyup #'],
    ['type “É #”', '0 keydown É, 0 keyup É, 0 keydown Space, 0 keyup Space, 0 keydown #, 0 keyup #'],
    ['wait 1,000 ticks\ntype "\\ufffd"', '1000 keydown \uFFFD, 1000 keyup \uFFFD'],
    ['focus 7H', '0 focus 7H'],
  ])('%j', ([text, events]) => expect(inBrief(text)).toBe(events));

  test('glide arrives after sixteen ticks', () => {
    const moves = hear('move 200,100\nglide 7H');
    expect(moves.at(-1)).toMatchObject({ tick: 15, x: 5, y: 5 });
    expect(moves[8].x).toBe(54);
  });

  test('a shot keeps its regions', () => {
    const [{ ignored }] = parseScript('shot a ignore 1,2,3,4 5,6,7,8 ignore 9 9 1 1').steps;
    expect(ignored.map(Object.values).join(' ')).toBe('1,2,3,4 5,6,7,8 9,9,1,1');
  });
});

test('reading is forgiving', () => {
  const plain = parseScript('version 1\nmachines st cga\nseed 5\nright-click 10,20\nkey Enter\nwait 2\nshot a');
  const typed =
    'Version: 1\r\n\tMACHINE ST, Cga # two\r\nseed:5\r\nRight\u2013Click\u00a010 , 20\r\nPress RETURN \r\nwait 2 Ticks\r\nshot "a"';
  for (const form of [typed, `\uFEFF${typed}`, Buffer.from(`\uFEFF${typed}`, 'utf16le')])
    expect(parseScript(form)).toEqual(plain);
});

test('a byte that is not UTF-8 matters only outside a comment', () => {
  const saved = (text: string) => Buffer.from(text, 'latin1');
  expect(parseScript(saved('# Zo\xe9\nkey a # \x96'))).toEqual(parseScript('\nkey a'));
  for (const line of ['type \x93C\x9cur\x94', 'type "#\xe9"', '\xa0settle'])
    expect(() => parseScript(saved(`\n${line}`))).toThrow(':2: A character here is not UTF-8. Save the file as UTF-8.');
  expect(() => parseScript(Buffer.from('type "a"', 'utf16le'))).toThrow(':1: This is UTF-16 without a byte-order mark');
  expect(() => parseScript('disk A from a.txt', { read: () => saved('\n\xe9') })).toThrow(
    ':1: a.txt: Line 2: a character',
  );
});

test.for([
  ['game Monte Carlo\ndeal #11,982 # mine', { game: 'montecarlo', deal: 11982 }],
  ['game: Soli-Tree\ndeal: ms617', { game: 'solitree', deal: 617 }],
  ['game Quinzaine', { game: 'xvn' }],
  ['game: poker deal: 1 moves: a1', { record: 'version: 1\ngame: poker\ndeal: 1\nmoves: a1\n' }],
])('%j starts the game that is meant', ([text, launch]) => {
  expect(launchOf(BUILT_IN, parseScript(text, CATALOGUE), readNoFile)).toEqual(launch);
});

test('a date and a language may be spelt as elsewhere', () => {
  expect(parseScript('date 2026/1/2\nlanguage fr_CA').conditions).toMatchObject({
    date: '2026-01-02',
    language: 'fr-ca',
  });
});

test.for([
  ['version 2\nfly', ':1: This release reads scripts of version 1, not "2".'],
  ['\nclik 7H', ':2: "clik" is not a step (move, '],
  ['constructor', ':1: "constructor" is not a step'],
  ['machines amiga', ':1: "amiga" is not a machine. Use st, pc, cga, all.'],
  ['seed 1\nseed 2', ':2: "seed" is already given on line 1.'],
  ['settle\nseed 2', ':2: "seed" is a setting, so it goes before the first step, on line 1.'],
  ['date 2026-02-30', ':1: A date is written as 2026-12-25'],
  ['click 320,0', ':1: x is a whole number from 0 to 319, not "320".'],
  ['click a b', ':1: Give one place'],
  ['wait 1.5', ':1: A wait is a whole number'],
  ['wait 1.000', ':1: "1.000" may mean 1000 or 1.'],
  ['version: 1 game: xvn deal: 1', ':1: Put each setting and each step on a line of its own.'],
  ['type \u0093a\u0094', ':1: "?a?" holds a control character.'],
  ['key \u001B', ':1: "?" is not a key.'],
  ['key hello', ':1: "hello" is not a key.'],
  ['type "open', ':1: A quotation mark is not closed.'],
  ['shot a\nshot A', ':2: The shot "a" is already given on line 1.'],
  ['shot a ignore', ':1: A region is four whole numbers'],
  ['shot a ignore 320,0,1,1', ':1: An ignored region is off the screen.'],
  ['answer 1', ':1: "answer" needs the setting "answers held".'],
  ['disk A.TXT from a.txt', ':1: "a.txt" cannot be read from here.'],
  ['game chess', ':1: "chess" is not a game.'],
  ['game xvn\n\ndeal 0', ':3: A deal is a whole number'],
  ['game pyramid\ndeal 1\nmoves AS-QH\n  stock KH', ':4: Move 3, "KH", is illegal.'],
  ['record a.txt\ngame xvn', ':2: Give "record" or "game", not both.'],
  ['config a.txt', ':1: "config" is a setting of another program.'],
  ['program snake', ':1: There is no program "snake". Give patience, or cabinet, or the path of a module'],
  ['game poker\ndeal 1\nclick f6', ':3: There is no target "f6" on the screen. The targets are: a1 b1 '],
  ['answers held\nanswer 4', ':2: The program is not waiting for answer 4.'],
])('%j is refused with its line and cause', ([text, message]) => {
  expect(() => playbackOf(text).finish()).toThrow(`test.script${message}`);
});

test.for(['../a', 'a/b', 'a\\b', '/a', 'C:a', '..', 'a.st', '-a', 'NUL', '', 'a'.repeat(81)])(
  '%j cannot name a shot',
  (name) => {
    expect(() => parseScript(`shot ${JSON.stringify(name)}`)).toThrow('cannot name a shot');
  },
);

test('any text is read, or refused with a line', () => {
  const word = fc.oneof(fc.constantFrom('shot', 'key', 'drag', 'to', 'disk', 'key-down', '"', '\n', '1'), fc.string());
  const isHandled = (words: string[]) => {
    try {
      return parseScript(words.join(' ')).file === 'script';
    } catch (error) {
      return error instanceof ScriptError && error.cause.constructor === Error && /^script:\d+: /.test(error.message);
    }
  };
  fc.assert(fc.property(fc.array(word), isHandled), SEEDED);
});

test('settle gives up on a program that never rests', () => {
  const playback = new Playback(parseScript('\nsettle'), () => ({ draw() {}, isAnimating: () => true }));
  expect(() => playback.finish()).toThrow('script:2: The program is still moving after 120 seconds.');
});

test('whatever is recorded reaches the program again, on the same ticks', () => {
  const text = fc.oneof(
    fc.constantFrom('Enter', 'up', 'code', ',', '#', '–', '\u2028'),
    fc.string({ unit: 'binary', minLength: 1 }),
  );
  const key = text.filter((name) => name !== ' ');
  const type = fc.constant;
  const event = fc.oneof(
    fc.record(
      { type: type('move'), x: fc.double({ min: -9, max: 400, noNaN: true }), y: fc.nat(300), touch: type(true) },
      { requiredKeys: ['type', 'x', 'y'] },
    ),
    fc.record({ type: fc.constantFrom('down', 'up'), button: fc.constantFrom('left', 'right') }),
    fc.record({ type: type('keydown'), key, code: text, repeat: type(true) }, { requiredKeys: ['type', 'key'] }),
    fc.record({ type: type('keyup'), key, code: fc.string() }),
    fc.record({ type: type('focus'), id: text }),
    type({ type: 'leave' }),
    fc.nat(3_000_000),
  );
  const roundTrip = (events, name, contents) => {
    const [machine, live, disk] = [new Machine(), [], new Map([[name, contents]])];
    const recorder = new Recorder(machine, writeHeading({ ...USUAL_CONDITIONS, program: 'any', disk }));
    machine.run(listener(live));
    for (const next of events) {
      if (typeof next === 'number') machine.advance(next);
      else machine.input(next);
    }
    const bytes = Buffer.from(recorder.text());
    expect(hear(bytes)).toEqual(live);
    expect(parseScript(bytes).disk).toEqual(disk);
  };
  fc.assert(fc.property(fc.array(event), text, text, roundTrip), SEEDED);
});

describe('the collection', () => {
  test('a record can be pasted in', () => {
    const pasted = screenOf('version 1\nversion: 1\ngame: pyramid\ndeal: 1\nmoves: AS-QH,\n3C-10S\nsettle');
    expect(pasted).toEqual(screenOf('game pyramid\ndeal 1\nmoves AS-QH 3C-TS\nsettle'));
    expect(pasted).not.toEqual(screenOf('game pyramid\ndeal 1\nmoves AS-QH\nsettle'));
  });

  test.for([
    ['language fr', 'game xvn\ndeal 1\nsettle'],
    ['motion reduced', 'game xvn\ndeal 1\nwait 5'],
    ['date 2026-01-02', 'game xvn\ndeal daily\nsettle'],
    ['disk SETTINGS.INF "{\\"version\\":1,\\"machine\\":\\"cga\\"}"', 'game xvn\ndeal 1\nsettle'],
    ['seed 2', 'disk SETTINGS.INF "{\\"version\\":1,\\"deals\\":\\"any\\"}"\ngame xvn\nsettle'],
  ])('%s changes the screen, and the same way each time', ([setting, rest]) => {
    const changed = screenOf(`${setting}\n${rest}`);
    expect([changed === screenOf(rest), changed === screenOf(`${setting}\n${rest}`)]).toEqual([false, true]);
  });

  test("a held answer comes on the script's tick", () => {
    const start = 'game pyramid\ndeal 1\nanswers held\nsettle\nkey h\nwait 500';
    const waits = (text: string) => {
      const playback = playbackOf(text);
      playback.finish();
      return !playback.machine.isSettled;
    };
    expect([start, `${start}\nanswer 1`, `${start}\nanswer 1\nwait 1`].map(waits)).toEqual([true, true, false]);
  });
});
