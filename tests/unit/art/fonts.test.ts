import { describe, expect, it } from 'vitest';
import { DOS_SHEET } from '../../../assets/fonts/dos.ts';
import { GEM_SHEET } from '../../../assets/fonts/gem.ts';
import { NARROW_SHEET } from '../../../assets/fonts/narrow.ts';
import { Font } from '../../../emu/video/font.ts';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const ACCENTED = 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝŸŒĄĆĘŁŃŚŹŻẞ';
const REQUIRED = [...`${ASCII}${ACCENTED}${ACCENTED.toLowerCase()}„“”«»¡¿°·×…–’©♣♦♥♠←↑→↓◄►▲▼✓★●○█`];
const LETTERS_AND_DIGITS = REQUIRED.filter((character) => /[A-Za-z0-9]/.test(character));

const FONTS = { narrow: new Font(NARROW_SHEET), gem: new Font(GEM_SHEET), dos: new Font(DOS_SHEET) };
const shapeOf = (font: Font, character: string) => JSON.stringify(font.glyph(character));

describe.each([
  { name: 'narrow', font: FONTS.narrow, height: 9, baseline: 7 },
  { name: 'GEM', font: FONTS.gem, height: 8, baseline: 6 },
  { name: 'DOS', font: FONTS.dos, height: 8, baseline: 6 },
])('the $name font', ({ font, height, baseline }) => {
  it('has every required glyph', () => {
    expect(REQUIRED.filter((character) => !font.has(character))).toEqual([]);
  });

  it('has one height', () => {
    expect(REQUIRED.filter((character) => font.glyph(character).rows.length !== height)).toEqual([]);
  });

  it('draws no two characters alike', () => {
    const shapes = REQUIRED.map((character) => shapeOf(font, character));
    expect(REQUIRED.filter((_, index) => shapes.indexOf(shapes[index]) !== index)).toEqual([]);
  });

  it('leaves a gap after every glyph that is not meant to join', () => {
    const touching = REQUIRED.filter((character) => {
      const { width, rows } = font.glyph(character);
      return !'_█'.includes(character) && rows.some((row) => row >> (width - 1) !== 0);
    });
    expect(touching).toEqual([]);
  });

  it('gives a Polish letter the width of its plain one, so that old layouts keep their places', () => {
    const widths = (text: string) => [...text].map((character) => font.measure(character));
    expect(widths('ĄĆĘŃŚŹŻąćęńśźż')).toEqual(widths('ACENSZZacenszz'));
  });

  it('stands letters and digits on one line', () => {
    for (const character of LETTERS_AND_DIGITS) {
      const lowest = font.glyph(character).rows.findLastIndex((row) => row !== 0);
      expect(lowest, character).toBe('gjpqyQ'.includes(character) ? baseline + 1 : baseline);
    }
  });
});

describe('the narrow font', () => {
  it('has digits of one width, so that counters keep still', () => {
    expect(new Set([...'0123456789'].map((digit) => FONTS.narrow.measure(digit))).size).toBe(1);
  });

  it.each([
    'Remove the pairs of exposed cards whose values add up to thirteen now.',
    'Déplacez la dame de cœur à côté du roi, puis retournez une autre carte.',
  ])('fits 70 characters across the screen: %s', (line) => {
    expect(line.length).toBeGreaterThanOrEqual(70);
    expect(FONTS.narrow.measure(line)).toBeLessThanOrEqual(320);
  });
});

describe('the fixed fonts', () => {
  it.each(['gem', 'dos'] as const)('%s is eight pixels wide throughout', (name) => {
    expect(REQUIRED.filter((character) => FONTS[name].measure(character) !== 8)).toEqual([]);
  });

  it('share no letter or digit', () => {
    const shared = LETTERS_AND_DIGITS.filter((letter) => shapeOf(FONTS.gem, letter) === shapeOf(FONTS.dos, letter));
    expect(shared).toEqual([]);
  });
});
