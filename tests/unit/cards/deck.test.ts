import { describe, expect, test } from 'vitest';
import { rect } from '../../../emu/video/geometry.ts';
import { TRANSPARENT, upsideDown, type Sprite } from '../../../emu/video/sprite.ts';
import { Surface } from '../../../emu/video/surface.ts';
import { cardCode, makeCard, rankOf, suitOf } from '../../../src/cards/card.ts';
import { CARD_SIZES, deckOf } from '../../../src/cards/screen/deck.ts';
import { pipMark } from '../../../src/cards/screen/marks.ts';
import { PAINTS } from '../../../src/ui/paints.ts';
import { BACK_NAMES, CARD_BACKS } from '../../../src/cards/backs.ts';

const CARDS = Array.from({ length: 52 }, (_, card) => card);
const COURTS = CARDS.slice(40);
const SUITS = [0, 1, 2, 3];
const SIZES = ['small', 'compact', 'medium', 'slim', 'large', 'huge'] as const;
const PLAIN = { back: 'lattice', fourColourSuits: false } as const;

function crop(sprite: Sprite, x: number, y: number, width: number, height: number) {
  const surface = new Surface(sprite.width, sprite.height);
  surface.blit(sprite, 0, 0);
  return surface.grab(rect(x, y, width, height));
}

const difference = (first: boolean[], second: boolean[]) => first.filter((bit, index) => bit !== second[index]).length;

/** The fewest pixels by which any two of the shapes differ. */
const closest = (shapes: boolean[][]) =>
  Math.min(...shapes.flatMap((shape, index) => shapes.slice(0, index).map((other) => difference(shape, other))));

test('the cards have the sizes that the layouts count on', () => {
  expect(CARD_SIZES).toEqual({
    small: { width: 20, height: 28 },
    compact: { width: 24, height: 34 },
    medium: { width: 28, height: 36 },
    slim: { width: 28, height: 42 },
    large: { width: 30, height: 42 },
    huge: { width: 38, height: 46 },
  });
});

test('the names of the backs fit a menu', () => {
  for (const name of Object.values(BACK_NAMES).flatMap((phrase) => [phrase.en, phrase.fr])) {
    expect(name).toMatch(/^.{1,12}$/);
  }
});

