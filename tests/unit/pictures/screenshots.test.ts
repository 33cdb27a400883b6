import { describe, expect, test } from 'vitest';
import { alignPictures, readScreenshot, suggestAs } from '../../../emu/pictures/align.ts';
import { indexedPicture } from '../../../emu/pictures/picture.ts';
import { rect } from '../../../emu/video/geometry.ts';
import {
  bordered,
  card,
  CARD_WORDS,
  cardAsPi1,
  differences,
  drawn,
  FLOOR,
  painted,
  PC,
  pyramid,
  stColour,
  STE_WORDS,
  stretched,
  taken,
  type Rounding,
} from './screenshots.ts';

const [ST, AS_PC, CGA] = [{ as: 'st' }, { as: 'pc' }, { as: 'cga' }] as const;
const SAME = [0];
const onePixelAt = (x: number, y: number) => [1, x, y, 1, 1];
const stCard = card(CARD_WORDS.map((word) => stColour(word)));
const pcCard = card(PC);
const blank = drawn(320, 200, () => 0);
const hatari = taken('hatari-card');

describe('screenshots that Hatari took', () => {
  test.each(['default', 'no-borders', 'no-status-bar', 'bare'])('%s is the PI1 that it shows', (name) => {
    expect(differences(pyramid(), taken(`hatari-${name}`), ST)).toEqual(SAME);
  });

  test.each(['card', '60hz', 'small', 'narrow', 'narrow-no-status-bar'])('%s shows one changed pixel', (name) => {
    expect(differences(painted(stCard, 0, 319, 199), taken(`hatari-${name}`), ST)).toEqual(onePixelAt(319, 199));
  });

  test('rasters give hundreds of colours, and stripes in the border', () => {
    const word = (number: number) => parseInt((number % 512).toString(8), 16);
    const screen = drawn(320, 200, (x, y) => stColour(word(5 * y + 32 * ((x + 3 * y) % 16))));
    expect(new Set(screen.rgb).size).toBeGreaterThan(256);
    expect(differences(painted(screen, 0xffffff, 0, 7), taken('hatari-rasters'), ST)).toEqual(onePixelAt(0, 7));
  });

  test('a screen of the same colour as its border is placed by the size alone', () => {
    const corner = taken('hatari-corner');
    const dot = (x: number, y: number) => painted(blank, 0xffffff, x, y);
    expect(differences(dot(319, 199), corner, ST)).toEqual(SAME);
    expect(differences(blank, corner, ST)).toEqual(onePixelAt(319, 199));
    expect(differences(dot(318, 199), corner, ST)).toEqual([2, 318, 199, 2, 1]);
    const moved = painted(painted(corner, 0, 734, 456, 2, 2), 0xeeeeee, 734, 454, 2, 2);
    expect(differences(corner, moved, ST)).toEqual([2, 319, 198, 1, 2]);
  });

  test('the border, its drive light and the status bar are not compared', () => {
    const other = painted(painted(hatari, 0xee0000, 0, 0, 832, 58), 0x123456, 0, 552, 832, 30);
    expect(differences(hatari, painted(other, 0x00e000, 800, 5, 16, 11), ST)).toEqual(SAME);
  });

  test('a drawing in the border is refused, and the crop that is offered works', () => {
    const overscan = painted(hatari, 0xee0000, 200, 470, 100, 60);
    expect(() => differences(hatari, overscan, ST)).toThrow(/drawn in the border.*--crop 96,58,640,400/);
    expect(differences(stCard, overscan, { ...ST, crop: rect(96, 58, 640, 400) })).toEqual(SAME);
  });

  test("an STE's fourth bit counts", () => {
    const ste = taken('hatari-ste');
    expect(differences(cardAsPi1(STE_WORDS), ste, ST)).toEqual(SAME);
    expect(differences(cardAsPi1(STE_WORDS.with(1, 0x700)), ste, ST)[0]).toBe(4000);
    expect(differences(hatari, painted(hatari, 0xff0000, 98, 58, 2, 2), ST)).toEqual(onePixelAt(1, 0));
    const corner = taken('hatari-corner');
    expect(differences(corner, painted(corner, 0xffffff, 734, 456, 2, 2), ST)).toEqual(onePixelAt(319, 199));
  });

  test("an ST shows a file without an STE's bits", () => {
    expect(differences(cardAsPi1(CARD_WORDS.map((word) => word | 0x888)), hatari, ST)).toEqual(SAME);
  });

  test('scan lines are refused with the setting', () => {
    expect(() => differences(stCard, taken('hatari-tv'), ST)).toThrow(/scan lines.*--monitor rgb/);
  });
});

