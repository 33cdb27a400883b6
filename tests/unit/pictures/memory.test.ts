import { expect, test } from 'vitest';
import { MODEL_IDS, MODELS, type ModelId } from '../../../emu/machines/model.ts';
import { pixelsFromMemory, videoMemory } from '../../../emu/video/memory.ts';
import { testFrame, withPixels } from './frames.ts';

test.each<[ModelId, number, number, number, number, Record<number, number>]>([
  ['st', 32_000, 0, 0, 1, { 0: 0x80 }],
  ['st', 32_000, 25, 3, 0b1010, { 491: 0x40, 495: 0x40 }],
  ['st', 32_000, 319, 199, 8, { 31_999: 1 }],
  ['pc', 32_768, 0, 0, 6, { 0: 0x60 }],
  ['pc', 32_768, 5, 6, 13, { [2 * 8192 + 160 + 2]: 0x0d }],
  ['pc', 32_768, 319, 199, 1, { [32_767 - 192]: 1 }],
  ['cga', 16_384, 0, 0, 2, { 0: 0x80 }],
  ['cga', 16_384, 6, 5, 1, { [8192 + 160 + 1]: 0x04 }],
  ['cga', 16_384, 319, 199, 3, { [16_383 - 192]: 3 }],
])('%s has %i bytes, and holds pixel (%i, %i) of value %i as %j', (model, length, x, y, value, bytes) => {
  const blank = { pixels: new Uint8Array(64_000), palette: MODELS[model].powerOnPalette };
  const memory = videoMemory(withPixels(blank, [x, y, value]));
  expect(memory).toHaveLength(length);
  expect(Object.fromEntries([...memory.entries()].filter(([, byte]) => byte !== 0))).toEqual(bytes);
});

test.each(MODEL_IDS)('%s memory reads back', (model) => {
  const frame = testFrame(model);
  expect(Buffer.compare(pixelsFromMemory(videoMemory(frame), model), frame.pixels)).toBe(0);
  expect(() => pixelsFromMemory(new Uint8Array(9), model)).toThrow('bytes, not 9');
});
