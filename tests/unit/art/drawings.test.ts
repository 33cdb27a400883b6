import { describe, expect, it } from 'vitest';
import { DESKTOP_ICONS } from '../../../assets/desktop-icons.ts';
import { ICONS } from '../../../assets/icons.ts';
import { POINTERS } from '../../../assets/pointers.ts';
import { parseSprite, TRANSPARENT } from '../../../emu/video/sprite.ts';
import { PAINTS } from '../../../src/ui/paints.ts';
import { productLogo } from '../../../src/programs/logo.ts';
import { variationsBanner, variationsTitle } from '../../../src/games/variations/screen/title-picture.ts';
import { xvnTitle } from '../../../src/games/xvn/screen/title-picture.ts';

const ICON_SIZES: Record<string, string[]> = {
  '24x24': ['note', 'program', 'question', 'stop', 'trophy'],
  '32x24': ['variations', 'xvn'],
  '16x16': ['document'],
  '24x20': ['poker', 'montecarlo', 'pyramid', 'solitree', 'auldlangsyne', 'quinzaine'],
  '14x14': ['redeal'],
  '11x13': ['questionMark'],
  '11x9': ['arrowUp'],
};

describe.each(Object.entries({ ...ICONS, ...DESKTOP_ICONS }))('the %s icon', (name, { colour, fourColour }) => {
  it('has its size on every machine', () => {
    for (const { fourColours, legend } of Object.values(PAINTS)) {
      const { width, height } = parseSprite(fourColours ? fourColour : colour, legend);
      expect(ICON_SIZES[`${width}x${height}`]).toContain(name);
    }
  });

  it('keeps to the four solid paints where there are four colours', () => {
    expect(fourColour).toMatch(/^[kcrw.\s]+$/);
  });

  it.each([colour, fourColour])('is outlined in black all round (%#)', (drawing) => {
    const rows = drawing.trim().split(/\s+/);
    const isClear = (x: number, y: number) => (rows[y]?.[x] ?? '.') === '.';
    const leaks = rows.flatMap((row, y) =>
      [...row].flatMap((paint, x) => {
        const atEdge = isClear(x - 1, y) || isClear(x + 1, y) || isClear(x, y - 1) || isClear(x, y + 1);
        return atEdge && !'.k'.includes(paint) ? [`${x},${y}`] : [];
      }),
    );
    expect(leaks).toEqual([]);
  });
});

describe.each(Object.entries(POINTERS))('the %s pointers', (_, pointers) => {
  it.each(Object.entries(pointers))('%s is 16×16 with its hot spot on the drawing', (_, { drawing, hotSpot }) => {
    const { width, height, pixels } = parseSprite(drawing, { '#': 0, o: 1 });
    expect([width, height]).toEqual([16, 16]);
    expect([0, 1]).toContain(pixels[hotSpot.y * width + hotSpot.x]);
  });
});

describe.each(Object.entries(PAINTS))('the pictures on %s', (_, paints) => {
  const colours = paints.palette.colours.length;

  it.each([variationsTitle, xvnTitle])('title %# fills the screen and leaves black for the credits', (title) => {
    const { width, height, pixels } = title(paints);
    expect([width, height]).toEqual([320, 200]);
    expect(pixels.every((pixel) => pixel < colours)).toBe(true);
    expect(new Set(pixels).size).toBeGreaterThanOrEqual(Math.min(colours, 12));
    expect([...new Set(pixels.subarray(164 * 320))]).toEqual([paints.black]);
  });

  it.each([
    { picture: productLogo, widest: 200, tallest: 48 },
    { picture: variationsBanner, widest: 220, tallest: 30 },
  ])('logo %# fits $widest×$tallest on a transparent ground', ({ picture, widest, tallest }) => {
    const { width, height, pixels } = picture(paints);
    expect(width).toBeLessThanOrEqual(widest);
    expect(height).toBeLessThanOrEqual(tallest);
    expect(pixels).toContain(TRANSPARENT);
    expect(pixels.every((pixel) => pixel < colours || pixel === TRANSPARENT)).toBe(true);
    const lastRow = pixels.subarray(-width);
    expect(lastRow.every((pixel) => pixel === paints.black || pixel === TRANSPARENT)).toBe(true);
  });

  it('draws each picture once', () => {
    for (const picture of [variationsTitle, xvnTitle, productLogo, variationsBanner]) {
      expect(picture(paints)).toBe(picture(paints));
    }
  });
});
