// Every quick way of reading and comparing PNGs, against pngjs.
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { PictureFile } from '../../../emu/node/picture-file.ts';
import { compareAligned } from '../../../emu/pictures/comparison.ts';
import { decodeFullSize } from '../../../emu/pictures/formats.ts';
import { pngOf } from '../../../emu/pictures/png.ts';
import { CHANNELS, writePng } from './png-writer.ts';

function coloursBy(file: Uint8Array) {
  const { data } = PNG.sync.read(Buffer.from(file));
  return Array.from(
    { length: data.length / 4 },
    (_, at) => (((255 - data[4 * at + 3]) << 24) | data.readUIntBE(4 * at, 3)) >>> 0,
  );
}

/** Flat areas and repeated rows, as on a screen, with some noise. Each pixel is one of four colours. */
const drawings = fc.record({
  width: fc.integer({ min: 1, max: 21 }),
  height: fc.integer({ min: 1, max: 9 }),
  colours: fc.array(
    fc.array(fc.oneof(fc.constantFrom(0, 0xffff, 0x8080), fc.nat(0xffff)), { minLength: 4, maxLength: 4 }),
    { minLength: 4, maxLength: 4 },
  ),
  blocks: fc.array(fc.nat(3), { minLength: 1, maxLength: 40, size: 'max' }),
  across: fc.constantFrom(1, 2, 7, 30),
  down: fc.constantFrom(1, 2, 30),
});
const entryAt = ({ blocks, across, down }, x, y) =>
  blocks[(Math.floor(x / across) + 7 * Math.floor(y / down)) % blocks.length];

const storage = {
  filters: fc.array(fc.nat(4), { minLength: 1, maxLength: 5 }),
  interlaced: fc.constantFrom(false, false, false, true),
  level: fc.nat(9),
};

test('every colour type, depth and filter gives the same pixels, and they can be written again', () => {
  const kinds = fc.oneof(
    fc.tuple(fc.constantFrom(2, 6), fc.constant(8)),
    fc.tuple(fc.constantFrom(0, 2, 4, 6), fc.constantFrom(8, 16)),
    fc.tuple(fc.constantFrom(0, 3), fc.constantFrom(1, 2, 4, 8)),
  );
  const property = fc.property(drawings, kinds, fc.record(storage), (drawing, [type, depth], stored) => {
    const pixel = (x, y) => {
      const entry = entryAt(drawing, x, y);
      if (type === 3) return [entry % 2 ** depth];
      return drawing.colours[entry].slice(0, CHANNELS[type]).map((sample) => sample % 2 ** depth);
    };
    const table = type === 3 && drawing.colours.flatMap((colour) => colour.slice(0, 3));
    const opacities = type === 3 && stored.level < 3 && [drawing.colours[0][3]];
    const file = writePng({ ...drawing, ...stored, pixel, type, depth, table, opacities });
    const wanted = coloursBy(file);
    const { picture } = new PictureFile(file);
    expect([[...picture.rgb], [...decodeFullSize(file).rgb]]).toEqual([wanted, wanted]);
    if (stored.level === 0) expect(coloursBy(pngOf(picture))).toEqual(wanted);
  });
  fc.assert(property, { seed: 1995, numRuns: 250 });
});

test('two files are alike exactly when their pixels are, however each is stored', () => {
  const ways = fc.record({ ...storage, type: fc.constantFrom(2, 6, 3) });
  const edits = fc.option(fc.record({ x: fc.nat(20), y: fc.nat(8), part: fc.nat(3) }), { freq: 2 });
  const property = fc.property(drawings, ways, fc.option(ways, { freq: 2 }), edits, (drawing, way, otherWay, edit) => {
    const colours = drawing.colours.map((colour) => [...colour.slice(0, 3).map((sample) => sample % 256), 255]);
    const isEdited = (x, y) => edit && x === edit.x % drawing.width && y === edit.y % drawing.height;
    const fileOf = (stored, isActual) => {
      const flipped = (colour) => colour.map((sample, part) => (isActual && part === edit?.part ? sample ^ 1 : sample));
      // An indexed file is changed in its palette alone, which leaves its rows as they were.
      const palette = [flipped(colours[0]), ...colours.slice(1)];
      const pixel = (x, y) => {
        const entry = entryAt(drawing, x, y);
        if (stored.type === 3) return [entry];
        return (isEdited(x, y) ? flipped(colours[entry]) : colours[entry]).slice(0, CHANNELS[stored.type]);
      };
      const indexed = stored.type === 3 && {
        table: palette.flatMap((colour) => colour.slice(0, 3)),
        opacities: [palette[0][3]],
      };
      return writePng({ ...drawing, ...stored, ...indexed, pixel });
    };
    const files = [fileOf(way, false), fileOf(otherWay ?? { ...way, level: 9 - way.level }, true)];
    const [before, after] = files.map(coloursBy);
    const differing = before.filter((colour, at) => colour !== after[at]).length;
    const [expected, actual] = files.map((file) => new PictureFile(file));
    expect(expected.looksLike(actual)).toBe(differing === 0);
    expect(compareAligned(expected.picture, actual.picture, {}).difference.pixels).toBe(differing);
  });
  fc.assert(property, { seed: 1995, numRuns: 250 });
});

test('equal rows are not enough: the size and the transparent colour count too', () => {
  const black = (more) => new PictureFile(writePng({ width: 1, height: 7, pixel: () => [0, 0, 0], ...more }));
  expect(black({}).looksLike(black({ level: 0 }))).toBe(true);
  expect(black({}).looksLike(black({ width: 2, height: 4 }))).toBe(false);
  expect(black({}).looksLike(black({ opacities: [0, 0, 0, 0, 0, 0] }))).toBe(false);
  expect(() => black({ filters: [0, 5] })).toThrow('unknown filter 5');
});

test.for([
  [8, [0], false],
  [8, [1], false],
  [8, [0], true],
  [2, [0], false],
])('a pixel beyond its palette is found when the file is opened (%#)', ([depth, filters, interlaced]) => {
  const file = { width: 3, height: 1, type: 3, depth, filters, interlaced, table: [0, 0, 0, 9, 9, 9] };
  expect(() => new PictureFile(writePng({ ...file, pixel: (x) => [x] }))).toThrow('a pixel has entry 2');
});

test('the lowest of 16 bits is a difference, but 16 bits may match 8', () => {
  const file = (depth, red, odd = red) =>
    new PictureFile(writePng({ width: 3, height: 2, depth, pixel: (x, y) => [x + y === 3 ? odd : red, 0, 0] }));
  const [plain, changed] = [file(16, 0x4924), file(16, 0x4924, 0x4925)];
  expect([plain.looksLike(changed), plain.looksLike(file(8, 0x49))]).toEqual([false, true]);
  expect(compareAligned(plain.picture, changed.picture, {}).difference).toMatchObject({
    pixels: 1,
    box: { x: 2, y: 1 },
  });
});
