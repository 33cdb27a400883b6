/** Under the last card is the tomb. Its doors slide back from the king's mask and his gold. */
import { clamp, inset, rect, type Rect } from '../../../emu/video/geometry.ts';
import { flipped, parseSprite } from '../../../emu/video/sprite.ts';
import type { Finale } from '../../collection/scenery.ts';
import { t } from '../../text/phrase.ts';
import { blend, cached, Canvas, noise } from '../../ui/art/brush.ts';
import { forMachine } from '../../ui/paints.ts';
import type { Pen } from '../../ui/pen.ts';
import { isUpright } from '../../ui/theme.ts';
import { drawVictory, eased, TURN } from '../shared/screen/festivity.ts';
import { mask, MASK } from './screen/mask.ts';

const DOOR = { width: 124, height: 124 };
const RAYS = 12;

/** An ankh, an eye, a bird, water, a reed, the sun, a scarab and a snake. */
const GLYPHS = [
  '...###... ..#...#.. ..#...#.. ...#.#... .#######. ....#.... ....#.... ....#.... ...###...',
  '.#######. ......... ..#####.. ##.###.## ..#####.. ...#..#.. ...#...#. ...#..#.# .......#.',
  '.##...... ####..... .###..... .#####... ..#####.. ...###### ...#.#... ...#.#... ..##.##..',
  '......... .#..#..#. #.##.##.# ......... .#..#..#. #.##.##.# ......... .#..#..#. #.##.##.#',
  '....##... ...###... ..####... ..####... ..####... ..####... ...###... .....#... ...####..',
  '......... ...###... ..#...#.. .#..#..#. ..#...#.. ...###... ......... .#######. ..#####..',
  '..#...#.. .#.###.#. ..#####.. #.......# .###.###. ..##.##.. .###.###. #..#.#..# #.......#',
  '.###..... ####..... ..##..... ..#...... .##...... .##..###. .##.##.## ..###...# ........#',
];
const SPARKLES = ['..... ..w.. .www. ..w.. .....', '..w.. ..w.. wwwww ..w.. ..w..'];

const doorIn = ({ width, height }: Rect): Rect =>
  rect((width - DOOR.width) / 2, height < width ? 58 : 118, DOOR.width, DOOR.height);
const columnsIn = (bounds: Rect): number[] => (isUpright(bounds) ? [16, 183] : [62, 257]);

/** Columns of writing between ruled lines. */
function drawWriting(canvas: Canvas, area: Rect, inks: string): void {
  for (let x = area.x; x < area.x + area.width; x += 14) {
    canvas.shade(rect(x, area.y, 1, area.height), () => inks[0]);
    for (let y = area.y + 2; y + 9 < area.y + area.height; y += 12)
      canvas.stamp(
        GLYPHS[(Math.floor(noise(x) * 8) + Math.floor(y / 12) * 3) % 8],
        x + 3,
        y,
        `#${inks[Math.floor(noise(y, x) * inks.length)]}`,
      );
  }
}

const leaf = cached((paints) => {
  const [stone, inks] = forMachine(paints, ['sood', 'd'], ['llld', 'k'], ['cccb', 'k']);
  const canvas = new Canvas(paints, DOOR.width / 2, DOOR.height);
  const whole = rect(0, 0, canvas.width, canvas.height);
  canvas.shade(whole, (x, y) => blend(stone, y / 150 + noise(x >> 1, y) / 5, x, y));
  drawWriting(canvas, rect(10, 6, 42, 112), inks);
  canvas.outline(rect(10, 6, 43, 112), paints.legend[inks]!);
  canvas.oval({ x: 62, y: 62 }, 13, 13, (_x, _y, reach) => (reach > 0.9 || (reach > 0.5 && reach < 0.6) ? 'k' : 'r'));
  canvas.outline(whole, paints.black);
  return canvas;
});

const rightLeaf = cached((paints) => flipped(leaf(paints)));

const hoard = cached((paints) => {
  const [gold, gems] = forMachine(paints, ['yyo', 'rce'], ['yyo', 'nce'], ['wwr', 'rcc']);
  const canvas = new Canvas(paints, DOOR.width, 34);
  for (let y = 2; y < 34; y += 2)
    for (let x = y % 4; x < DOOR.width; x += 5) {
      if (y < 22 - 20 * ((x - 62) / 62) ** 2 + 2 * Math.sin(x / 5)) continue;
      const luck = noise(x, y);
      if (luck > 0.94) canvas.stamp('..k.. .kwk. k###k .k#k. ..k..', x - 2, y - 3, `#${gems[x % 3]}`);
      else
        canvas.stamp(
          '.###. #w##= k===k .kkk.',
          x - 2 + Math.round(luck),
          y,
          `#${gold[Math.floor(luck * 2.5)]} =${gold[2]}`,
        );
    }
  return canvas;
});

