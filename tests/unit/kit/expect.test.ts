import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScript, Playback } from '../../../src/library/kit.ts';
import { folderWith, lowrez, playbackOf, SQUARE } from './helpers.ts';

/** Each press adds five points and says so. At ten, the button goes and another screen comes. */
function counter(machine) {
  let score = 0;
  machine.announce('Ready');
  const button = { id: 'Add', label: 'Add five, l’autre\u00a0!', x: 0, y: 0, width: 9, height: 9 };
  return {
    draw() {},
    input: ({ type }) => (type === 'down' || type === 'keydown') && machine.announce(`Score ${(score += 5)}`),
    targets: () => (score < 10 ? [button] : []),
    sideButtons: () => [{ id: 'help', label: 'Help' }],
    describe: () => ({ language: 'en', title: score < 10 ? 'Counter' : 'You win', lines: ['Level 12'] }),
  };
}

const play = (text: string) => new Playback(parseScript(text), counter).finish();

test.each([
  'expect target Add',
  'EXPECT: Target add',
  'expect no target help',
  'device touch\nexpect label help "Help"',
  'expect label "add five"',
  "expect label Add “L'autre !”",
  'expect not label Add "Add fi"',
  'expect text "Level 12"\nexpect no text "Level 1"',
  'expect announcement Ready\nexpect announcement Counter',
  'click Add\nwait 9\nexpect announcement "Score 5"\nexpect no announcement Ready\nexpect no announcement Counter',
  'down\nup\nmove 5,5\nexpect announcement "Score 5"',
  'key a b\nexpect announcement "Score 5"\nexpect announcement "You win"\nexpect no target Add',
])('holds: %s', (text) => {
  expect(() => play(text)).not.toThrow();
});

test.each([
  ['expect target Sub', 'script:1: expect target Sub failed. There is no target "Sub". The targets are: Add'],
  ['expect no target add', 'It is there, as Add: "Add five'],
  ['expect label Add "Take"', 'The labels are:\n  Add: "Add five'],
  ['expect no label "five"', 'The labels are:\n  Add: "Add five'],
  ['expect no label Sub "five"', 'There is no target "Sub"'],
  ['key a b\nexpect label "Add"', 'The screen has no targets.'],
  ['expect text "Level 1"', 'The screen says:\n  "Counter"\n  "Level 12"'],
  ['key a\nkey b\nexpect announcement "Score 5"', 'script:3: expect announcement "Score 5" failed. Announced since'],
  ['key a b\nexpect announcement "Score 1"', '"Score 5"\n  "Score 10"\n  "You win\\nLevel 12"'],
  ['key a\nexpect no announcement "score"', '"Score 5"'],
  ['focus Add\nexpect announcement "Ready"', 'Nothing has been announced since the last press.'],
])('fails, and shows what was there: %s', (text, message) => {
  expect(() => play(text)).toThrow(message);
});

test.each([
  ['expect', '"expect" takes target, label, text, announcement'],
  ['expect Add', '"Add" is not something to expect'],
  ['expect target', 'with one id'],
  ['expect target a b', 'with one id'],
  ['expect label Add five', 'double quotation marks'],
  ["expect no text 'Level'", 'double quotation marks'],
  ['expect no announcement " "', 'is empty'],
])('is refused: %s', (text, message) => {
  expect(() => parseScript(text)).toThrow(message);
});

test('it works in a game, and changes neither the ticks nor the pixels', () => {
  const steps = [
    'game pyramid\ndeal 1\nsettle',
    'expect label AS "ace of spades"',
    'click AS',
    'expect announcement "chosen"',
    'click QH\nsettle',
    'expect no target QH',
    'shot last',
  ];
  const [checked, plain] = [steps, steps.filter((step) => !step.startsWith('expect'))].map((lines) => {
    const playback = playbackOf(lines.join('\n'));
    return [Buffer.from(playback.finish()[0].frame.pixels).toString('base64'), playback.machine.ticks];
  });
  expect(checked).toEqual(plain);
});

test('lowrez test counts expectations, and one that fails gives status 1 even with --update', async () => {
  const path = folderWith({
    'square.mjs': SQUARE,
    'good.script': 'program ./square.mjs\nmachines st cga\nexpect target square',
    'wrong.script': 'program ./square.mjs\nmachines pc\nexpect label square "Round"\nshot after',
  });
  expect(await lowrez('test', path('good.script'))).toEqual({
    status: 0,
    output: expect.stringContaining('0 shots from 1 script: 2 expectations met.'),
  });
  const { status, output } = await lowrez('test', path(), '--update', '--junit', path('j.xml'));
  expect(status).toBe(1);
  expect(output).toContain(`${path('wrong.script')}:3: expect label square "Round" on pc\n    The labels are:`);
  expect(output).not.toContain('--update');
  expect(readFileSync(path('j.xml'), 'utf8')).toMatch(
    /tests="3" failures="1" errors="0".*<failure type="expectation"/s,
  );
  expect(readFileSync(path('failures/report.html'), 'utf8')).toContain('The labels are');
  expect(existsSync(path('references'))).toBe(false);
});
