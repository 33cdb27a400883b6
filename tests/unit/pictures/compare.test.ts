import { describe, expect, test } from 'vitest';
import { comparePictures, describeDifference, diffPicture } from '../../../emu/pictures/compare.ts';
import { decodePicture, pictureOf, type Picture } from '../../../emu/pictures/formats.ts';
import { indexedPicture } from '../../../emu/pictures/picture.ts';
import { reduced, resized } from '../../../emu/pictures/scale.ts';
import type { Frame } from '../../../emu/video/frame.ts';
import { rect } from '../../../emu/video/geometry.ts';
import { stPalette, type StPalette } from '../../../emu/video/palette.ts';
import { testFrame, withPixels } from './frames.ts';

const FRAME = testFrame('st');
const PICTURE = pictureOf(FRAME);
const recoloured = (frame: Frame, entry: number, word: number) => ({
  ...frame,
  palette: stPalette((frame.palette as StPalette).words.with(entry, word)),
});
const withoutPalette = ({ width, height, rgb }: Picture) => ({ width, height, rgb });
const reordered = (picture: Picture) =>
  indexedPicture(
    picture,
    picture.indexed!.pixels.map((entry) => 15 - entry),
    picture.indexed!.palette.toReversed(),
  );
const sentence = (expected: Picture, actual: Picture) => describeDifference(comparePictures(expected, actual));

describe.each([
  ['our own palette', (picture: Picture) => picture],
  ['no palette', withoutPalette],
  ['a reordered palette', reordered],
])('against a reference with %s', (_, resave) => {
  const expected = resave(PICTURE);
  const shown = FRAME.pixels.filter((entry) => entry === 2).length;

  test('the same picture matches', () => {
    expect(comparePictures(expected, PICTURE)).toMatchObject({ pixels: 0, box: null, kind: 'none' });
    expect(sentence(expected, PICTURE)).toBe('The pictures are the same.');
  });

  test('one pixel counts', () => {
    expect(sentence(expected, pictureOf(withPixels(FRAME, [319, 0, 5])))).toBe(
      '1 pixel differs, at (319, 0): the drawing changed.',
    );
  });

  test('a shift is a drawing change', () => {
    const shifted = pictureOf({ ...FRAME, pixels: FRAME.pixels.slice().copyWithin(1, 0) });
    expect(comparePictures(expected, shifted)).toMatchObject({ kind: 'drawing', paletteChanges: [] });
  });

  test('a changed entry is named', () => {
    expect(comparePictures(expected, pictureOf(recoloured(FRAME, 2, 0x600)))).toMatchObject({
      pixels: shown,
      kind: 'palette',
      paletteChanges: [{ entry: 2, from: 0xff0000, to: 0xdb0000 }],
    });
  });

  test('both at once are told apart', () => {
    expect(sentence(expected, pictureOf(recoloured(withPixels(FRAME, [0, 0, 5], [1, 0, 2]), 2, 0x600)))).toMatch(
      ': the palette changed (entry 2 from #ff0000 to #db0000), and the drawing changed in 2 of them.',
    );
  });
});

test('between two RGB pictures, a palette change is told by its colours', () => {
  const actual = withoutPalette(pictureOf(recoloured(FRAME, 2, 0x600)));
  expect(sentence(withoutPalette(PICTURE), actual)).toMatch(': the palette changed (#ff0000 to #db0000).');
});

test('rubbing out all of one colour is a drawing change', () => {
  const actual = pictureOf({ ...FRAME, pixels: FRAME.pixels.map((entry) => (entry === 2 ? 0 : entry)) });
  expect(comparePictures(PICTURE, actual).kind).toBe('drawing');
  expect(comparePictures(withoutPalette(PICTURE), actual).kind).toBe('drawing');
});

test('the box holds every change outside the ignored areas', () => {
  const actual = pictureOf(withPixels(FRAME, [10, 3, 1], [4, 8, 1], [100, 15, 1], [319, 5, 1]));
  const ignored = [rect(100, 15, 1, 1), rect(310, -5, 50, 11)];
  expect(comparePictures(PICTURE, actual, ignored)).toMatchObject({ pixels: 2, box: rect(4, 3, 7, 6) });
  expect(comparePictures(PICTURE, actual, [rect(0, 0, 320, 20)]).kind).toBe('none');
});

test('an enlargement with one odd pixel is not reduced, and differs by one pixel', () => {
  const large = withoutPalette(resized(PICTURE, { width: 960, height: 400 }));
  expect(reduced(large).width).toBe(320);
  large.rgb[11 * 960 + 32] ^= 1;
  expect(reduced(large)).toBe(large);
  expect(comparePictures(PICTURE, large)).toMatchObject({ pixels: 1, box: rect(10, 5, 1, 1) });
  expect(comparePictures(large, PICTURE, [rect(10, 5, 1, 1)]).pixels).toBe(0);
});

test('pictures of unrelated sizes are refused', () => {
  expect(() => comparePictures(PICTURE, resized(PICTURE, { width: 321, height: 200 }))).toThrow('320×200 and 321×200');
});

test('the diff marks redrawn pixels in magenta and recoloured ones in amber, over grey', () => {
  const actual = pictureOf(recoloured(withPixels(FRAME, [7, 9, 1]), 2, 0x600));
  const { rgb } = decodePicture(diffPicture(PICTURE, actual));
  expect([rgb.indexOf(0xff40ff), rgb.lastIndexOf(0xff40ff)]).toEqual([9 * 320 + 7, 9 * 320 + 7]);
  expect(FRAME.pixels.every((entry, pixel) => (entry === 2) === (rgb[pixel] === 0xffc800))).toBe(true);
  expect(rgb[319] % 0x010101).toBe(0);
});