function drawWingedSun(canvas: Canvas, x: number, y: number): void {
  const feathers = forMachine(canvas.paints, 'ycby', 'ycby', 'wccr');
  canvas.shade(rect(x - 70, y - 6, 141, 13), (column, row) => {
    const [across, down] = [Math.abs(column - x), row - y + 6];
    const depth = 13 - (across / 70) ** 3 * 11;
    if (down > depth) return '.';
    return down > 1 && (across - down) % 4 === 0
      ? 'k'
      : (feathers[Math.min(3, Math.ceil(((down - 1) / depth) * 3.3))] ?? feathers[0]);
  });
  canvas.oval({ x, y }, 8, 8, (_x, _y, reach) => (reach > 0.9 ? 'k' : reach > 0.7 ? feathers[0] : 'r'));
}

function drawColumn(canvas: Canvas, x: number, top: number, foot: number): void {
  const [stone, bands, petals] = forMachine(
    canvas.paints,
    ['dossoodk', 'rybyg', 'eg'],
    ['oyyooork', 'nybyg', 'eg'],
    ['rwwrrrmk', 'kwcwk', 'cb'],
  );
  canvas.shade(rect(x - 18, top, 37, foot - top), (column, y) => {
    const down = y - top;
    const half = down < 22 ? 10 + (22 - down) ** 2 / 62 : y > foot - 6 ? 14 : 10 + down / 70;
    const round = (column - x) / half;
    if (Math.abs(round) > 1) return Math.abs(round) < 1 + 1 / half ? 'k' : '.';
    if (down < 22) return Math.abs(((round * 2.5 + 10) % 1) - 0.5) * 40 < down ? stone[2] : petals[Number(round > 0.3)];
    if (down < 37) return down % 3 === 0 ? 'k' : bands[Math.floor((down - 22) / 3)];
    return y === foot - 6 || down % 30 === 0 ? 'k' : blend(stone, (round + 1) / 2, column, y);
  });
  canvas.stamp(
    'kkkkkkkkkkkkk kw##########k .k#########k. ..kk#####kk.. ....kk#kk.... .....k#k..... .....k#k..... ....k###k.... .....kkk.....',
    x - 6,
    top + 74,
    `#${bands[1]}`,
  );
}

function drawUrn(canvas: Canvas, x: number, foot: number): void {
  const [glaze, gold] = forMachine(
    canvas.paints,
    ['acaabbf', 'ywyyood'],
    ['acaabbk', 'ywyyook'],
    ['cwccbbk', 'rwrrmmk'],
  );
  canvas.shade(rect(x - 17, foot - 40, 35, 40), (column, y) => {
    const down = y - foot + 40;
    const half = down < 3 || down > 36 ? 9 : down < 8 ? 6 : 6 + 9 * Math.sin(Math.PI * ((down - 8) / 29) ** 0.65);
    const round = (column - x) / half;
    if (Math.abs(round) > 1) return Math.abs(round) < 1 + 1 / half ? 'k' : '.';
    if ([0, 3, 36, 39].includes(down)) return 'k';
    const isGilt =
      down < 3 ||
      down > 36 ||
      down === 12 ||
      down === 24 ||
      Math.abs(down - 15 - Math.abs(((column - x + 48) % 12) - 6)) < 1;
    return blend(isGilt ? gold : glaze, (round + 1) / 2, column, y);
  });
}

function drawFlame({ surface, paints }: Pen, x: number, foot: number, time: number): void {
  const layers = forMachine(paints, 'kryw', 'kryw', 'kkrw');
  [...layers].forEach((letter, layer) => {
    const height = 23 - layer * 4.5 + 2 * Math.sin(time * 9 + x);
    for (let up = 0; up < height; up++) {
      const half = (7 - layer * 1.5) * Math.sin(0.8 + (2.34 * up) / height);
      const sway = (Math.sin(up / 3.5 - time * 8 + x) * up) / 10;
      surface.fill(rect(Math.round(x + sway - half), foot - up, Math.round(2 * half) + 1, 1), paints.legend[letter]!);
    }
  });
}

