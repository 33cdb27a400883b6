import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { readPicture } from '../../../emu/node/read-picture.ts';
import { comparePictures } from '../../../emu/pictures/compare.ts';
import { decodePicture, encodePicture, formatsFor, PictureError, pictureOf } from '../../../emu/pictures/formats.ts';
import { crc32, readChunks, type Chunk } from '../../../emu/pictures/png-chunks.ts';
import { folderWith } from '../kit/helpers.ts';
import { testFrame } from './frames.ts';

const FOLDER = new URL('../../data/pictures/', import.meta.url);
const fixture = (name: string) => new Uint8Array(readFileSync(new URL(name, FOLDER)));
const SMALL = readdirSync(FOLDER).filter((name) => /^(\d+|grey)-/.test(name));
const ST = testFrame('st');

function pngOf(chunks: Chunk[]) {
  const word = (value: number) => [value >>> 24, value >> 16, value >> 8, value];
  const framed = [...chunks, { name: 'IEND', data: [] }].flatMap(({ name, data }) => {
    const body = Uint8Array.from([...Buffer.from(name, 'latin1'), ...data]);
    return [...word(data.length), ...body, ...word(crc32(body))];
  });
  return Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, ...framed]);
}

/** Our own PNG with one chunk changed, and its checksum right. */
const pngWith = (wanted: string, change: (data: Uint8Array) => Uint8Array) =>
  pngOf(
    readChunks(encodePicture(ST, 'png')).map(({ name, data }) => ({
      name,
      data: name === wanted ? change(data) : data,
    })),
  );

function patched(bytes: Uint8Array, offset: number, ...values: number[]) {
  const copy = bytes.slice();
  copy.set(values, offset);
  return copy;
}

describe.each(MODEL_IDS)('a frame of the %s', (model) => {
  const frame = testFrame(model);

  test("makes an indexed PNG with exactly the machine's palette", () => {
    const { width, height, palette, data } = decode(encodePicture(frame, 'png'), { checkCrc: true });
    expect([width, height, palette]).toEqual([320, 200, frame.palette.colours]);
    expect(Buffer.compare(data as Uint8Array, frame.pixels)).toBe(0);
  });

  test.each(formatsFor(model).filter((format) => format !== 'bin'))('comes back from %s with its indices', (format) => {
    const picture = decodePicture(encodePicture(frame, format));
    expect(comparePictures(pictureOf(frame), picture).pixels).toBe(0);
    expect(Buffer.compare(picture.indexed!.pixels, frame.pixels)).toBe(0);
  });

  test('is not mistaken for a picture file when it is raw memory', () => {
    expect(() => decodePicture(encodePicture(frame, 'bin'))).toThrow('raw video memory');
  });
});

test('only the ST can fill its own formats', () => {
  expect(formatsFor('st')).toEqual(['png', 'pi1', 'neo', 'pcx', 'bin']);
  expect(formatsFor('cga')).toEqual(['png', 'pcx', 'bin']);
  expect(() => encodePicture(testFrame('pc'), 'pi1')).toThrow("cannot show the PC machine's colours");
  expect(() => encodePicture(testFrame('cga'), 'neo')).toThrow(PictureError);
  expect(() => encodePicture(ST, 'gif' as never)).toThrow('There is no picture format "gif"');
});

