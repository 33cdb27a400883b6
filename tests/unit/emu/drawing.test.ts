import { describe, expect, test } from 'vitest';
import { Font } from '../../../emu/video/font.ts';
import { rect } from '../../../emu/video/geometry.ts';
import { cgaPalette, fadedPalette, pcPalette, RGBI, stPalette } from '../../../emu/video/palette.ts';
import { dither, parseSprite, TRANSPARENT } from '../../../emu/video/sprite.ts';
import { Surface } from '../../../emu/video/surface.ts';

function drawn(draw: (surface: Surface) => void) {
  const surface = new Surface(4, 3, 4);
  surface.clear(0);
  draw(surface);
  return surface.pixels.join('').match(/..../g)!.join(' ');
}

const hex = (colours: readonly (readonly number[])[]) =>
  colours.map((colour) => colour.map((level) => level.toString(16).padStart(2, '0')).join('')).join(' ');

describe('a surface', () => {
  const corner = parseSprite('a. ab', { a: 1, b: 2 });
  const font = new Font('A  ␣ ?\n#. . #\n## . .');

  test.each<[string, (surface: Surface) => void, string]>([
    ['clips a fill to its edges', (s) => s.fill(rect(-5, 1, 7, 9), 3), '0000 3300 3300'],
    ['draws nothing for an empty area', (s) => s.fill(rect(3, 0, -2, 2), 3), '0000 0000 0000'],
    ['aligns patterns to itself', (s) => s.fill(rect(1, 0, 3, 3), dither(1, 2)), '0212 0121 0212'],
    ['leaves the holes of a pattern', (s) => (s.clear(3), s.clear(dither(1, TRANSPARENT))), '1313 3131 1313'],
    ['draws a sprite through its mask', (s) => (s.clear(3), s.blit(corner, 0, 0)), '1333 1233 3333'],
    ['does not wrap a sprite', (s) => (s.blit(corner, 3, 1), s.blit(corner, -1, -1)), '2000 0001 0001'],
    [
      'nests clips',
      (s) => s.clipped(rect(1, 0, 9, 2), () => s.clipped(rect(0, 1, 3, 9), () => s.clear(2))),
      '0000 0220 0000',
    ],
    ['outlines', (s) => s.outline(rect(0, 0, 4, 3), 1), '1111 1001 1111'],
    ['draws a line', (s) => s.line(0, 0, 2, 2, 1), '1000 0100 0010'],
    ['draws text, without an accent that the font lacks', (s) => s.text(font, 'Ä Z', 0, 1, 2), '0000 2002 2200'],
  ])('%s', (_, draw, expected) => {
    expect(drawn(draw)).toBe(expected);
  });

  test.each<(surface: Surface) => void>([
    (s) => s.plot(0, 0, 4),
    (s) => s.clear(4),
    (s) => s.clear(dither(0, 4)),
    (s) => s.blit(dither(0, 4), 0, 0),
  ])('refuses a colour that it lacks, way %#', (draw) => {
    expect(() => drawn(draw)).toThrow('Colour 4 does not exist');
  });

  test('text wraps at spaces, and inside a word that is too long', () => {
    expect(font.wrap('A A AAAAA\nA', 6)).toEqual(['A A', 'AAA', 'AA', 'A']);
  });
});

describe('palettes', () => {
  test('an ST level is shown as round(level × 255 / 7), and entry 0 is the border', () => {
    const palette = stPalette([0x012, 0x345, 0x677, ...Array(13).fill(0)]);
    expect(hex([...palette.colours.slice(0, 3), palette.border])).toBe('002449 6d92b6 dbffff 002449');
  });

  test('the RGBI colours include brown', () => {
    expect(hex(pcPalette().colours)).toBe(
      '000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa 555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff',
    );
  });

  test.each([
    [4, 0x00, [0, 2, 4, 6]],
    [4, 0x11, [1, 10, 12, 14]],
    [4, 0x20, [0, 3, 5, 7]],
    [4, 0x3e, [14, 11, 13, 15]],
    [5, 0x20, [0, 3, 4, 7]],
    [5, 0x10, [0, 11, 12, 15]],
  ] as const)('CGA mode %i with colour select %i', (mode, select, colours) => {
    expect(cgaPalette(mode, select).colours).toEqual(colours.map((colour) => RGBI[colour]));
  });

  test.each([
    () => stPalette(Array(16).fill(0x008)),
    () => stPalette([0]),
    () => pcPalette(Array(16).fill(16)),
    () => pcPalette(undefined, 1.5),
    () => cgaPalette(4, 0x40),
    () => cgaPalette(6 as 4, 0),
  ])('a register that the hardware lacks is refused, case %#', (make) => {
    expect(make).toThrow(RangeError);
  });

  test('a fade ends in black, but CGA can only drop its intensity', () => {
    expect(new Set(hex(fadedPalette(pcPalette(), 0).colours).split(' '))).toEqual(new Set(['000000']));
    expect(fadedPalette(stPalette(Array(16).fill(0x742)), 0.5)).toEqual(stPalette(Array(16).fill(0x421)));
    expect(fadedPalette(cgaPalette(4, 0x39), 0)).toEqual(cgaPalette(4, 0x20));
  });
});
