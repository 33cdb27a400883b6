import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { encodePicture } from '../../../src/library/kit.ts';
import { testFrame, withPixels } from '../pictures/frames.ts';
import { folderWith, lowrez } from './helpers.ts';

const data = (name: string) => fileURLToPath(new URL(`../../data/emulators/${name}`, import.meta.url));
const SAME = { status: 0, output: expect.stringContaining('The pictures are the same.') };

test("Hatari's screenshot is refused for its size with a suggestion, which works", async () => {
  const files = [data('pyramid.pi1'), data('hatari-default.png')];
  expect(await lowrez('diff', ...files)).toEqual({ status: 2, output: expect.stringContaining('With --as st') });
  expect(await lowrez('diff', ...files, '--as', 'ST')).toEqual(SAME);
  const { status, output } = await lowrez('diff', files[0], data('hatari-tv.png'), '--as', 'st');
  expect([status, output]).toEqual([2, expect.stringMatching(/hatari-tv\.png: .*--monitor rgb/)]);
});

test('--as reads a PCX against a PNG, and --ignore counts in its pixels', async () => {
  const frame = testFrame('cga');
  const path = folderWith({
    'a.pcx': encodePicture(frame, 'pcx'),
    'b.png': encodePicture(withPixels(frame, [7, 9, 3]), 'png'),
  });
  const words = ['diff', path('a.pcx'), path('b.png'), '--as', 'cga'];
  expect((await lowrez(...words)).output).toContain('1 pixel differs, at (7, 9)');
  expect(await lowrez(...words, '--ignore', '7,9,1,1')).toEqual(SAME);
});

test('--crop may be given for each picture, in either spelling, but not three times', async () => {
  const files = [data('hatari-no-borders.png'), data('hatari-default.png')];
  const words = ['diff', ...files, '--crop', '0, 0, 640, 400', '--crop', '640x400+96+58'];
  expect(await lowrez(...words)).toEqual(SAME);
  expect((await lowrez(...words, '--crop', '0,0,1,1')).output).toContain('once for each');
});