describe('files that ImageMagick and netpbm wrote', () => {
  // prettier-ignore
  const COLOURS = [
    0x000000, 0xffffff, 0xff0000, 0x006d24, 0x24496d, 0x92b6db, 0xdb0092, 0x49ffb6, 0xb69200, 0x0000ff, 0xffdb49,
  ];
  const pattern = (colours: number[]) =>
    Array.from({ length: 13 * 7 }, (_, pixel) => {
      const [x, y] = [pixel % 13, Math.floor(pixel / 13)];
      return colours[(x * x + 3 * y + x * y) % colours.length];
    });

  // Each name starts with the number of colours in its pattern.
  test.each(SMALL)('%s', (name) => {
    const colours = name.startsWith('grey') ? [0, 0x555555, 0xaaaaaa, 0xffffff] : COLOURS.slice(0, parseInt(name));
    const { width, height, rgb } = decodePicture(fixture(name));
    expect([width, height, [...rgb]]).toEqual([13, 7, pattern(colours)]);
  });

  test.each(['clear-indexed.png', 'clear-keyed.png', 'clear-alpha.png'])('%s keeps its transparency', (name) => {
    const transparencies = [...decodePicture(fixture(name)).rgb].map((colour) => colour >>> 24);
    expect(transparencies).toEqual(pattern(COLOURS).map((colour) => (colour === 0xff0000 ? 0xff : 0)));
  });

  test.each(['screen-3x.png', 'screen.pi1.gz', 'screen.neo.gz'])('%s is the test frame', (name) => {
    const picture = decodePicture(name.endsWith('.gz') ? gunzipSync(fixture(name)) : fixture(name));
    expect([picture.width, picture.height, comparePictures(pictureOf(ST), picture).pixels]).toEqual([320, 200, 0]);
  });
});

test('a PI1 may have the Elite tables, flags above its colours, or stray bits between them', () => {
  const pi1 = encodePicture(ST, 'pi1');
  expect(decodePicture(Uint8Array.from([...pi1, ...Array(32).fill(1)])).rgb[0]).toBe(0x006d24);
  expect(decodePicture(patched(pi1, 2, 0xf0)).rgb[0]).toBe(0x006d24);
  const stray = pi1.map((byte, at) => (at >= 2 && at < 34 ? byte | 0x88 : byte));
  expect(comparePictures(pictureOf(ST), decodePicture(stray)).pixels).toBe(0);
});

describe('a padded file', () => {
  const padded = (bytes: Uint8Array, length: number, filler: number) =>
    patched(new Uint8Array(length).fill(filler), 0, ...bytes);
  // With black as its first colour, a PI1 starts just as a NEO does.
  const [pi1, neo] = [patched(encodePicture(ST, 'pi1'), 2, 0, 0), encodePicture(ST, 'neo')];
  const blankTop = pi1.slice().fill(0, 34, 128);

  test.for([
    ['PI1', encodePicture(ST, 'pi1'), 32_128, 0, ''],
    ['black PI1', pi1, 32_128, 0, ''],
    ['black PI1', pi1, 32_256, 0xe5, ''],
    ['black PI1', pi1, 32_768, 0, 'A.PI1'],
    ['PI1 with a blank top', blankTop, 32_128, 0x1a, ''],
    ['PI1 with a blank top', blankTop, 32_128, 0, 'a.pi1'],
    ['NEO', neo, 32_256, 0x1a, 'a.pi1'],
    ['PCX', fixture('11-8bit.pcx'), 2048, 0x1a, ''],
  ])('%s is the same picture (%#)', ([, bytes, length, filler, name]) => {
    const picture = decodePicture(padded(bytes, length, filler), undefined, name);
    expect(comparePictures(decodePicture(bytes), picture).pixels).toBe(0);
  });

  test('is not seen in a NEO that has a bare header and a plain foot, or is cut short', () => {
    const plain = patched(neo, 34, 7).fill(0, -160);
    expect(comparePictures(decodePicture(plain), decodePicture(plain.slice().fill(0, 36, 128))).pixels).toBe(0);
    expect(() => decodePicture(neo.subarray(0, 32_066))).toThrow('cut short');
  });
});