describe('screenshots that DOSBox took', () => {
  test.each(['tandy', 'tandy-window', 'x3-window', 'vga13', 'vga13-window'])('%s shows one changed pixel', (name) => {
    expect(differences(painted(pcCard, 0, 5, 198), taken(`dosbox-${name}`), AS_PC)).toEqual(onePixelAt(5, 198));
  });

  test.each([
    ['cga', [1, 2, 4, 6]],
    ['cga-window', [1, 2, 4, 6]],
    ['vga4-window', [0, 11, 13, 15]],
  ])('%s is the CGA screen', (name, colours) => {
    expect(differences(card(colours.map((colour) => PC[colour])), taken(`dosbox-${name}`), CGA)).toEqual(SAME);
  });

  test.each(['hq2x', 'advmame2x', 'scan2x', 'overlay'])('%s is refused with the setting', (name) => {
    const shot = taken(`dosbox-${name}-window`);
    expect(() => differences(shot, shot, AS_PC)).toThrow(/scaler=none and output=surface/);
  });
});

describe('colours', () => {
  test.each([
    ['Hatari', (level: number) => 34 * level],
    ['Steem', (level: number) => 32 * level],
    ["Steem's full spectrum", (level: number) => 36 * level],
    ['MAME', (level: number) => (level << 5) | (level << 2) | (level >> 1)],
  ])("as %s widens them are the ST's, and a level's step is a change", (_, widen) => {
    const shot = card(CARD_WORDS.map((word) => stColour(word, widen)));
    expect(differences(stCard, painted(shot, stColour(0x013, widen), 0, 0), ST)).toEqual(onePixelAt(0, 0));
  });

  test('a colour that is out by one is refused, with its place and its file', () => {
    const off = painted(stCard, 0xfffffe, 4, 0);
    expect(() => differences(stCard, off, ST)).toThrow(/#fffffe at \(4, 0\).*--ignore 4,0,1,1/);
    expect(() => differences(off, stCard, ST)).toThrow(expect.objectContaining({ side: 'expected' }));
    expect(() => differences(stCard, off, ST)).toThrow(expect.objectContaining({ side: 'actual' }));
    expect(differences(stCard, off, { ...ST, ignore: [rect(4, 0, 1, 1)] })).toEqual(SAME);
  });

  test("255 is an ST's white, unless one emulator seems to have taken both", () => {
    const dot = (colour: number) => painted(blank, colour, 9, 9);
    const ours = indexedPicture(blank, Uint8Array.from(dot(1).rgb), [0, 0xffffff]);
    expect(differences(ours, dot(0xeeeeee), ST)).toEqual(SAME);
    expect(differences(dot(0xffffff), dot(0xeeeeee), ST)).toEqual(onePixelAt(9, 9));
    expect(differences(ours, painted(dot(0xffffff), 0x111111, 1, 1), ST)).toEqual(onePixelAt(1, 1));
  });

  test('six-bit levels and dark yellow are read, but not two kinds in one picture', () => {
    expect(differences(pcCard, card(PC.map((colour) => colour & 0xfcfcfc)), AS_PC)).toEqual(SAME);
    expect(differences(pcCard, card(PC.with(6, 0xaaaa00)), AS_PC)).toEqual(SAME);
    expect(() => differences(pcCard, painted(pcCard, 0xaaaa00, 6, 0), AS_PC)).toThrow('#aaaa00 at (6, 0)');
    expect(() => differences(pcCard, painted(pcCard, 0x0000a8, 1, 0), AS_PC)).toThrow('#0000a8 at (1, 0)');
  });

  test("VGA's 64 levels are read, and each counts", () => {
    const vga = (widen: (level: number) => number) => drawn(320, 200, (x) => widen(x % 64) << 8);
    const [shifted, spread] = [vga((level) => level << 2), vga((level) => (level << 2) | (level >> 4))];
    expect(differences(spread, painted(shifted, 0x00f800, 63, 1), { as: 'vga' })).toEqual(onePixelAt(63, 1));
    expect(() => differences(spread, spread, AS_PC)).toThrow('try --as vga');
  });

  test('the wrong machine and transparency are refused', () => {
    expect(() => differences(stCard, stCard, AS_PC)).toThrow('try --as st');
    expect(() => readScreenshot(taken('hatari-default'), AS_PC)).toThrow('try --as st');
    expect(() => differences(pcCard, pcCard, CGA)).toThrow('use --as pc');
    expect(() => differences(pcCard, painted(pcCard, 0x80000000, 3, 2), AS_PC)).toThrow('(3, 2) is transparent');
    expect(() => readScreenshot(pcCard, { as: 'amiga' as 'st' })).toThrow('is not a machine');
  });
});

describe('sizes', () => {
  const changed = painted(pcCard, 0, 200, 101);
  const CENTRE: Rounding = (at, from, to) => Math.floor(((at + 0.5) * from) / to);
  const ROUNDINGS: Record<string, Rounding> = {
    FLOOR,
    CENTRE,
    nearest: (at, from, to) => Math.min(from - 1, Math.round((at * from) / to)),
    last: (at, from, to) => Math.ceil(((at + 1) * from) / to) - 1,
    'fixed point': (at, from, to) => (at * Math.floor((from << 16) / to)) >> 16,
    'floating point': (at, from, to) => Math.floor(Math.fround(at / Math.fround(to / from))),
    corners: (at, from, to) => Math.round((at * (from - 1)) / (to - 1)),
  };

  test.each(['640x400', '640x200', '1600x1200'])('%s', (size) => {
    const [width, height] = size.split('x').map(Number);
    expect(differences(pcCard, stretched(changed, width, height), AS_PC)).toEqual(onePixelAt(200, 101));
  });

  test.each(Object.keys(ROUNDINGS))('320x240, 640x480 and 800x600, rounded by %s', (name) => {
    for (const [width, height] of [
      [320, 240],
      [640, 480],
      [800, 600],
    ]) {
      const shot = stretched(changed, width, height, ROUNDINGS[name]);
      expect(differences(pcCard, shot, AS_PC)).toEqual(onePixelAt(200, 101));
    }
  });

  test('a shape corrected and then doubled, and an upright screen', () => {
    expect(differences(pcCard, stretched(stretched(pcCard, 320, 240), 640, 480), AS_PC)).toEqual(SAME);
    const upright = drawn(200, 320, (x, y) => PC[(x + y) % 16]);
    expect(differences(upright, stretched(upright, 400, 640), AS_PC)).toEqual(SAME);
    expect(() => differences(upright, pcCard, AS_PC)).toThrow('upright');
  });

  test('a stretch that could be of either of two screens passes as neither', () => {
    const dot = (y: number) => painted(blank, 0xffffff, 9, y);
    const shot = painted(stretched(blank, 320, 240), 0xffffff, 9, 2);
    for (const y of [1, 2]) expect(() => differences(dot(y), shot, AS_PC)).toThrow(/too little detail.*aspect=false/);
    expect(differences(blank, shot, AS_PC)[0]).toBe(1);
    expect(differences(shot, shot, AS_PC)).toEqual(SAME);
    expect(differences(dot(199), stretched(dot(199), 640, 480), AS_PC)).toEqual(SAME);
  });

  test('a stray pixel within a pixel of the machine is refused, unless it is ignored', () => {
    const stray = painted(hatari, 0xeeeeee, 97 + 2 * 16, 59 + 2 * 16);
    expect(() => differences(hatari, stray, ST)).toThrow(/\(129, 91\) in the file.*--ignore 16,16,1,1/);
    expect(differences(hatari, stray, { ...ST, ignore: [rect(16, 16, 1, 1)] })).toEqual(SAME);
    const empty = stretched(blank, 640, 400);
    expect(() => differences(empty, painted(empty, 0xffffff, 321, 201), AS_PC)).toThrow('finer');
    expect(() => readScreenshot(stretched(blank, 256, 224), AS_PC)).toThrow('cannot hold a screen');
  });
});

describe('borders of other emulators', () => {
  const doubled = stretched(pcCard, 640, 400);

  test('a screen that reaches its edges is found anywhere, whatever the border', () => {
    const shots = [
      bordered(pcCard, PC[8], 640, 400, 0, 0),
      bordered(pcCard, 0x123456, 1024, 768, 33, 7),
      bordered(doubled, 0, 640, 480, 0, 40),
      bordered(stretched(pcCard, 640, 200), PC[1], 752, 246, 40, 21),
      painted(bordered(doubled, PC[4], 768, 560, 64, 60), 0xc0c0c0, 0, 540, 768, 20),
    ];
    for (const shot of shots) expect(differences(pcCard, shot, AS_PC)).toEqual(SAME);
  });

  test('one that does not is taken to be in the middle, and a shift by one pixel shows', () => {
    const box = (x: number) => painted(blank, 0xffffff, x, 50, 160, 100);
    const shot = (x: number) => bordered(stretched(box(x), 640, 400), 0, 704, 480, 32, 40);
    expect(differences(box(80), shot(80), AS_PC)).toEqual(SAME);
    expect(differences(box(80), shot(81), AS_PC)).toEqual([200, 80, 50, 161, 100]);
    expect(differences(shot(80), shot(81), AS_PC)).toEqual([200, 80, 50, 161, 100]);
    expect(alignPictures(shot(80), shot(81), AS_PC).note).toContain('--crop');
  });

  test('off the middle, it is compared only with a picture of its own size', () => {
    const screen = painted(pcCard, 0, 0, 190, 320, 10);
    const shot = (picture = screen) => bordered(picture, 0, 384, 270, 32, 10);
    expect(() => differences(screen, shot(), AS_PC)).toThrow(/in doubt.*--crop 32,10,320,200/);
    expect(differences(shot(), shot(painted(screen, 0, 1, 0)), AS_PC)).toEqual(onePixelAt(1, 0));
  });
});

describe('--crop and --ignore', () => {
  const noise = (width: number, height: number) => drawn(width, height, (x, y) => (x * 7919 + y * 104_729) & 0xffffff);

  test('any size is cropped, and counts from the corner of the crop', () => {
    const [first, crop] = [noise(256, 240), rect(0, 8, 256, 224)];
    const second = painted(painted(first, 1, 5, 3), 1, 20, 30);
    expect(differences(first, second, { crop })).toEqual(onePixelAt(20, 22));
    expect(differences(first, second, { crop, ignore: [rect(20, 22, 1, 1)] })).toEqual(SAME);
    expect(() => differences(first, second, { crop: rect(1, 8, 256, 224) })).toThrow('reaches beyond');
    expect(() => differences(first, second, { crop: rect(0, 0, 0, 9) })).toThrow('cannot be empty');
  });

  test('a bare screen is taken whole, and each picture may have its own crop', () => {
    const [full, crop] = [taken('hatari-default'), rect(96, 58, 640, 400)];
    expect(differences(taken('hatari-bare'), full, { crop })).toEqual(SAME);
    expect(() => differences(taken('hatari-no-borders'), full, { crop })).toThrow('reaches beyond');
    expect(differences(taken('hatari-no-borders'), full, { crop: [rect(0, 0, 640, 400), crop] })).toEqual(SAME);
  });

  test('an enlargement is ignored in 320×200, whatever it holds', () => {
    const clean = stretched(pcCard, 640, 400);
    const ignore = [rect(100, 50, 1, 1)];
    for (const first of [clean, painted(clean, 7, 1, 1), noise(640, 400)]) {
      expect(differences(first, painted(first, 9, 200, 100, 2, 2), { ignore })).toEqual(SAME);
      expect(differences(first, painted(first, 9, 100, 50), { ignore })[0]).toBe(1);
      expect(differences(first, painted(first, 9, 100, 50), { ignore, crop: rect(0, 0, 640, 400) })).toEqual(SAME);
    }
    expect(alignPictures(noise(640, 400), noise(640, 400), { ignore }).note).toContain('--crop 0,0,640,400');
    expect(alignPictures(clean, clean, { ignore: [rect(400, 0, 9, 9)] }).note).toContain('off the screen');
  });
});

test('--as is suggested where it explains a mismatch, and only there', () => {
  expect(suggestAs(pyramid(), taken('hatari-bare'))).toContain('--as st, they are the same');
  expect(suggestAs(painted(stCard, 0, 1, 1), hatari)).toContain('--as st, 1 pixel differs');
  expect(suggestAs(pcCard, taken('dosbox-vga13'))).toContain('--as pc, they are the same');
  expect(suggestAs(taken('dosbox-cga'), taken('dosbox-cga-window'))).toContain('--as cga, they are the same');
  expect(suggestAs(stCard, painted(stCard, 0, 1, 1))).toBeUndefined();
  expect(suggestAs(stCard, taken('hatari-tv'))).toBeUndefined();
  expect(suggestAs(stCard, hatari, { crop: rect(0, 0, 9999, 1) })).toBeUndefined();
});
