import { describe, expect, test } from 'vitest';
import { centreOf, intersection, SCREEN, type Rect } from '../../../emu/video/geometry.ts';
import { TRANSPARENT } from '../../../emu/video/sprite.ts';
import { CARD_SIZES } from '../../../src/cards/screen/deck.ts';
import { AuldLangSyneView } from '../../../src/games/auldlangsyne/screen/view.ts';
import { MonteCarloView } from '../../../src/games/montecarlo/screen/view.ts';
import { PokerView } from '../../../src/games/poker/screen/view.ts';
import { PyramidView } from '../../../src/games/pyramid/screen/view.ts';
import { SoliTreeView } from '../../../src/games/solitree/screen/view.ts';
import { Geometry } from '../../../src/games/xvn/screen/geometry.ts';
import { XvnView } from '../../../src/games/xvn/screen/view.ts';
import { sampleRecord } from '../samples.ts';
import { sitUpright, tourCrowd, tourGames, tourShell, UPRIGHT, type Look } from './upright.ts';

const isInside = (area: Rect, bounds: Rect) => {
  const { width, height } = intersection(area, bounds);
  return width === area.width && height === area.height && width > 0 && height > 0;
};

describe.each([
  { machine: 'pc', language: 'fr' },
  { machine: 'st', language: 'en' },
  { machine: 'st', language: 'de' },
  { machine: 'pc', language: 'es' },
  { machine: 'cga', language: 'pl' },
] as const)('upright, on $machine in $language', (settings) => {
  // The player throws at any text that does not fit.
  test.each([
    ['the desktop and every box', tourShell, 27],
    ['the games', tourGames, 18],
    ['thirty games', tourCrowd, 2],
  ] as const)('%s fill the bounds and keep inside them', (_, tour, least) => {
    const names: string[] = [];
    const look: Look = (name, { stage }, picture) => {
      names.push(name);
      const outside = stage.targetsNow().filter((target) => !isInside(target, UPRIGHT));
      expect(outside.map(({ id }) => `${name}: ${id}`)).toEqual([]);
      expect(picture.pixels.includes(TRANSPARENT), name).toBe(false);
    };
    tour(settings, look);
    expect(names.length).toBeGreaterThanOrEqual(least);
  });
});

test.each([
  [{ game: 'poker', deal: 1 }, PokerView],
  [{ game: 'montecarlo', deal: 1 }, MonteCarloView],
  [{ game: 'pyramid', deal: 1 }, PyramidView],
  [{ game: 'solitree', deal: 1 }, SoliTreeView],
  [{ game: 'auldlangsyne', deal: 1 }, AuldLangSyneView],
  [{ record: sampleRecord('xvn-tall-column') }, XvnView],
])('every card lies inside upright bounds: %#', (launch, View) => {
  const { player, go } = sitUpright({}, () => {});
  go(launch);
  const { game } = player;
  const view = new View(game as never);
  for (let move = 0; move < 12 && game.table.status === 'playing'; move++) {
    const cards = view.layout().map((place) => ({ ...place, ...CARD_SIZES[view.cardSize] }));
    expect(cards.length).toBeGreaterThan(20);
    expect(cards.filter((card) => !isInside(card, game.bounds))).toEqual([]);
    game.table.play(game.table.legalMoves().at(-1)!);
  }
});

test.each([SCREEN, UPRIGHT])(
  "a card dropped in a column's lane goes to that column, in $width by $height",
  (bounds) => {
    const geometry = new Geometry(bounds);
    for (let column = 0; column < 15; column++) {
      const middle = centreOf(geometry.emptyColumnArea(column));
      expect(geometry.columnAt(middle)).toBe(column);
      expect(geometry.columnAt({ ...middle, y: geometry.lane(column).bottom - 1 })).toBe(column);
    }
  },
);
