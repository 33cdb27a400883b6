import { describe, expect, test } from 'vitest';
import { typeText } from '../../../emu/input/gestures.ts';
import { FONTS } from '../../../emu/video/fonts.ts';
import type { Language } from '../../../src/text/languages.ts';
import { Hands } from './hands.ts';

const messageOf = ({ stage }: Hands) => stage.message && stage.read(stage.message);
const fieldOf = ({ machine }: Hands) => machine.describe()!.field?.text;

describe('the deal box', () => {
  function typed(text: string) {
    const hands = new Hands('keys', { game: 'solitree', deal: 1 });
    hands.key('d');
    typeText(hands.machine, text);
    hands.key('Enter');
    return hands;
  }

  test.each(['12345678901234567890', '12345678901', '9'.repeat(500)])('gives the range for %.20s', (text) => {
    const hands = typed(text);
    expect([hands.scene, messageOf(hands)]).toEqual(['deal-number', 'A deal is a number from 1 to 2147483647.']);
  });

  test('drops what did not fit at one Backspace', () => {
    const hands = typed('12345678901234');
    hands.key('Backspace');
    hands.key('Enter');
    expect(hands.game.table.deal).toBe(1234567890);
  });

  test.each(['11,982', ' #11 982\n', '１１９８２'])('reads %j as it was pasted', (text) => {
    expect(typed(text).game.table.deal).toBe(11982);
  });
});

describe('a name', () => {
  function named(text: string, language: Language = 'en') {
    const hands = new Hands('keys', { game: 'montecarlo', deal: 1, settings: { language } });
    hands.stage.onMisfit = (problem) => expect.fail(problem);
    hands.game.play('7C-7H', 'resign');
    hands.wait(2);
    typeText(hands.machine, text);
    hands.machine.frame();
    return hands;
  }

  test.each(['Łukasz', 'Michał', 'Đorđe', 'Yıldız', 'Dvořák'])('%s is taken, and shows no question mark', (name) => {
    expect(fieldOf(named(name))).toBe(name);
    for (const font of Object.values(FONTS)) {
      expect([...name].filter((letter) => font.glyph(letter) === font.glyph('?'))).toEqual([]);
    }
  });

  test.each(['Żółć Gęślą', 'ŹDŹBŁO ŃĄĘŚĆ', 'Groß GROẞ', 'Íñigo ¿¡'])(
    '%s is typed, with a glyph for each letter',
    (name) => {
      expect(fieldOf(named(name))).toBe(name);
      for (const font of Object.values(FONTS)) expect([...name].filter((letter) => !font.has(letter))).toEqual([]);
    },
  );

  test('has the letters of every language among the keys on the screen', () => {
    const hands = named('');
    hands.choose('key-È', 'more-letters', 'key-ẞ', 'key-Ñ', 'more-letters', 'key-Ż', 'more-letters', 'key-Ç');
    expect(fieldOf(hands)).toBe('ÈẞÑŻÇ');
  });

  test.each([
    ['de', 'Ö'],
    ['es', 'Ñ'],
    ['pl', 'Ł'],
  ] as const)('starts on the accents of %s', (language, letter) => {
    const hands = named('', language);
    hands.choose(`key-${letter}`);
    expect(fieldOf(hands)).toBe(letter);
  });

  test.each([
    ['Жan', 'en', 'A letter was left out'],
    ['李an', 'fr', 'Une lettre est omise'],
    ['🙂an', 'en', 'A letter was left out'],
  ] as const)('%s loses what cannot be shown, with a reason', (name, language, reason) => {
    const hands = named(name, language);
    expect([fieldOf(hands), messageOf(hands)]).toEqual(['an', expect.stringContaining(reason)]);
  });

  test("goes by the key's letter, never its place", () => {
    const hands = named('');
    hands.key('é', 'Digit2');
    hands.key('ы', 'KeyS');
    expect(fieldOf(hands)).toBe('é');
  });
});

describe('a shortcut', () => {
  test.each(['de', 'es', 'pl'] as const)('is the same in %s', (language) => {
    const hands = new Hands('keys', { game: 'solitree', deal: 1, settings: { language } });
    hands.key('s');
    hands.key('d');
    expect([hands.log, hands.scene]).toEqual([['stock'], 'deal-number']);
  });

  test.each([
    ['Russian', 'ы', 'KeyS', ['stock']],
    ['Russian capitals', 'Ы', 'KeyS', ['stock']],
    ['Greek', 'σ', 'KeyS', ['stock']],
    ['Dvorak', 's', 'Semicolon', ['stock']],
    ['Dvorak', 'e', 'KeyD', []],
    ['Dvorak', "'", 'KeyQ', []],
    ['AZERTY', 'a', 'KeyQ', []],
    ['BÉPO', 'è', 'KeyT', []],
  ])('in %s, %s on %s plays %j', (_layout, key, code, moves) => {
    const hands = new Hands('keys', { game: 'solitree', deal: 1 });
    hands.key(key, code);
    expect([hands.scene, hands.game.table.deal, hands.log]).toEqual(['game', 1, moves]);
  });

  test.each([
    ['&', '1'],
    ['é', '2'],
    ["'", '4'],
    ['(', '5'],
  ])("AZERTY's %s is %s", (key, digit) => {
    const [byPlace, byDigit] = [key, digit].map((pressed) => {
      const hands = new Hands('keys', {}, { reduced: true });
      hands.choose('variations', 'continue');
      hands.key(pressed, `Digit${digit}`);
      return `${hands.scene} ${hands.machine.describe()!.title}`;
    });
    expect([byPlace, byPlace.startsWith('variations-menu')]).toEqual([byDigit, false]);
  });
});
