/** Quinzaine's table: quilted felt with the cross of Toulouse, between rails of inlaid wood. */
import { CROSS } from '../../../../assets/pictures/occitan-cross.ts';
import type { Scenery } from '../../../collection/scenery.ts';
import { blend, noise } from '../../../ui/art/brush.ts';
import { forMachine } from '../../../ui/paints.ts';
import { Geometry } from './geometry.ts';

const FOOT_RAIL = 12;
const CORNER = 36;

export const scenery: Scenery = {
  shades: { green: 0x031, forest: 0x020, ochre: 0x420, maroon: 0x310, lime: 0x252 },
  ground(canvas, bounds) {
    // The felt from its edge inwards, the wood's grain, the rail's lip from the felt outwards, the inlay, and threads.
    const [felt, wood, lip, inlay, quilting, braid] = forMachine(
      canvas.paints,
      ['kfgg', 'ooom', 'ksom', 'sm', 'f', 'e'],
      ['kbbb', 'oook', 'kyok', 'yr', 'k', 'a'],
      ['k', 'rrkk', 'kwrk', 'wk', 'k', 'c'],
    );
    const top = new Geometry(bounds).columnsTop - 2;
    const bottom = bounds.y + bounds.height - FOOT_RAIL;
    const middle = canvas.width / 2;
    canvas.shade(bounds, (x, y) => {
      const aside = Math.abs(x + 0.5 - middle);
      const [across, down] = [aside - middle + 2 + CORNER, y + 0.5 - bottom + CORNER];
      // How far outside the felt, whose lower corners are round.
      const edge = Math.hypot(Math.max(0, across), Math.max(0, down)) - CORNER;
      const out = Math.max(edge, top - y - 0.5);
      if (Math.floor(edge) === -13 && aside > 14 && (x + y) % 4) return braid;
      if (out < 0)
        return edge < -15 && x % 2 && !((x + y) % 16 && (x - y) % 16) ? quilting : blend(felt, (3 - out) / 14, x, y);
      if (out < 3) return lip[Math.floor(out)];
      const [right, low] = [aside - middle + 9.5, y - bottom - 1];
      const rosette = Math.hypot(right, low);
      if (rosette < 8)
        return rosette < 5 + 2 * Math.cos(8 * Math.atan2(right, low)) && rosette > 1.5 ? inlay[0] : inlay[1];
      if (y > bottom + 4 && y < bottom + 10 && across < 8)
        return inlay[Number(Math.abs((x % 8) - 4) + Math.abs(y - bottom - 7) > 2)];
      return blend(wood, 0.55 + Math.sin(y * 1.7 + 2 * Math.sin(x / 21 + y / 5)) / 4 + noise(x >> 3, y) / 5, x, y);
    });
    canvas.stamp(CROSS, middle - 10, bottom - 23, `Y${braid}`);
  },
};
