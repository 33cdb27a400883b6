/** The clock reaches midnight over Edinburgh. Rockets go up, and a line of dancers joins hands. */
import { rect, type Rect } from '../../../emu/video/geometry.ts';
import { flipped, parseSprite } from '../../../emu/video/sprite.ts';
import type { Finale } from '../../collection/scenery.ts';
import { t } from '../../text/phrase.ts';
import { blend, cached, Canvas, noise, outlined } from '../../ui/art/brush.ts';
import { drawSky } from '../../ui/art/sky.ts';
import { forMachine } from '../../ui/paints.ts';
import { isUpright } from '../../ui/theme.ts';
import { drawFireworks, drawVictory } from '../shared/screen/festivity.ts';
import { drawHands } from './screen/clock.ts';
import { drawTartan } from './screen/scenery.ts';
import { drawCastle, drawRoofs, drawTower, TOWER_CLOCK_RADIUS } from './screen/town.ts';

const WIDE = {
  words: 20,
  castle: { x: 22, y: 98 },
  clock: { x: 284, y: 72 },
  street: 151,
  rockets: rect(20, 34, 230, 46),
};
const UPRIGHT = {
  words: 28,
  castle: { x: 2, y: 194 },
  clock: { x: 160, y: 168 },
  street: 266,
  rockets: rect(14, 62, 160, 70),
};
const planFor = (bounds: Rect): typeof WIDE => (isUpright(bounds) ? UPRIGHT : WIDE);

const MIDNIGHT = 1.5;
const PITCH = 26;

/** `H` is hair or a bonnet, `J` a jacket, and `K` and `=` the two colours of a kilt. */
const BODY = `
  ...........................
  .............r.............
  ...........HHHHH...........
  ..........HHHHHHH..........
  ..........wrwrwrw..........
  ..........ossssso..........
  ..........sksssks..........
  ..........sssssss..........
  ...........srrrs...........
  ............sss............
  .........JJJwwwJKK.........
  .......JJJJJJwJKKJJJ.......
  ......JJJJJJJJKKJJJJJ......
  .....JJJ.JJJJKKJJJ.JJJ.....
  ...JJJJ..JJJKKJJJJ..JJJJ...
  sswJJ....JJKKyJJJJ....JJwss
  ssw......JKKJJJJJJ......wss
  .........kkkkykkkk.........
  .........K=KKKKK=K.........
  ........====www====........
  ........KK=KwkwK=KK........
  ........KK=KwwwK=KK........
  .......======w======.......
  .......KKK=KKKKK=KKK.......
  .......KKK=KKKKK=KKK.......`;
const STANDING = `
  ..........ss...ss..........
  ..........ss...ss..........
  .........rww...wwr.........
  ..........ww...ww..........
  ..........ww...ww..........
  ..........ww...ww..........
  ........kkkk...kkkk........
  ...........................`;
const KICKING = `
  ..........ss....sss........
  ..........ss.....sww.......
  .........rww......www..k...
  ..........ww.......wwwkk...
  ..........ww.........kk....
  ..........ww...............
  ........kkkk...............
  ...........................`;

/** Three costumes, each standing, kicking to the right and kicking to the left. */
const DANCERS = [0, 1, 2].map((costume) =>
  [STANDING, KICKING, KICKING].map((legs, pose) =>
    cached((paints) => {
      const [H, J, K, stripe] = forMachine(
        paints,
        ['bbrk', 'oggy', 'krbe'],
        ['aark', 'ogby', 'drge'],
        ['ccrk', 'rrcw', 'cwrc'],
      )
        [costume].split('')
        .map((letter) => paints.legend[letter]);
      const skin = forMachine(paints, paints.skin, paints.legend.n, paints.white);
      const dancer = outlined(
        parseSprite(BODY + legs, { ...paints.legend, H, J, K, '=': stripe, s: skin }),
        paints.black,
      );
      return pose === 2 ? flipped(dancer) : dancer;
    }),
  ),
);

/** The town is a layer of its own, so that the rockets burst behind it. */
const TOWNS = [WIDE, UPRIGHT].map((plan) =>
  cached((paints) => {
    const canvas = plan === WIDE ? new Canvas(paints, 320, 200) : new Canvas(paints, 200, 320);
    const { width, height } = canvas;
    drawCastle(canvas, plan.castle, plan.street);
    drawRoofs(canvas, plan.street);
    drawTower(canvas, plan.clock, plan.street);
    const snow = forMachine(paints, 'baccw', 'balll', 'bkkkk');
    canvas.shade(rect(0, plan.street, width, height), (x, y) =>
      blend(snow, (y - plan.street) / 26 + 0.06 * Math.sin(x / 9 + y), x, y),
    );
    drawTartan(canvas, rect(0, height - 12, width, 12));
    canvas.fill(rect(0, height - 13, width, 1), paints.red);
    return canvas;
  }),
);

export const finale: Finale = {
  seconds: 7,
  description: t('Midnight strikes, with fireworks and dancing.'),
  shades: { forest: 0x002, slate: 0x321, skin: 0x764, purple: 0x314, green: 0x141 },
  ground: (canvas, bounds) =>
    drawSky(
      canvas,
      forMachine(canvas.paints, 'kkffbpp', 'kkkkbbp', 'kkkkkkb'),
      planFor(bounds).street,
      planFor(bounds).castle.y,
    ),
  draw(pen, time) {
    const { surface, paints, bounds } = pen;
    const { words, clock, rockets } = planFor(bounds);
    const late = time - MIDNIGHT;
    drawFireworks(pen, late, rockets);
    surface.blit(TOWNS[Number(isUpright(bounds))](paints), 0, 0);
    drawHands(pen, clock, TOWER_CLOCK_RADIUS, Math.max(0, Math.ceil(-late * 2)));
    const count = Math.floor(bounds.width / PITCH) - (isUpright(bounds) ? 0 : 1);
    const beat = Math.max(0, late) * 2.5;
    const pose = [0, 1, 0, 2][Math.floor(beat) % 4];
    for (let place = 0; place < count; place++) {
      const x = ((bounds.width - count * PITCH) >> 1) + place * PITCH + Math.round(5 * Math.sin((beat * Math.PI) / 4));
      surface.blit(DANCERS[place % 3][pose](paints), x, bounds.height - 48 - (pose ? 2 : 0));
    }
    for (let flake = 0; flake < 60; flake++) {
      const y = (noise(flake, 1) * bounds.height + time * (12 + (flake % 3) * 6)) % (bounds.height - 14);
      surface.plot(noise(flake) * bounds.width + 3 * Math.sin(time * 2 + flake), y, paints.white);
    }
    drawVictory(pen, late, words);
  },
};
