import { encode } from 'fast-png';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as m from '../../../src/library/machine.ts';

const SEEDED = { seed: 11, numRuns: 60 };
const painted = (draw: (surface: m.Surface) => void, width = 24, height = 24) => {
  const surface = new m.Surface(width, height);
  draw(surface);
  return [...surface.pixels.keys()]
    .filter((at) => surface.pixels[at] !== m.TRANSPARENT)
    .map((at) => [at % width, Math.floor(at / width)]);
};
const rowsOf = ({ width, pixels }: m.Sprite) =>
  [...pixels]
    .map((pixel) => (pixel === m.TRANSPARENT ? '.' : pixel))
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))!
    .join(' ');
const drawn = (size: number, draw: (surface: m.Surface) => void) => {
  const surface = new m.Surface(size, size);
  draw(surface);
  return rowsOf(surface);
};

describe('fractional coordinates', () => {
  test('a rectangle half a line down stays in its column', () => {
    expect(painted((surface) => surface.fill(m.rect(10, 10.5, 2, 2), 3), 320, 200)).toEqual([
      [10, 10],
      [11, 10],
      [10, 11],
      [11, 11],
    ]);
  });

  const DRAWINGS: Record<string, (surface: m.Surface, x: number, y: number) => void> = {
    plot: (surface, x, y) => surface.plot(x, y, 1),
    fill: (surface, x, y) => surface.fill(m.rect(x, y, 5, 4), m.dither(1, m.TRANSPARENT)),
    outline: (surface, x, y) => surface.outline(m.rect(x, y, 5, 4), 1),
    line: (surface, x, y) => surface.line(x, y, x + 7, y + 3, 1),
    blit: (surface, x, y) => surface.blit(m.parseSprite('#. ##', { '#': 1 }), x, y),
    text: (surface, x, y) => surface.text(m.FONTS.narrow, 'Hi', x, y, 1),
    clipped: (surface, x, y) => surface.clipped(m.rect(x, y, 3, 3), () => surface.clear(1)),
    grab: (surface, x, y) => (surface.plot(9, 9, 1), surface.blit(surface.grab(m.rect(x, y, 12, 12)), 0, 0)),
    circle: (surface, x, y) => surface.circle({ x, y }, 4, 1),
    polygon: (surface, x, y) =>
      surface.fillPolygon(
        [
          { x, y },
          { x: x + 6, y },
          { x, y: y + 5 },
        ],
        1,
      ),
  };
  test.each(Object.entries(DRAWINGS))('%s rounds them down', (_, draw) => {
    const place = fc.integer({ min: -16, max: 100 }).map((quarters) => quarters / 4);
    fc.assert(
      fc.property(place, place, (x, y) => {
        expect(painted((surface) => draw(surface, x, y))).toEqual(
          painted((surface) => draw(surface, Math.floor(x), Math.floor(y))),
        );
      }),
      SEEDED,
    );
  });

  test('what release 1 drew in the right place keeps its pixels', () => {
    expect(drawn(4, (surface) => surface.fill(m.rect(0.5, 0, 2.25, 2.25), 1))).toBe('11.. 11.. 11.. ....');
    expect(drawn(4, (surface) => surface.line(0, 0, 3.4, 1.9, 1))).toBe('1... .11. ...1 ....');
  });
});

test('circles', () => {
  expect(drawn(7, (surface) => surface.circle({ x: 3, y: 3 }, 3, 1))).toBe(
    '..111.. .1...1. 1.....1 1.....1 1.....1 .1...1. ..111..',
  );
  expect(drawn(5, (surface) => surface.fillCircle({ x: 2, y: 2 }, 2, 1))).toBe('.111. 11111 11111 11111 .111.');
  expect(drawn(3, (surface) => surface.circle({ x: 1, y: 1 }, 0, 1))).toBe('... .1. ...');
  expect(drawn(2, (surface) => surface.fillCircle({ x: 0, y: 0 }, 1e9, 1))).toBe('11 11');
});

test('polygons, hollow ones included', () => {
  const corners = [
    [0, 0],
    [2, 2],
    [4, 0],
    [4, 4],
    [0, 4],
  ].map(([x, y]) => ({ x, y }));
  expect(drawn(5, (surface) => surface.fillPolygon(corners, 1))).toBe('1...1 11.11 11111 11111 11111');
  expect(drawn(5, (surface) => surface.polygon(corners, 1))).toBe('1...1 11.11 1.1.1 1...1 11111');
});

