/** The picked tree comes into leaf again, blossoms, and bears the four suits under a rainbow. */
import { clamp, rect, type Rect } from '../../../emu/video/geometry.ts';
import { flipped, parseSprite } from '../../../emu/video/sprite.ts';
import { deckFor } from '../../cards/screen/deck.ts';
import type { Finale } from '../../collection/scenery.ts';
import { t } from '../../text/phrase.ts';
import { cached, Canvas, noise } from '../../ui/art/brush.ts';
import { forMachine } from '../../ui/paints.ts';
import { isUpright } from '../../ui/theme.ts';
import { drawVictory, eased } from '../shared/screen/festivity.ts';
import { bareTree, crownPoint, drawLeaves, drawMeadow, drawSummerSky, SUMMER, type Tree } from './screen/tree.ts';

interface Plan {
  readonly words: number;
  readonly horizon: number;
  readonly bow: number;
  readonly tree: Tree;
}

const WIDE: Plan = {
  words: 18,
  horizon: 140,
  bow: 134,
  tree: { crown: { x: 160, y: 92 }, across: 62, down: 38, foot: 184 },
};
const UPRIGHT: Plan = {
  words: 30,
  horizon: 228,
  bow: 160,
  tree: { crown: { x: 100, y: 170 }, across: 66, down: 52, foot: 286 },
};
const planFor = (bounds: Rect): Plan => (isUpright(bounds) ? UPRIGHT : WIDE);

const BLOSSOMS = 80;
const FRUITS = 12;
const BLOSSOM = '.#.#. ##### .#y#. ##### .#.#.';
const WINGS = [
  '..kk......... .kwwk........ ..kwwk...kk.. ..kwwwk.kwwk. kk.kwwwkwwkwr kwkkwwwwwwwk. .kwwwwwwwwk.. ..kkkkkkkk...',
  '............. ............. .........kk.. kk......kwwk. kwkkkkkkwwkwr .kwwwwwwwwwk. ..kkwwwwkkk.. ..kwwwkk.....',
];
const RABBIT =
  '......k.k... .....kwkwk.. .....kwkwk.. .....kwkwk.. .....kwwwwk. ..kkkkwwkwwk .kwwwwwwwwrk kwwwwwwwkkk. kwwwwwwwk... wkwwwkwwk... .kkwwwkwwk.. ..kkkkkkkk..';

/** The rainbow is clear below the horizon, and the meadow above it, so that one rises behind the other. */
const layersFor = (
  { horizon, bow, tree }: Plan,
  width: number,
  height: number,
): Record<'rainbow' | 'land', ReturnType<typeof cached>> => ({
  rainbow: cached((paints) => {
    const bands = forMachine(paints, 'rrooyyeeccbbpp', 'rrnnyyeeccaapp', 'rrrrkwwwwkcccc');
    const canvas = new Canvas(paints, width, horizon);
    canvas.shade(
      rect(0, 0, width, horizon),
      (x, y) => bands[Math.floor((bow - Math.hypot(x - width / 2, y - horizon - (bow > 150 ? 0 : 24))) / 1.3)] ?? '.',
    );
    return canvas;
  }),
  land: cached((paints) => {
    const canvas = new Canvas(paints, width, height);
    drawMeadow(canvas, horizon, tree);
    canvas.blit(bareTree(paints, tree), 0, 0);
    return canvas;
  }),
});
const LAYERS = [layersFor(WIDE, 320, 200), layersFor(UPRIGHT, 200, 320)];

export const finale: Finale = {
  seconds: 6.5,
  description: t('The tree blossoms under a rainbow.'),
  shades: { ...SUMMER, skin: 0x756, ochre: 0x640 },
  ground: (canvas, bounds) => drawSummerSky(canvas, planFor(bounds).horizon),
  draw(pen, time) {
    const { surface, paints, bounds } = pen;
    const { words, tree } = planFor(bounds);
    const { rainbow, land } = LAYERS[Number(isUpright(bounds))];
    const petal = forMachine(paints, paints.skin, paints.legend.v!, paints.white);
    surface.clipped({ ...bounds, width: bounds.width * eased(time, 2.6, 2.2) }, () =>
      surface.blit(rainbow(paints), 0, 0),
    );
    surface.blit(land(paints), 0, 0);
    drawLeaves(surface, paints, tree, clamp((time - 0.6) / 1.8, 0, 1));
    const wider = { ...tree, across: tree.across + 10, down: tree.down + 11 };
    const blossoms = [petal, paints.white].map((ink) =>
      parseSprite(BLOSSOM, { '#': ink, y: paints.fourColours ? paints.red : paints.yellow }),
    );
    for (let index = 1; index <= BLOSSOMS * clamp((time - 2.1) / 1.3, 0, 1); index++) {
      const { x, y } = crownPoint(wider, index, index / BLOSSOMS);
      surface.blit(blossoms[Number(index % 3 === 0)], x - 4 + 4 * noise(index), y - 4 + 4 * noise(index, 1));
    }
    for (let fruit = 1; fruit <= FRUITS; fruit++) {
      const radius = Math.round(7 * eased(time, 3.2 + fruit * 0.1, 0.4));
      if (radius < 2) continue;
      const at = crownPoint(wider, fruit + 0.6, (0.78 * (fruit - 0.4)) / FRUITS);
      surface.fillCircle(at, radius, paints.black);
      surface.fillCircle(at, radius - 1, paints.fourColours ? paints.white : paints.yellow);
      if (radius > 5) surface.blit(deckFor(pen).suit(fruit % 4), at.x - 3, at.y - 3);
    }
    for (let index = 0; index < 36; index++) {
      const age = (time - 2.8) / 3 - index / 36;
      const from = crownPoint(tree, index, noise(index));
      const fallen = age % 1;
      if (age > 0)
        surface.fill(
          rect(from.x + 50 * fallen + 4 * Math.sin(age * 14), from.y + (tree.foot - from.y) * fallen, 2, 2),
          petal,
        );
    }
    for (let bird = 0; bird < 4; bird++) {
      const x = (bounds.width * (0.06 + bird * 0.055) + 40) * ((time - 1) / 5.5) - 40 + (bird % 2) * 6;
      const y = words + 24 + ((bird * 23) % 40) + 3 * Math.sin(time * 3 + bird);
      const dove = parseSprite(WINGS[Math.floor(time * 4 + bird) % 2], paints.legend);
      if (bird % 2) surface.blit(flipped(dove), bounds.width - 13 - x, y);
      else surface.blit(dove, x, y);
    }
    const rabbit = parseSprite(RABBIT, paints.legend);
    const way = clamp((time - 2) / 3.5, 0, 1);
    const [near, hop] = [(tree.crown.x - 40) * way - 14, 7 * Math.abs(Math.sin(way * 6 * Math.PI))];
    surface.blit(rabbit, near, tree.foot - 8 - Math.round(hop));
    surface.blit(flipped(rabbit), bounds.width - 12 - near, tree.foot - 4 - Math.round(hop));
    drawVictory(pen, time - 2, words);
  },
};
