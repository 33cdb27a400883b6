import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ConfigError, describeConfig, modulesNamedIn, readConfig } from '../../../src/cabinet/config/config-file.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { CONFIG_RANGES, CONFIG_SCHEMA, DEFAULT_CONFIG } from '../../../src/cabinet/config/config.ts';
import { writtenName } from '../../../src/cabinet/config/settings.ts';

import { plainPhrase } from '../../../src/text/phrase.ts';
import { collectionWith, counting, dot } from './modules.ts';

const EXAMPLE = readFileSync(new URL('../../../docs/cabinet/cabinet.conf', import.meta.url), 'utf8');
const SAMPLE = readFileSync(new URL('../../data/config/version-1.conf', import.meta.url), 'utf8');
const SAMPLE_CONFIG = {
  games: ['xvn', 'pyramid-beginner', 'montecarlo'],
  options: {},
  machine: 'cga',
  display: 'crt',
  rotation: 270,
  overscan: 5,
  language: 'fr',
  volume: 35,
  music: false,
  attractSound: true,
  coinsPerCredit: 2,
  idleSeconds: 120,
  countdownSeconds: 10,
  menuSeconds: 45,
  serviceSeconds: 300,
  programSeconds: 1800,
  keys: {
    up: ['KeyR', 'Numpad8'],
    down: ['KeyF', 'Numpad2'],
    left: ['KeyD', 'Numpad4'],
    right: ['KeyG', 'Numpad6'],
    a: ['KeyA', 'PadX'],
    b: ['KeyS', 'ShiftRight', 'PadY'],
    start: ['Digit2'],
    coin: ['Digit5', 'Digit6'],
    service: ['F9'],
  },
  pin: '007315',
};

const read = (source: string | Buffer) => readConfig(BUILT_IN, Buffer.from(source));

function problemsOf(source: string | Buffer) {
  try {
    read(source);
  } catch (error) {
    if (error instanceof ConfigError) return error.problems;
    throw error;
  }
  return [];
}