describe('refusals', () => {
  const [png, pi1, pcx] = (['png', 'pi1', 'pcx'] as const).map((format) => encodePicture(ST, format));

  test.each<[string, () => Uint8Array]>([
    ['This file is empty', () => new Uint8Array(0)],
    ['the limit is 32 MB', () => new Uint8Array(2 ** 25 + 1)],
    ['not a PNG, PI1, NEO or PCX', () => Buffer.from('GIF89a')],
    ['line endings', () => png.filter((_, at) => at !== 4)],
    ['PNG is cut short', () => png.subarray(0, -1)],
    ['fails its checksum', () => patched(png, 100, png[100] ^ 1)],
    ['too large: it is 2130706752×200', () => pngWith('IHDR', (data) => patched(data, 0, 0x7f))],
    ['its size is 320×0', () => pngWith('IHDR', (data) => patched(data, 7, 0))],
    ['colour type 3 at 16 bits', () => pngWith('IHDR', (data) => patched(data, 8, 16))],
    ['fewer pixels', () => pngWith('IHDR', (data) => patched(data, 7, 201))],
    ['more pixels', () => pngWith('IDAT', () => zlibSync(new Uint8Array(200_000)))],
    ['cannot be decompressed', () => pngWith('IDAT', (data) => patched(data, 0, 0))],
    ['unknown filter 9', () => pngWith('IDAT', () => zlibSync(new Uint8Array(321 * 200).fill(9)))],
    ['the palette has only 2 colours', () => pngWith('PLTE', (data) => data.subarray(0, 6))],
    ['it has 32033 bytes', () => pi1.subarray(0, -1)],
    ['resolution 2', () => patched(pi1, 1, 2)],
    ['compressed DEGAS', () => patched(pi1, 0, 0x80)],
    ['PCX is cut short', () => pcx.subarray(0, -1)],
    ['palette at its end is missing', () => fixture('11-8bit.pcx').subarray(0, -1)],
    ['too large: it is 65536×200', () => patched(pcx, 8, 0xff, 0xff)],
    ['7 planes of 1 bits', () => patched(pcx, 65, 7)],
    ['rows of 39 bytes', () => patched(pcx, 66, 39)],
  ])('%s', (message, make) => {
    const bytes = make();
    expect(() => decodePicture(bytes)).toThrow(PictureError);
    expect(() => decodePicture(bytes)).toThrow(message);
  });

  test.each(SMALL)('%s is refused wherever it is cut', (name) => {
    const bytes = fixture(name);
    for (let length = 0; length < bytes.length; length += 7) {
      expect(() => decodePicture(bytes.subarray(0, length))).toThrow(PictureError);
    }
  });

  test('a damaged file gives a whole picture or a PictureError', () => {
    const files = [...SMALL.map(fixture), fixture('clear-keyed.png'), fixture('clear-indexed.png'), pi1];
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(300), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.property(fc.constantFrom(...files), edits, (file, chosen) => {
      const bytes = file.slice();
      // A PNG is damaged inside its checksums, or they would catch everything.
      const chunks = bytes[0] === 0x89 ? readChunks(bytes) : undefined;
      for (const [chunk, at, value] of chosen) {
        const data = chunks?.[chunk % chunks.length].data ?? bytes;
        data[at % data.length] = value;
      }
      try {
        const { width, height, rgb } = decodePicture(chunks ? pngOf(chunks) : bytes);
        return rgb.length === width * height;
      } catch (error) {
        if (error instanceof PictureError) return true;
        throw error;
      }
    });
    fc.assert(property, { seed: 1991, numRuns: 600 });
  });
});

test("Node's zlib reads the same pictures, and leaves the same refusals", () => {
  for (const name of SMALL)
    expect(readPicture(fileURLToPath(new URL(name, FOLDER))).rgb).toEqual(decodePicture(fixture(name)).rgb);
  const holding = (length: number) => pngWith('IDAT', () => zlibSync(new Uint8Array(length)));
  const path = folderWith({ short: holding(64_199), long: holding(200_000) });
  expect(() => readPicture(path('short'))).toThrow('fewer pixels');
  expect(() => readPicture(path('long'))).toThrow('more pixels');
});
