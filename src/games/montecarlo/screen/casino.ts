/** The front of the casino, floodlit, and a car to leave it in. */
import { rect } from '../../../../emu/video/geometry.ts';
import { parseSprite } from '../../../../emu/video/sprite.ts';
import { blend, cached, Canvas, outlined } from '../../../ui/art/brush.ts';
import { forMachine } from '../../../ui/paints.ts';

export const CASINO = { width: 197, height: 100 };
const MIDDLE = 98;

/** The middle and the top of each window, with half its width and its height, from the door outwards. */
const WINDOWS = [
  [0, 78, 7, 22],
  [0, 46, 6, 21],
  [20, 80, 5, 20],
  [20, 48, 5, 19],
  [44, 78, 4, 17],
  [44, 50, 4, 17],
  [44, 28, 3, 11],
  [66, 80, 4, 15],
  [66, 60, 3, 11],
  [84, 80, 4, 15],
  [84, 60, 3, 11],
];

function facade(isLit: boolean): ReturnType<typeof cached> {
  return cached((paints) => {
    const [stone, copper, slate, glow, light, dark, gold] = forMachine(
      paints,
      ['dooss', 'eeggk', 'abbfk', 'wyyo', 'w', 'd', 'y'],
      ['ddlll', 'ccffk', 'aabbk', 'wyyo', 'w', 'd', 'y'],
      ['bcccc', 'wrrmk', 'cbbkk', 'wrrr', 'w', 'k', 'w'],
    );
    const canvas = new Canvas(paints, CASINO.width, CASINO.height);
    const block = (middle: number, half: number, top: number): void => {
      canvas.shade(rect(MIDDLE + middle - half, top, 2 * half + 1, 100 - top), (x, y) => {
        const fromEdge = half - Math.abs(x - MIDDLE - middle);
        if (fromEdge === 0 || y === 74 || (y > 74 && y % 5 === 4)) return dark;
        if (y === 72 || y === 73 || (fromEdge < 3 && y % 4 > 0)) return light;
        return blend(stone, (y - top) / 22, x, y);
      });
      canvas.shade(
        rect(MIDDLE + middle - half - 1, top - 5, 2 * half + 3, 8),
        (x, y) =>
          [light, x % 2 ? light : 'k', x % 2 ? light : 'k', light, light, dark, x % 3 ? light : dark, dark][
            y - top + 5
          ],
      );
    };
    const dome = (middle: number, y: number, across: number, down: number, ramp: string): void => {
      canvas.shade(rect(MIDDLE + middle, y - down - 7, 1, 8), () => gold);
      canvas.oval({ x: MIDDLE + middle, y: y - down - 2 }, 1, 1, () => gold);
      canvas.oval({ x: MIDDLE + middle, y }, across, down, (x, row) => {
        const round = (x - MIDDLE - middle) / across / Math.sqrt(1.05 - ((row - y) / down) ** 2);
        return Math.abs((round * 2.5 + 10.5) % 1) < 0.16 ? 'k' : blend(ramp, 0.4 + round / 2, x, row);
      });
    };
    dome(0, 38, 30, 22, slate);
    for (const side of [-1, 1]) {
      dome(side * 76, 52, 16, 11, slate);
      block(side * 75, 20, 55);
      dome(side * 44, 20, 9, 11, copper);
    }
    block(0, 33, 41);
    for (const side of [-1, 1]) block(side * 44, 11, 24);
    canvas.oval({ x: MIDDLE, y: 33 }, 8, 8, (_x, _y, reach) => (reach > 0.87 ? 'k' : reach > 0.65 ? gold : 'w'));
    canvas.stamp('#... #... #... ###.', MIDDLE, 30);
    for (const [offset, top, half, height] of WINDOWS)
      for (const middle of [MIDDLE - offset, MIDDLE + offset])
        canvas.shade(rect(middle - half - 1, top - 1, 2 * half + 3, height + 1), (x, y) => {
          const reach = Math.hypot(x - middle, Math.max(0, top + half - y));
          if (reach > half + 1.3) return '.';
          if (reach > half + 0.3) return light;
          if (reach > half - 0.7 || x === middle || y === top + half) return 'k';
          return isLit ? blend(glow, 1 - (y - top) / height, x, y) : 'k';
        });
    canvas.shade(rect(MIDDLE - 32, 70, 65, 9), (x, y) => {
      const [across, down] = [Math.abs(x - MIDDLE), y - 70];
      if (across > 25 + down || (down === 8 && (across + 2) % 4 === 0)) return '.';
      return down === 0 ? 'k' : (across + 2) & 4 ? 'w' : 'r';
    });
    return outlined(canvas, paints.black);
  });
}

export const darkCasino = facade(false);
export const litCasino = facade(true);

const ROADSTER = `
  ...................kkk......kkk.....kk......................
  ..................kyyyk....kkkkk....kck.....................
  ...............kkkyyssk....kkssk.....kck....................
  .............kkyyyyyssk....ksssk......kck...................
  ...............kkkkksk......kskk.......kck..................
  .......kkkkkkkkkkkkwwwkkkkkkkwkkkkkkkkkkkkkkkkkkkkkk........
  ....kkk##ww#########kkkkkkkkkkkkkk####wwwwwwwwww####kkkk....
  ..kk####################################################kk..
  .k####################k############k####################kwk.
  ky#######kkkkkkk######k##ww########k#k#k#k##kkkkkkk#####kwyk
  k#######kkkkkkkkk#####k############k#k#k#k#kkkkkkkkk#####kk.
  k======kkkkwwwkkkk====k============k======kkkkwwwkkkk=====k.
  kwwk===kkkwlklwkkk=====kkkkkkkkkkkk=======kkkwlklwkkk===kwwk
  .kkkkkkkkkwkwkwkkkwwwwwwwwwwwwwwwwwwwwwwwwkkkwkwkwkkkkkkkkk.
  ........kkwlklwkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkwlklwkk........
  ........kkkwwwkkk..........................kkkwwwkkk........
  .........kkkkkkk............................kkkkkkk.........`;

export const roadster = cached((paints) =>
  parseSprite(ROADSTER, { ...paints.legend, '#': paints.legend.n, '=': paints.maroon }),
);
