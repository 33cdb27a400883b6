/** The table of the Spider games: a garden at night. Each suit in play adds a spider, and the moon waxes with them. */
import { rect, type Point } from 'lowrez-patience/machine';
import { blend, forMachine, noise, type Canvas, type Scenery } from 'lowrez-patience/toolkit';
import { Geometry } from './geometry.ts';

const SPIDER = `
  ....#...kkk...#....
  ...#..kkoookk..#...
  ...#.kowoooook.#...
  #..#.koooroook.#..#
  #..#.koorrrook.#..#
  .#..#koooroook#..#.
  ..##.#koooook#.##..
  ....###kkkkk###....
  ..###.koooook.###..
  .#...kwwwowwwk...#.
  #..##kwkwowkwk##..#
  #.#...koooook...#.#
  ..#....kkkkk....#..
  ..#.....#.#.....#..`;
const TOADSTOOL = '...kkkkk... .kkrrwrrkk. krwrrrrrwrk krrrrwrrrrk .kkkkkkkkk. ....klk.... ....klk.... ....klk....';
const SPOKES = 14;

/** An orb web, whose rings sag between the spokes. */
function drawWeb(canvas: Canvas, hub: Point, rings: number, silk: string): void {
  const ink = canvas.paints.legend[silk] ?? 0;
  const at = (spoke: number, radius: number): [number, number] => {
    const angle = (2 * Math.PI * (spoke + 0.3)) / SPOKES;
    return [Math.round(hub.x + radius * Math.cos(angle)), Math.round(hub.y + radius * Math.sin(angle))];
  };
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    canvas.line(hub.x, hub.y, ...at(spoke, spoke % 3 === 1 && spoke < 11 ? 300 : rings * 10 - 2), ink);
    for (let radius = 8; radius < rings * 10; radius += 10) {
      for (const end of [spoke, spoke + 1]) canvas.line(...at(spoke + 0.5, radius * 0.91), ...at(end, radius), ink);
    }
  }
}

export const garden = (suits: 1 | 2 | 4): Scenery => ({
  shades: {
    1: { forest: 0x101, purple: 0x413 },
    2: { forest: 0x011, purple: 0x234 },
    4: { forest: 0x001, purple: 0x213 },
  }[suits],
  roles: (paints) =>
    forMachine(
      paints,
      { feltPlain: paints.forest, feltLine: paints.lime, plate: paints.black },
      { feltPlain: paints.black, feltLine: paints.green, plate: paints.black },
      {},
    ),
  ground(canvas, bounds) {
    const { width, paints } = canvas;
    const dusk = { 1: 'r', 2: 'f', 4: 'p' }[suits];
    const [sky, silk, moon, hide, grass] = forMachine(
      paints,
      ['ffffp', 'd', 'lld', '#l oa', 'g'],
      [`kkkbb${dusk}`, 'd', 'lld', '#l op', 'g'],
      ['kkkkkr', 'b', 'cck', '#w oc', 'c'],
    );
    const { tray } = new Geometry(bounds);
    const foot = tray.y;
    const room = foot - bounds.y;
    canvas.shade(bounds, (x, y) =>
      noise(x, y) > 0.998 && y < foot - 40 ? 'l' : blend(sky, 1 - (foot - 4 - y) / 150, x, y),
    );
    const middle = { x: width - 46, y: foot - Math.round(room * 0.3) };
    canvas.oval(middle, 17, 17, (x, y, reach) =>
      Math.hypot(x - middle.x + suits * suits * 2 + 8, y - middle.y + 3) < 17
        ? '.'
        : blend(moon, 0.4 + reach ** 4 / 4 + (Math.sin(x / 3.6) + Math.sin(y / 3.1 + x / 7)) / 5, x, y),
    );
    canvas.shade(rect(0, foot - 40, width, 40), (x, y) => {
      const fir = y - foot + 24 - 5 * Math.sin(x / 31) - 9 * noise((x / 11) >> 0);
      return fir > Math.abs((x % 11) - 5) * 2.6 - (y % 3) - 4 ? 'k' : '.';
    });
    drawWeb(canvas, { x: 44, y: foot - 50 }, 5, silk);
    canvas.fill(tray, paints.black);
    for (let spider = 0; spider < suits; spider++) {
      const [x, y] = [44 + Math.round(spider * width * 0.19), foot - 56 + [0, 14, -room >> 3, 6][spider]];
      if (spider > 0) canvas.fill(rect(x, 0, 1, y + 2), paints.legend[silk] ?? 0);
      canvas.stamp(SPIDER, x - 9, y, hide);
    }
    for (let x = 0; x < width; x += paints.fourColours ? 5 : 2)
      canvas.line(x, foot, x + (x % 3) * 2 - 2, foot - 1 - Math.floor(noise(x) ** 2 * 8), paints.legend[grass] ?? 0);
    for (const x of [8, width - 90, width - 19]) canvas.stamp(TOADSTOOL, x, foot - 8, paints.fourColours ? 'lw' : '#k');
  },
});
