/** The table of Hexmines: the field is an island of basalt columns, and the counters are set in a jetty. */
import { rect, type Rect, type Sprite } from 'lowrez-patience/machine';
import {
  blend,
  Canvas,
  forMachine,
  isUpright,
  noise,
  type Paints,
  type Pen,
  type Scenery,
} from 'lowrez-patience/toolkit';
import type { Layout } from './layout.ts';
import { panelArea } from './panel.ts';

const LIFEBUOY = `
  ...kkkkk... ..kwwrwwk.. .kwwwrwwwk. kwwwkkkwwwk kwwk...kwwk krrk...krrk kwwk...kwwk kwwwkkkwwwk .kwwwrwwwk.
  ..kwwrwwk.. ...kkkkk...`;
const BUOY = `
  ....k.... ...kyk... ...kkk... ...krk... ..krrrk.. ..kwwwk.. ..kwwwk.. .krrrrrk. .krrrrrk. kkkkkkkkk .ww.w.ww.`;

export const scenery: Scenery = {
  shades: {
    forest: 0x013,
    blue: 0x024,
    green: 0x131,
    lime: 0x352,
    skin: 0x775,
    silver: 0x554,
    ochre: 0x420,
    maroon: 0x310,
  },
  roles: (paints) => ({
    feltPlain: forMachine(paints, paints.forest, paints.blue, paints.black),
    feltText: paints.white,
  }),
  ground(canvas, bounds) {
    const [sea, crest, plank] = forMachine(canvas.paints, ['fb', 'a', 'oom'], ['bb', 'a', 'ook'], ['kk', 'c', 'rrk']);
    canvas.shade(bounds, (x, y) => {
      const row = Math.floor(y / 7);
      const along = (x + Math.floor(noise(row) * 22)) % 22;
      const isCrest = along < 9 && y % 7 === [3, 3, 2, 1, 2, 3, 3, 2, 1][along];
      // The sea is calm behind the rulers.
      return isCrest && x > 22 && y > bounds.y + 10
        ? crest
        : blend(sea, 0.5 + Math.sin(y / 1.1 + Math.sin(x / 9)) / 2, x, y);
    });
    const jetty = panelArea(bounds);
    canvas.shade(jetty, (x, y) => {
      const [board, down] = [Math.floor((y - jetty.y) / 6), (y - jetty.y) % 6];
      const along = (x + board * 23) % 61;
      if (down === 0 || along === 0) return 'k';
      return down === 3 && (along === 2 || along === 59) ? 'k' : blend(plank, down / 9 + noise(x >> 3, y) / 3, x, y);
    });
    canvas.stamp(LIFEBUOY, isUpright(bounds) ? 72 : 184, jetty.y + (isUpright(bounds) ? 12 : 1));
  },
};

const CLIFF = 4;
const shores = new WeakMap<Layout, Map<Paints, Sprite>>();

/** The sides of the columns along the near shore, and the surf all round. */
function makeShore(paints: Paints, { shape, boxes }: Layout, screen: Rect): Sprite {
  const land = new Canvas(paints, screen.width, screen.height);
  for (const { x, y } of boxes) land.blit(shape, x, y);
  const isLand = (x: number, y: number): boolean => x >= 0 && x < land.width && land.pixels[y * land.width + x] === 0;
  const isCliff = (x: number, y: number): boolean => isLand(x, y) || isLand(x, y - CLIFF);
  const [lit, shaded, surf] = forMachine(paints, ['l', 'd', 'wca.'], ['o', 'd', 'wcf.'], ['r', 'm', 'wc..']);
  const shore = new Canvas(paints, screen.width, screen.height);
  shore.shade(screen, (x, y) => {
    if (isLand(x, y)) return '.';
    if (isCliff(x, y)) {
      if (!isCliff(x, y + 1)) return 'k';
      const depthAt = (across: number): number =>
        [1, 2, 3, 4, 5, 6, 7, 8].filter((up) => isLand(across, y - up)).length;
      return depthAt(x + 2) > depthAt(x - 2) ? lit : shaded;
    }
    if (x < boxes[0].x + 4 || y < boxes[0].y + 3) return '.';
    const reach = [1, 2, 3, 4].findIndex((far) => [-far, far].some((by) => isCliff(x + by, y) || isCliff(x, y + by)));
    return reach < 0 ? '.' : surf[Math.min(3, Math.floor(reach * 0.8 + noise(x >> 1, y >> 1) * 1.3))];
  });
  const east = Math.max(...boxes.map(({ x, width }) => x + width));
  if (screen.width - east > 12) {
    for (const down of [0.2, 0.7]) shore.stamp(BUOY, screen.width - 11, Math.round(screen.height * down));
  }
  return shore;
}

export function drawShore({ surface, paints }: Pen, layout: Layout, bounds: Rect): void {
  const made = shores.get(layout) ?? new Map<Paints, Sprite>();
  const shore = made.get(paints) ?? makeShore(paints, layout, rect(0, 0, surface.width, panelArea(bounds).y));
  shores.set(layout, made.set(paints, shore));
  surface.blit(shore, 0, 0);
}
