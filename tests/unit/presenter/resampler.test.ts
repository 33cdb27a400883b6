import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../emu/random.ts';
import { HEIGHT, rect, WIDTH } from '../../../emu/video/geometry.ts';
import { fadedPalette, pcPalette } from '../../../emu/video/palette.ts';
import { Resampler } from '../../../emu/web/presenter/resampler.ts';

const WHITE = 15;
const palette = pcPalette();

function noise(seed: number) {
  const random = new Random(seed);
  return { pixels: Uint8Array.from({ length: WIDTH * HEIGHT }, () => random.below(16)), palette };
}

function resampled(frame: ReturnType<typeof noise>, width: number, height: number) {
  const resampler = new Resampler({ width, height });
  resampler.update(frame);
  return Buffer.from(resampler.rgba.buffer);
}

test('at its own size a frame is its palette colours', () => {
  const frame = noise(1);
  const expected = Buffer.from([...frame.pixels].flatMap((index) => [...palette.colours[index], 255]));
  expect(resampled(frame, WIDTH, HEIGHT).equals(expected)).toBe(true);
});

test.each([
  [241, 151],
  [501, 313],
  [1333, 1000],
])('at %i×%i every pixel gives the same light, wherever it is', (width, height) => {
  for (const offset of [0, 321, 1925, 32_107, 63_999]) {
    const pixels = new Uint8Array(WIDTH * HEIGHT);
    pixels[offset] = WHITE;
    const rgba = resampled({ pixels, palette }, width, height);
    let light = 0;
    for (let red = 0; red < rgba.length; red += 4) light += rgba[red] / 255;
    expect(light / ((width * height) / (WIDTH * HEIGHT))).toBeCloseTo(1, 1);
  }
});

test('only what changed is reported', () => {
  const frame = noise(2);
  const resampler = new Resampler({ width: 800, height: 500 });
  expect(resampler.update(frame)).toEqual(rect(0, 0, 800, 500));
  expect(resampler.update(frame)).toBeUndefined();
  frame.pixels[3 * WIDTH + 5] ^= 1;
  expect(resampler.update(frame)).toEqual(rect(12, 7, 3, 3));
  expect(resampler.update({ ...frame, palette: fadedPalette(palette, 0) })).toEqual(rect(0, 0, 800, 500));
});

test('a series of updates gives the same picture as a fresh start', () => {
  const side = fc.integer({ min: 1, max: 700 });
  const changes = fc.array(fc.array(fc.nat(WIDTH * HEIGHT - 1), { maxLength: 2 }), { maxLength: 5 });
  const property = fc.property(side, side, changes, (width, height, frames) => {
    const frame = noise(3);
    const resampler = new Resampler({ width, height });
    resampler.update(frame);
    for (const offsets of frames) {
      for (const offset of offsets) frame.pixels[offset] ^= WHITE;
      resampler.update(frame);
    }
    return resampled(frame, width, height).equals(Buffer.from(resampler.rgba.buffer));
  });
  fc.assert(property, { seed: 4, numRuns: 30 });
});