export const finale: Finale = {
  seconds: 6.5,
  description: t('The tomb opens on a golden mask.'),
  shades: { forest: 0x102, slate: 0x320, maroon: 0x200, skin: 0x753, cyan: 0x266, purple: 0x313 },
  ground(canvas, bounds) {
    const { paints, width, height } = canvas;
    const door = doorIn(bounds);
    const floor = door.y + door.height;
    const [wall, inks, paving, frieze, frame] = forMachine(
      paints,
      ['oodmk', 'mkmbr', 'sodmk', 'ybyrycyr', 'kysodddok'],
      ['ooork', 'kkkby', 'yookk', 'ybynycyn', 'kyyooooyk'],
      ['mkkkk', 'rrcrc', 'rmmkk', 'wcwrwcwr', 'kwrrmmrwk'],
    );
    const columns = columnsIn(bounds);
    const gloom = (x: number, y: number): number =>
      Math.min(...columns.map((torch) => Math.hypot(x - torch, y - door.y - 50))) / 125;
    canvas.clear(paints.black);
    canvas.shade(rect(0, door.y - 22, width, door.height + 22), (x, y) => blend(wall, gloom(x, y), x, y));
    drawWriting(canvas, rect(width / 2 - 168, door.y - 12, 336, door.height + 10), inks);
    const friezeAt = (top: number): void =>
      canvas.shade(rect(0, top, width, 7), (x, y) =>
        y === top || y === top + 6 || x % 4 === 0 ? 'k' : frieze[(x >> 2) % 8],
      );
    friezeAt(door.y - 22);
    if (isUpright(bounds)) {
      canvas.shade(rect(0, 64, width, 32), (x, y) => blend(wall, 1 - (y - 64) / 70, x, y));
      drawWriting(canvas, rect(2, 70, width, 26), inks);
      friezeAt(62);
    }
    canvas.shade(rect(0, floor, width, height - floor), (x, y) => {
      const [across, down] = [x - width / 2, y - floor];
      const spread = 1 + down / 45;
      const isJoint = Number.isInteger(Math.sqrt(down + 4)) || (Math.abs(across) / spread + 11) % 22 < 1 / spread;
      return isJoint ? 'k' : blend(paving, Math.abs(across) / spread / 110 + down / 130, x, y);
    });
    canvas.clipped({ ...bounds, height: floor }, () => {
      [...frame].forEach((letter, ring) =>
        canvas.outline(inset({ ...door, height: 200 }, -1 - ring), paints.legend[letter]!),
      );
    });
    canvas.fill(rect(door.x - 12, door.y - 19, door.width + 24, 17), paints.black);
    drawWingedSun(canvas, width / 2, door.y - 10);
    for (const x of columns) drawColumn(canvas, x, door.y - 15, floor + 6);
    for (const [x, y] of isUpright(bounds)
      ? [
          [52, 286],
          [22, 314],
        ]
      : [[22, 197]])
      for (const at of [x, width - 1 - x]) drawUrn(canvas, at, y);
    canvas.fill(door, forMachine(paints, paints.forest, paints.black, paints.black));
  },
  draw(pen, time) {
    const { surface, paints, bounds } = pen;
    const door = doorIn(bounds);
    const centre = { x: bounds.width / 2, y: door.y + 48 };
    surface.clipped(door, () => {
      for (let ray = 0; ray < RAYS; ray++) {
        const edges = [0, 0.5].map((part) => (TURN * (ray + part)) / RAYS + time * 0.25);
        const tips = edges.map((angle) => ({
          x: centre.x + 110 * Math.cos(angle),
          y: centre.y + 110 * Math.sin(angle),
        }));
        surface.fillPolygon([centre, ...tips], forMachine(paints, paints.purple, paints.red, paints.maroon));
      }
      surface.blit(mask(paints), centre.x - (MASK.width >> 1), door.y + 4 + Math.round(26 * (1 - eased(time, 2, 2.6))));
      surface.blit(hoard(paints), door.x, door.y + door.height - 33);
      for (let glint = 0; glint < 9; glint++) {
        const sparkle = SPARKLES[[0, 1, 0, 2, 2][Math.floor(time * 4 + glint) % 5]];
        if (sparkle)
          surface.blit(parseSprite(sparkle, paints.legend), door.x + 3 + glint * 14, door.y + 60 + noise(glint) * 56);
      }
      // Any faster, and the passing columns of writing would flicker.
      const open = Math.round(clamp((time - 0.7) * 20, 0, 63));
      surface.blit(leaf(paints), door.x - open, door.y);
      surface.blit(rightLeaf(paints), centre.x + open, door.y);
    });
    for (const x of columnsIn(bounds)) drawFlame(pen, x, door.y + 58, time);
    drawVictory(pen, time - 2.4, isUpright(bounds) ? 32 : 18);
  },
};
