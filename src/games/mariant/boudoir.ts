/** Mariant's table: the silk wall of the queen's boudoir, with lilies, garlands of roses and a gilded rail. */
import { rect } from 'lowrez-patience/machine';
import { blend, forMachine, type Scenery } from 'lowrez-patience/toolkit';
import { Geometry } from '../spider/screen/geometry.ts';

const LILY = `
  .....#.....
  ....###....
  ....###....
  ....###....
  .##.###.##.
  ####.#.####
  #..#.#.#..#
  ...#####...
  ..#.###.#..
  ..##.#.##..
  .....#.....`;
const ROSE = '.kk.kk. k##k#rk k#rrrkk .k#kr#k k#rr#rk kr#krrk .kk.kk.';
const BOW = '##.....## #.##.##.# #..###..# .#######. ...#.#... ..##.##.. .##...##. .#.....#.';
const CROWN = '......#...... ..##.###.##.. .#..#.#.#..#. .#...###...#. ..#...#...#.. ..#########..';
/** Her cipher: an A within an M. */
const CIPHER = `
  ###.....#.....###
  .###...###...###.
  .####..###..####.
  .#.###.#.#.##.##.
  .#..###..###..##.
  .#..###..###..##.
  .#..####.###..##.
  .#..########..##.
  .#.#...###.##.##.
  .#.#....#..##.##.
  ####.......######`;

export const boudoir: Scenery = {
  shades: { forest: 0x201, maroon: 0x312 },
  roles: (paints) =>
    forMachine(
      paints,
      { feltPlain: paints.forest, feltLine: paints.ochre, plate: paints.forest },
      { feltPlain: paints.black, feltLine: paints.ochre, plate: paints.black },
      {},
    ),
  ground(canvas, bounds) {
    const { width, paints } = canvas;
    // One repeat of the silk's stripes, the lilies, the moulding from its top, the gold, and the leaves.
    const [silk, lily, moulding, gold, leaf] = forMachine(
      paints,
      ['mfmf', '#m', 'kyoooomk', 'o', 'gk'],
      ['krkr', '#o', 'kyoooook', 'y', 'gk'],
      ['mkkk', '#r', 'kwrrrrrk', 'w', 'ck'],
    );
    const rail = new Geometry(bounds).tray.y - moulding.length;
    const bay = width > canvas.height ? 64 : 66;
    canvas.shade(bounds, (x) => silk[Math.min(3, Math.abs(((x + 16) % 32) - 16))]);
    for (let y = rail - 38; y > -12; y -= 28)
      for (let x = 11; x < width; x += 32) canvas.stamp(LILY, x, y + (x & 32 ? 14 : 0), lily);
    canvas.shade(rect(0, rail, width, moulding.length), (x, y) =>
      x % 4 === 0 && (y - rail) >> 1 === 2 ? 'k' : moulding[y - rail],
    );
    for (let x = 0; x <= width; x += 2) {
      const way = Math.sin((Math.PI * (x % bay)) / bay);
      const y = Math.round(rail - 26 + 15 * way);
      canvas.oval({ x, y }, 2, Math.round(1 + 2 * way), (left, top) => blend(leaf, 0.2 + (top - y) / 5, left, top));
      if ((x % bay) % 16 === 4 && x % bay > 4) canvas.stamp(ROSE, x - 7, y - 3, '#s');
    }
    for (let x = 0; x <= width; x += bay) canvas.stamp(BOW, x - 4, rail - 29, `#${gold}`);
    const middle = { x: width >> 1, y: rail - 19 };
    canvas.oval(middle, 21, 22, (x, y, reach) =>
      reach > 0.95 || (reach < 0.76 && reach > 0.7)
        ? 'k'
        : reach > 0.7
          ? moulding[(x + y) % 3 ? 2 : 1]
          : paints.fourColours
            ? 'k'
            : 'b',
    );
    canvas.stamp(CROWN, middle.x - 6, middle.y - 11, `#${moulding[1]}`);
    canvas.stamp(CIPHER, middle.x - 8, middle.y - 3, `#${moulding[1]}`);
  },
};