test('flipping and cropping', () => {
  const sprite = m.parseSprite('12. 345', { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5 });
  const made = [m.flipped(sprite), m.flipped(sprite, 'down'), m.cropped(sprite, m.rect(1, 1, 3, 2))];
  expect(made.map(rowsOf)).toEqual(['.21 543', '345 12.', '45. ...']);
});

test.each([
  [4, 'Colour 4 does not exist: this screen has colours 0 to 3.'],
  ['red', '"red" is not a colour'],
  [undefined, 'undefined is not a colour'],
])('the colour %j is a clear error on CGA', (ink, message) => {
  const screen = new m.Surface(8, 8, 4);
  expect(() => screen.clear(ink as never)).toThrow(message);
  expect(() => screen.plot(1, 1, ink as never)).toThrow(message);
});

test('a colour does not wrap round in a sprite', () => {
  expect(() => m.parseSprite('#', { '#': 256 })).toThrow('256 is not a colour');
  expect(() => m.dither(0, -1)).toThrow('-1 is not a colour');
});

describe('sprites from files', () => {
  const png = (palette: number[][], data = [0, 1, 2, 1]) =>
    encode({ width: 2, height: 2, data: Uint8Array.from(data), depth: 8, channels: 1, palette });
  const PAINTED = png([
    [9, 9, 9, 0],
    [255, 85, 255, 255],
    [85, 255, 255, 255],
  ]);

  test("keep a PNG's indices and its transparency, or take a palette's", () => {
    expect(rowsOf(m.spriteFromPng(PAINTED))).toBe('.1 21');
    expect(rowsOf(m.spriteFromPng(PAINTED, { palette: m.cgaPalette(4, 0x30), transparent: 2 }))).toBe('.2 .2');
  });

  test.each([224, 238, 252, 255])("know the ST's brightest level as %i", (level) => {
    expect(
      m.paletteFromPicture(
        png([
          [0, 0, 0],
          [level, 0, level],
          [0, 0, 0],
        ]),
      ),
    ).toMatchObject({ words: expect.arrayContaining([0x707]) });
  });

  test('come from a PI1, with its palette', () => {
    const machine = new m.Machine();
    machine.setPalette(m.stPalette(Array.from({ length: 16 }, (_, index) => (index * 0x123) & 0x777)));
    machine.run(() => ({ draw: (screen) => screen.fillCircle({ x: 50, y: 50 }, 30, 9) }));
    const bytes = m.encodePicture(machine.frame(), 'pi1');
    expect({ pixels: m.spriteFromPi1(bytes).pixels.join(), palette: m.paletteFromPicture(bytes) }).toEqual({
      pixels: machine.frame().pixels.join(),
      palette: machine.palette,
    });
  });

  test.each([
    [
      () => m.spriteFromPng(PAINTED, { palette: m.cgaPalette(4, 0) }),
      'The pixel at 1,0 is #ff55ff, which this cga palette lacks.',
    ],
    [() => m.paletteFromPicture(PAINTED, 'st'), 'Colour 1 is #ff55ff, which the st cannot show.'],
    [() => m.spriteFromPng(png(Array(20).fill([0, 0, 0]), [0, 0, 0, 17])), 'The pixel at 1,1 has index 17'],
    [() => m.spriteFromPng(png([[0, 0, 0, 128]], [0, 0, 0, 0])), 'partly transparent'],
    [
      () => m.spriteFromPng(encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3), channels: 3 })),
      'Save it as an indexed PNG',
    ],
    [() => m.spriteFromPi1(PAINTED), 'not a PI1'],
  ])('refuse what the machine cannot show: %#', (load, message) => expect(load).toThrow(message));
});

test("a new program ends the last one's timers and fade, and keeps its own", () => {
  const machine = new m.Machine();
  const rung: string[] = [];
  const program = (name: string) => () => (machine.after(1, () => rung.push(name)), { draw() {} });
  machine.run(program('first'));
  machine.brightness = 0.2;
  machine.run(program('second'));
  machine.advance(100);
  expect([rung, machine.brightness]).toEqual([['second'], 1]);
});
