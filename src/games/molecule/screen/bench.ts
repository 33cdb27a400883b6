/** The table of Molecule: the box and its instruments stand on a laboratory bench. */
import { centreOf, inset, rect, type Rect } from 'lowrez-patience/machine';
import { blend, forMachine, noise, type Canvas, type Scenery } from 'lowrez-patience/toolkit';
import { layOut } from './layout.ts';

const FLASK = '..wwww.. ..k..k.. ..c..c.. ..c..c.. .c....c. .c####c. c#w####c c######c .cccccc.';
const WATER = `
  ......kkkk...... .....kwrrrk..... .....krrrrk..... ....kkrrrrkk.... .kkkwwkrrkwwkkk. kwaakk.kk.kkwaak
  kaaak......kaaak kaaak......kaaak .kkk........kkk.`;
const TUBE = 'wwww c..c c..c c##c c##c c##c c##c c##c .cc.';

/** A case of brushed steel, lit from the top left. */
function drawCabinet(canvas: Canvas, area: Rect): void {
  const [light, steel, shade] = forMachine(canvas.paints, ['w', 'lld', 'd'], ['w', 'l', 'd'], ['w', 'c', 'b']);
  const [right, bottom] = [area.x + area.width - 2, area.y + area.height - 2];
  canvas.fill(area, canvas.paints.black);
  canvas.shade(inset(area, 1), (x, y) => {
    if (x === right || y === bottom) return shade;
    return x === area.x + 1 || y === area.y + 1 ? light : blend(steel, noise(x >> 3, y) * 0.6, x, y);
  });
}

/** A tube with round corners, which glows in its middle. */
function drawScreen(canvas: Canvas, area: Rect, glow: string): void {
  canvas.shade(area, (x, y) => {
    const [across, down] = [
      Math.min(x - area.x, area.x + area.width - 1 - x),
      Math.min(y - area.y, area.y + area.height - 1 - y),
    ];
    return across + down < 2 ? '.' : blend(glow, Math.min(across, down) / 7, x, y);
  });
}

export const scenery: Scenery = {
  shades: { forest: 0x011, slate: 0x334, silver: 0x556, ochre: 0x531, maroon: 0x310 },
  roles: (paints) => ({
    feltPlain: paints.black,
    feltLine: forMachine(paints, paints.green, paints.green, paints.cyan),
  }),
  ground(canvas, bounds) {
    const { paints } = canvas;
    const { box, interior, status, legend, work, notes } = layOut(bounds);
    const [wall, wood, hazard, floor] = forMachine(
      paints,
      ['bk', 'oom', 'ok', 'kkf'],
      ['bk', 'ook', 'ok', 'k'],
      ['kk', 'rkk', 'rk', 'k'],
    );
    canvas.shade(bounds, (x, y) => {
      if (y >= notes.y - 1) return blend(wood, (y - notes.y) / 16 + noise(x >> 3, y) / 3, x, y);
      return wall[Number(y % 10 === 0 || (x + (y % 20 < 10 ? 0 : 5)) % 10 === 0)];
    });
    drawCabinet(canvas, box);
    canvas.fill(inset(box, 3), paints.fourColours ? paints.black : paints.slate);
    const side = interior.x - box.x - 4;
    for (const x of [box.x + 3, box.x + box.width - 3 - side]) {
      for (const y of [box.y + 3, box.y + box.height - 3 - side]) {
        canvas.shade(rect(x, y, side, side), (across, down) => hazard[((across + down) >> 2) & 1]);
        canvas.outline(rect(x, y, side, side), paints.black);
      }
    }
    const middle = centreOf(interior);
    canvas.shade(interior, (x, y) => blend(floor, 1.25 - Math.hypot(x - middle.x, y - middle.y) / 110, x, y));
    const glow = forMachine(paints, 'kfff', 'k', 'k');
    for (const plate of [status, legend, work]) {
      drawCabinet(canvas, plate);
      drawScreen(canvas, inset(plate, 3), plate === legend ? 'k' : glow);
    }
    for (const x of [62, 84]) canvas.stamp(WATER, notes.x + x, notes.y + 1, paints.fourColours ? 'ac' : '#k');
    if (notes.width > 200) {
      canvas.shade(rect(notes.x + 112, notes.y + 2, 61, 7), (x, y) => {
        const [along, down] = [x - notes.x - 112, y - notes.y - 2];
        return down === 6 || (along % 2 === 0 && down < (along % 10 ? 2 : 4)) ? 'k' : 'w';
      });
    }
    // Leads join the box to the instruments.
    const gap = status.x - box.x - box.width;
    for (const down of gap > 0 ? [14, 20, 26, 118, 124] : [])
      canvas.shade(
        rect(status.x - gap - 1, box.y + down, gap + 2, 4),
        (_x, y) => `k${down % 4 ? 'wr' : 'wc'}k`[y - box.y - down],
      );
    forMachine(paints, ['e', 'r', 'y', 'a', 'p'], ['e', 'r', 'y', 'a', 'p'], ['w', 'r', 'w', 'r', 'w']).forEach(
      (liquid, index) =>
        canvas.stamp(index % 4 ? TUBE : FLASK, notes.x + 4 + index * 8 + (index ? 4 : 0), notes.y + 1, `#${liquid}`),
    );
  },
};
