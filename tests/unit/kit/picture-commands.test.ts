import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { encodePicture, film, pictureOf, readPicture } from '../../../src/library/kit.ts';
import { resized } from '../../../emu/pictures/scale.ts';
import { sampleRecord } from '../samples.ts';
import { folderWith, lastFrame, lowrez, playbackOf, SQUARE } from './helpers.ts';

describe('lowrez diff', () => {
  function pictures() {
    const frame = lastFrame('game xvn\ndeal 1\nsettle', 'st');
    const changed = { ...frame, pixels: frame.pixels.map((entry, at) => (at === 190 * 320 + 7 ? entry ^ 1 : entry)) };
    const files = ['png', 'pi1', 'neo', 'pcx'].map((format) => [`a.${format}`, encodePicture(frame, format)]);
    const png = encodePicture(changed, 'png');
    return folderWith({ ...Object.fromEntries(files), 'b.png': png, 'cut.png': png.subarray(0, 500) });
  }

  test('every format of one screen is the same, and one pixel is a difference', async () => {
    const path = pictures();
    for (const other of ['a.pi1', 'a.neo', 'a.pcx']) {
      const same = await lowrez('diff', path('a.png'), path(other), '--json');
      expect([same.status, JSON.parse(same.output)]).toMatchObject([0, { pixels: 0, box: null }]);
      const { status, output } = await lowrez('diff', path(other), path('b.png'), '--json', '--out', path('d/d.png'));
      expect([status, JSON.parse(output)]).toMatchObject([
        1,
        { pixels: 1, box: { x: 7, y: 190, width: 1, height: 1 } },
      ]);
    }
    expect(readPicture(path('d/d.png')).rgb[190 * 320 + 7]).toBe(0xff40ff);
  });

  test.for([
    [0, '--ignore 0,0,1,1 7,190,1,1'],
    [0, '--ignore 7,190,1,1 --ignore 0,0,1,1'],
    [1, '--ignore 8,190,99,99'],
    [2, '--ignore 7,190,1'],
    [2, '--ignore 7,190,0,1'],
  ])('gives %i with %s', async ([status, words]) => {
    const path = pictures();
    expect((await lowrez('diff', path('a.png'), path('b.png'), ...words.split(' '))).status).toBe(status);
  });

  test('--ignore before the pictures is told where it belongs', async () => {
    const { status, output } = await lowrez('diff', '--ignore', '0,0,1,1', import.meta.dirname, 'other');
    expect([status, output]).toEqual([2, expect.stringContaining('name the pictures or folders first')]);
  });

  test('bad input names its file', async () => {
    const path = pictures();
    for (const [words, message] of [
      [[path('cut.png')], 'cut.png: This PNG is cut short.'],
      [[path('none.png')], 'none.png: there is no such file'],
      [[path()], 'it is a folder'],
      [[path('b.png'), '--out', path('b.png')], 'b.png: that is one of the pictures'],
    ])
      expect(await lowrez('diff', path('a.png'), ...words)).toEqual({
        status: 2,
        output: expect.stringContaining(message),
      });
  });
});

/** Each picture of a GIF as a viewer would show it. */
function picturesIn(gif: Uint8Array) {
  const reader = new GifReader(gif);
  const rgba = new Uint8Array(reader.width * reader.height * 4);
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, rgba);
    const rgb = new Uint32Array(rgba.length / 4).map(
      (_, at) => (rgba[4 * at] << 16) | (rgba[4 * at + 1] << 8) | rgba[4 * at + 2],
    );
    return { key: keyOf(rgb), delay: reader.frameInfo(index).delay };
  });
}

const keyOf = (rgb: Uint32Array) => createHash('sha1').update(rgb).digest('hex');

describe('GIFs', () => {
  test('every picture is exactly one that the machine showed, through a fade and a change of machine', () => {
    const text = 'settle\nwait 10\nkey F4\nwait 10\nkey F4\nwait 20';
    const [watched, filmed] = [playbackOf(text), playbackOf(text)];
    const shown = Array.from(watched.pauses(), () => keyOf(pictureOf(watched.machine.frame()).rgb));
    const pictures = picturesIn(film(filmed.machine, filmed.pauses()).gif);
    expect(pictures.length).toBeGreaterThan(20);
    expect(pictures.filter(({ key, delay }) => !shown.includes(key) || delay < 4)).toEqual([]);
    expect(pictures.at(-1).key).toBe(shown.at(-1));
    expect(pictures.reduce((sum, { delay }) => sum + delay, 0)).toBe(Math.round(100 * (filmed.machine.seconds + 2)));
  });

  test('a script of any program, enlarged, with long waits cut short', async () => {
    const path = folderWith({
      'square.mjs': SQUARE,
      'a.script': 'program ./square.mjs\nwait 25\nkey a\nwait 9999\nkey a',
    });
    const { output } = await lowrez('gif', path('a.script'), '--out', path('a.gif'), '--scale', '3', '--json');
    const gif = readFileSync(path('a.gif'));
    expect(JSON.parse(output)).toEqual({ frames: 3, seconds: 5.5, bytes: gif.length });
    expect(picturesIn(gif).map(({ delay }) => delay)).toEqual([50, 300, 200]);
    expect(new GifReader(gif).frameInfo(1)).toMatchObject({ x: 30, y: 60, width: 27, height: 24 });
  });

  test('a record ends on the screen that playing it gives', async () => {
    const path = folderWith({ 'game.txt': 'game: pyramid\ndeal: 1\nmoves: AS-QH stock' });
    expect((await lowrez('gif', path('game.txt'), '--machine', 'cga', '--out', path('a.gif'))).status).toBe(0);
    const end = pictureOf(lastFrame('game pyramid\ndeal 1\nclick AS\nclick QH\nclick stock\nleave\nsettle', 'cga'));
    expect(picturesIn(readFileSync(path('a.gif'))).at(-1).key).toBe(
      keyOf(resized(end, { width: 640, height: 400 }).rgb),
    );
    expect((await lowrez('gif', path('game.txt'), '--out', path('a.png'))).status).toBe(2);
  });

  test('a win is filmed with its finale, in the colours of that', async () => {
    const setting = `${sampleRecord('solitree-won').trim().replace(/\S+$/, '')}\nmotion reduced\nclick JD\nleave\nwait 9`;
    const path = folderWith({ 'a.script': `${setting}\nsettle` });
    await lowrez('gif', path('a.script'), '--machine', 'st', '--scale', '1', '--out', path('a.gif'));
    const [finale, end] = [setting, `${setting}\nsettle`].map((script) => lastFrame(script, 'st'));
    expect(finale.palette).not.toEqual(end.palette);
    const keys = picturesIn(readFileSync(path('a.gif'))).map(({ key }) => key);
    expect(keys.slice(-2)).toEqual([finale, end].map((frame) => keyOf(pictureOf(frame).rgb)));
  });
});