describe('a good file', () => {
  test('version 1 reads as it always has, and is plain JSON for the page', () => {
    expect(read(SAMPLE)).toEqual(SAMPLE_CONFIG);
    expect(v.parse(CONFIG_SCHEMA, JSON.parse(JSON.stringify(read(SAMPLE))))).toEqual(SAMPLE_CONFIG);
  });

  test('the example names every setting, at its default', () => {
    expect(read(EXAMPLE)).toEqual(DEFAULT_CONFIG);
    for (const line of describeConfig(BUILT_IN, DEFAULT_CONFIG)) expect(EXAMPLE).toContain(`\n${line.split(':')[0]}:`);
  });

  test("the default is free play, silent when idle, on MAME's keys", () => {
    const { coinsPerCredit, attractSound, keys } = read('version: 1');
    expect([coinsPerCredit, attractSound]).toEqual([0, false]);
    expect(
      Object.values(keys)
        .map(([first]) => first)
        .join(' '),
    ).toBe('ArrowUp ArrowDown ArrowLeft ArrowRight ControlLeft AltLeft Digit1 Digit5 F2');
  });

  test('its description hides the PIN, and otherwise reads back the same', () => {
    const text = describeConfig(BUILT_IN, read(SAMPLE)).join('\n');
    expect(read(text.replace('pin: ******', 'pin: 007315'))).toEqual(SAMPLE_CONFIG);
    expect(text).not.toContain('7315');
  });

  test.each<[string, string | Buffer]>([
    ['capitals', SAMPLE.toUpperCase()],
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['CR', SAMPLE.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${SAMPLE}`],
    ['UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le').swap16()],
    ['ruled lines', `---\n${SAMPLE}=====\n`],
    ['equals signs', SAMPLE.replaceAll(': ', '=')],
    ['tabs and French spacing', SAMPLE.replaceAll(': ', '\u00A0:\t').replaceAll('\n', ' \n\n  ')],
    ['quotes', SAMPLE.replace(/: (.*)/g, ': "$1"')],
    ['curly quotes on each item', SAMPLE.replace(/(?<=[:,] )[^,\n]+/g, '“$&”')],
    ['underscores', SAMPLE.replaceAll('-', '_')],
    ['spaces for hyphens', SAMPLE.replaceAll('-', ' ')],
    ['controls without "key-"', SAMPLE.replaceAll('key-', '')],
    ['comments after values', SAMPLE.replaceAll('\n', ' # volume: 1\n')],
  ])('may have %s', (_, source) => expect(read(source)).toEqual(SAMPLE_CONFIG));

  test.each([
    ['Music: yes', { music: true }],
    ['attract sound: ON', { attractSound: true }],
    ['attractSound = off', { attractSound: false }],
    ['volume: 80 %', { volume: 80 }],
    ['rotation: 90°', { rotation: 90 }],
    ['idle-seconds: 45 s', { idleSeconds: 45 }],
    ['coins-per-credit: free play', { coinsPerCredit: 0 }],
    ['idle-seconds: 1,000', { idleSeconds: 1000 }],
    ['games: Monte Carlo; Pyramide; Poker Solitaire', { games: ['montecarlo', 'pyramid', 'poker'] }],
    ['key-up: w\nkey-b: Pad Hat Up, pad axis 1–, pad button 1', { keys: { b: ['PadHatUp', 'PadUp', 'PadB'] } }],
    ['language: Français', { language: 'fr' }],
    ['language: Deutsch', { language: 'de' }],
    ['language: Spanish', { language: 'es' }],
    ['language: pl_PL.UTF-8', { language: 'pl' }],
    ['games: Quinzaine, Auld Lang Syne, Soli-Tree,', { games: ['xvn', 'auldlangsyne', 'solitree'] }],
    ['games: poker xvn poker', { games: ['poker', 'xvn'] }],
    ['key-coin: 5 6', { keys: { coin: ['Digit5', 'Digit6'] } }],
    ['key-b: Left Shift, RCtrl, BracketLeft', { keys: { b: ['ShiftLeft', 'ControlRight', 'BracketLeft'] } }],
    ['key-start: enter', { keys: { start: ['Enter'], a: ['ControlLeft', 'Space', 'PadA'] } }],
    ['key-start: 5\nkey-coin: 1', { keys: { start: ['Digit5'], coin: ['Digit1'] } }],
  ])('%j is understood', (text, config) => expect(read(text)).toMatchObject(config));
});

describe('added modules and options', () => {
  const ADDED = readFileSync(new URL('../../data/config/version-1-added.conf', import.meta.url), 'utf8');
  const readWith = (source: string, collection = collectionWith(dot, counting())) =>
    readConfig(collection, Buffer.from(source));

  test.each([ADDED, `\uFEFF${ADDED.replaceAll('\n', '\r\n')}`, ADDED.replace(/^add: /gm, 'ADD = ')])(
    'the sample is read (%#)',
    (text) => {
      expect(modulesNamedIn(Buffer.from(text))).toEqual(['dot.js', '../My Games/#1 Counting.ts']);
      expect(readWith(text)).toMatchObject({
        games: ['dot', 'counting', 'xvn'],
        options: { counting: 'goal=5' },
        programSeconds: 600,
      });
    },
  );

  test('a path is kept as it was typed', () => {
    const paths = ['e\u0301te\u0301².js', 'C:\\Jeux\\a=b.js'];
    expect(modulesNamedIn(Buffer.from(paths.map((path) => `add: ${path} # note\n`).join('')))).toEqual(paths);
  });

  test.each([
    ['add:', /value is missing. Use the path of a module/],
    ['options: goal=5', /write a game and then its options/],
    ['options: chess goal=5', /"chess" is not a game/],
    ['options: counting goal=9', /goal cannot be "9". Use 3, 5/],
    ['options: dot goal=5', /dot has no options/],
    ['options: counting goal=5\noptions: Counting goal=3', /options for counting is already set on line 1/],
  ])('%j is refused', (text, message) => expect(() => readWith(text)).toThrow(message));

  test('a game whose module failed to load does not stop the others', () => {
    const collection = BUILT_IN.with([], [plainPhrase('dot.js could not be added')]);
    expect(readWith('games: dot, Monte Carlo', collection).games).toEqual(['dot', 'montecarlo']);
  });
});

describe('a mistake', () => {
  test.each([
    ['machine: amiga', /"amiga" is not a machine. Use auto, st, pc or cga/],
    ['display:', /value is missing. Use sharp, tv, crt or fit/],
    ['rotation: 45', /0, 90, 180 or 270/],
    ['language: it', /auto, en, fr, de, es or pl/],
    ['volume: 0.5', /whole number from 0 to 100/],
    ['idle-seconds: 20 min', /"20 min".*10 to 3600/],
    ['attract-sound: maybe', /yes, no, on or off/],
    ['games: poker, klondike', /"klondike" is not a game.*poker, montecarlo/],
    ['games: ,', /value is missing/],
    ['volumn: 3', /"volumn" is not a setting. Use version, add, games.*volume.*key-service/],
    ['constructor: 3', /not a setting/],
    ['volume 3', /"volume 3" has no colon/],
    ['key-a: ctrl', /"ctrl" is not a key.*left ctrl/],
    ['key-up:', /value is missing. Use a letter/],
    ['key-start: 5', /taking Digit5 leaves the coin control without a key. Add a key-coin line/],
    ['key-a: z, pad b', /leaves the b control without a button on the pad/],
    ['version: one', /"one" is not a version. Use 1/],
    ['machine: \u001B[2J', /"\?\[2J"/],
  ])('%j is named with its line', (text, message) => {
    const problems = problemsOf(`# Cabinet\n\n${text}\n`);
    expect(problems).toEqual([expect.stringMatching(message)]);
    expect(problems[0]).toMatch(/^Line 3: /);
  });

  test.each(Object.entries(CONFIG_RANGES))('%s stops at its limits', (name, [least, most]) => {
    for (const value of [least, most]) expect(read(`${writtenName(name)}: ${value}`)).toHaveProperty(name, value);
    for (const value of [least - 1, most + 1])
      expect(problemsOf(`${writtenName(name)}: ${value}`)).toEqual([expect.stringContaining(`${least} to ${most}`)]);
  });

  test.each(['pin: 731', 'pin: 731573157', 'pin: 73 15', 'pin 7315', 'pin7315', 'pin: x7315'])(
    '%j is refused unquoted',
    (text) => {
      expect(problemsOf(text)).toEqual([expect.not.stringContaining('73')]);
    },
  );

  test('all are listed, in order, and a wrong key line brings no second complaint', () => {
    expect(problemsOf('key-a: z\nkey-b: Z\nvolume: 3\nVolume: 4\nkey-start: 5\nkey-coin: what')).toEqual([
      'Line 2: KeyZ is already key-a, on line 1. Give each key one control.',
      'Line 4: volume is already set on line 3. Keep one of the two.',
      expect.stringMatching(/^Line 6: "what" is not a key/),
    ]);
  });

  test('a byte that is not UTF-8 is harmless in a comment, and is named elsewhere', () => {
    expect(read(Buffer.from('volume: 5 # très bas', 'latin1')).volume).toBe(5);
    expect(problemsOf(Buffer.from('\nlanguage: français', 'latin1'))).toEqual([
      expect.stringMatching(/^Line 2: .*Save the file as UTF-8/),
    ]);
  });

  test('a newer version is the only thing said about its file', () => {
    expect(problemsOf('lasers: on\nversion: 2\nvolume: 900')).toEqual([
      expect.stringMatching(/^Line 2: .*version 2.*Update/),
    ]);
  });

  test('an empty, huge or binary file is refused whole', () => {
    expect(problemsOf('')).toEqual([expect.stringContaining('no settings')]);
    expect(problemsOf('version: 1'.padEnd(65_536))).toEqual([]);
    expect(problemsOf('#'.repeat(65_537))).toEqual([expect.stringContaining('over 64 KB')]);
    expect(problemsOf(Buffer.from([0x50, 0x4b, 3, 4, 0, 0]))).toEqual([expect.stringContaining('not plain text')]);
  });

  test('any edit gives either messages with lines, or one control to a key and a key to each control', () => {
    const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(30), fc.string({ maxLength: 3 }));
    const holds = fc.property(edit, ([start, length, inserted]) => {
      const text = SAMPLE.slice(0, start) + inserted + SAMPLE.slice(start + length);
      const problems = problemsOf(text);
      if (problems.length > 0) return problems.every((problem) => /^Line \d+: /.test(problem));
      const lists = Object.values(read(text).keys);
      return lists.every((keys) => keys.length > 0) && new Set(lists.flat()).size === lists.flat().length;
    });
    expect(fc.check(holds, { seed: 1, numRuns: 150 }).counterexample).toBeNull();
  });
});