describe.each(Object.entries(PAINTS))('on the %s', (_, paints) => {
  const deck = deckOf(paints, PLAIN);
  const colourful = deckOf(paints, { ...PLAIN, fourColourSuits: true });
  const monochrome = (sprite: Sprite) => [...sprite.pixels].map((pixel) => pixel !== paints.white);

  /** The places where a pip stands whole, with nothing else inside its bounds. */
  function findPips(face: Sprite, pip: Sprite) {
    const wanted = [...pip.pixels].map((pixel) => pixel !== TRANSPARENT);
    const places = [];
    for (let y = 1; y + pip.height < face.height; y++) {
      for (let x = 1; x + pip.width < face.width; x++) {
        const whole = wanted.every(
          (inked, index) =>
            inked ===
            (face.pixels[(y + Math.floor(index / pip.width)) * face.width + x + (index % pip.width)] !== paints.white),
        );
        if (whole) places.push({ x, y });
      }
    }
    return places;
  }

  describe.each(SIZES)('%s cards', (size) => {
    const { width, height } = CARD_SIZES[size];
    const backs = CARD_BACKS.map((back) => deckOf(paints, { ...PLAIN, back }).back(size));
    const sprites = [...CARDS.flatMap((card) => [deck.face(card, size), colourful.face(card, size)]), ...backs];

    test('have the stated size, a black outline and transparent corners', () => {
      const blankEdge = Array.from({ length: width * height }, (_pixel, index) => {
        const edges =
          Number([0, width - 1].includes(index % width)) + Number(index < width || index >= width * (height - 1));
        return ['inside', 'outline', 'corner'][edges];
      });
      for (const sprite of sprites) {
        expect([sprite.width, sprite.height]).toEqual([width, height]);
        const wrong = blankEdge.findIndex((part, index) => {
          const pixel = sprite.pixels[index];
          return part === 'inside' ? pixel === TRANSPARENT : pixel !== (part === 'corner' ? TRANSPARENT : paints.black);
        });
        expect(wrong).toBe(-1);
      }
    });

    test("use only the machine's colours", () => {
      const used = new Set(sprites.flatMap((sprite) => [...sprite.pixels]));
      used.delete(TRANSPARENT);
      expect(Math.max(...used)).toBeLessThan(paints.palette.colours.length);
    });

    test('all differ in the top strip, without colour', () => {
      const strips = CARDS.map((card) => monochrome(crop(deck.face(card, size), 0, 0, width, width < 28 ? 8 : 9)));
      expect(closest(strips)).toBeGreaterThanOrEqual(4);
    });

    test('have twelve courts that differ in their line work, away from the index', () => {
      const [left, top] = width < 28 ? [1, 9] : [8, 8];
      const lines = COURTS.map((card) =>
        [...crop(deck.face(card, size), left, top, width - left, height - top).pixels].map(
          (pixel) => pixel === paints.black,
        ),
      );
      expect(closest(lines)).toBeGreaterThanOrEqual(width < 28 ? 20 : 50);
    });

    test('have four different backs', () => {
      expect(new Set(backs.map((back) => back.pixels.join())).size).toBe(4);
    });
  });

  test('large cards all differ in their left nine columns, without colour', () => {
    const edges = CARDS.map((card) => monochrome(crop(deck.face(card, 'large'), 0, 0, 9, 18)));
    expect(closest(edges)).toBeGreaterThanOrEqual(4);
  });

  test.each(SIZES.slice(1))('%s cards have as many pips as their rank, the lower ones turned', (size) => {
    const turnedByRank = [1, 1, 2, 2, 2, 2, 3, 4, 5];
    for (const card of CARDS.slice(makeCard(2, 0), makeCard(11, 0))) {
      const rank = rankOf(card);
      const face = deck.face(card, size);
      const shape = size === 'compact' && rank >= 7 ? 'tiny' : size === 'medium' && rank >= 9 ? 'short' : 'plain';
      const pip = pipMark(shape, suitOf(card), paints.black);
      // The corner mark of a diamond is the same shape as its short pip.
      const inField = (mark: Sprite) =>
        findPips(face, mark).filter(({ y }) => size === 'large' || size === 'slim' || y > 2);
      const [upright, turned] = [inField(pip), inField(upsideDown(pip))];
      const places = new Set([...upright, ...turned].map(({ x, y }) => `${x} ${y}`));
      expect(places.size, cardCode(card)).toBe(rank);
      expect(turned.length, cardCode(card)).toBe(suitOf(card) === 1 ? rank : turnedByRank[rank - 2]);
    }
  });

  test('four-colour suits apply only where there are colours for them', () => {
    const { black, red, green, blue } = paints;
    expect(SUITS.map((suit) => deck.suitInk(suit))).toEqual([black, red, red, black]);
    expect(SUITS.map((suit) => colourful.suitInk(suit))).toEqual(
      paints.fourColours ? [black, red, red, black] : [green, blue, red, black],
    );
    expect(colourful.face(makeCard(5, 1), 'small').pixels).toContain(colourful.suitInk(1));
  });

  test("a lone pip is 7×7, in its suit's colour or the one asked for", () => {
    expect(deck.suit(2)).toMatchObject({ width: 7, height: 7 });
    expect(new Set(deck.suit(2).pixels)).toEqual(new Set([TRANSPARENT, paints.red]));
    expect(new Set(deck.suit(2, paints.cyan).pixels)).toEqual(new Set([TRANSPARENT, paints.cyan]));
  });

  test('decks and sprites are made once', () => {
    expect(deckOf(paints, { ...PLAIN })).toBe(deck);
    expect(deck.face(51, 'large')).toBe(deck.face(51, 'large'));
    expect(deck.back('small')).toBe(deck.back('small'));
  });
});
