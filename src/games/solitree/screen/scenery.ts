/** The cards hang in an apple tree, which shows from the trunk up as they are picked. */
import type { Scenery } from '../../../collection/scenery.ts';
import { forMachine } from '../../../ui/paints.ts';
import { isUpright } from '../../../ui/theme.ts';
import { bareTree, crownPoint, drawLeaves, drawMeadow, drawSummerSky, SUMMER } from './tree.ts';

const APPLE = '...k... .kkkkk. krwrrrk krrrrrk krrrrmk .krrmk. ..kkk..';
const APPLES = 22;

export const scenery: Scenery = {
  shades: SUMMER,
  roles: (paints) => ({
    feltPlain: paints.black,
    feltLine: forMachine(paints, paints.ochre, paints.ochre, paints.cyan),
    feltText: paints.white,
    plate: forMachine(paints, paints.maroon, paints.black, paints.black),
    // The PC's usual green ring would be lost in the leaves.
    ...forMachine(paints, {}, { focus: paints.legend.v }, {}),
  }),
  ground(canvas, { y: top }) {
    const { paints } = canvas;
    const [horizon, tree] = isUpright(canvas)
      ? [top + 186, { crown: { x: 100, y: top + 88 }, across: 80, down: 74, foot: top + 226 }]
      : [top + 128, { crown: { x: 160, y: top + 62 }, across: 76, down: 50, foot: top + 170 }];
    drawSummerSky(canvas, horizon);
    drawMeadow(canvas, horizon, tree);
    canvas.blit(bareTree(paints, tree), 0, 0);
    drawLeaves(canvas, paints, tree);
    for (let apple = 1; apple <= APPLES; apple++) {
      const { x, y } = crownPoint(tree, apple + 0.5, apple / APPLES);
      canvas.stamp(APPLE, x - 3, y);
    }
  },
};
