import { rect, type Point } from '../../../../emu/video/geometry.ts';
import { Surface } from '../../../../emu/video/surface.ts';
import { KING, rankLabel } from '../../../cards/card.ts';
import { tIn } from '../../../text/phrase.ts';
import { LINE, type Pen } from '../../../ui/pen.ts';
import type { Roles } from '../../../ui/roles.ts';

const RADIUS = 27;
const RIM = RADIUS + 8;

const discs = new WeakMap<Roles, Surface>();

function discFor(roles: Roles): Surface {
  const known = discs.get(roles);
  if (known) return known;
  const disc = new Surface(2 * RIM + 1, 2 * RIM + 1);
  const centre = { x: RIM, y: RIM };
  disc.fillCircle(centre, RIM, roles.plate);
  for (const radius of [RIM, RADIUS - 8]) disc.circle(centre, radius, roles.feltLine);
  discs.set(roles, disc);
  return disc;
}

/** The ranks in a ring, so that the king is seen to touch the ace. The two that fit on `rank` are lit, and named in the middle. */
export function drawDial(pen: Pen, centre: Point, rank: number): void {
  const { surface, roles } = pen;
  const fitting = [((rank + KING - 2) % KING) + 1, (rank % KING) + 1];
  surface.blit(discFor(roles), centre.x - RIM, centre.y - RIM);
  for (let each = 1; each <= KING; each++) {
    const angle = (2 * Math.PI * (each - 0.5)) / KING;
    const at = {
      x: centre.x + Math.round(RADIUS * Math.sin(angle)),
      y: centre.y - Math.round(RADIUS * Math.cos(angle)),
    };
    const fits = fitting.includes(each);
    if (fits) surface.fillCircle(at, 6, roles.message);
    const ink = fits ? roles.messageText : roles.plateText;
    pen.text(rankLabel(each), rect(at.x - 6, at.y - 4, 13, LINE), { ink, align: 'centre' });
  }
  [rankLabel(fitting[0]), tIn('between two ranks', 'or'), rankLabel(fitting[1])].forEach((words, line) => {
    const style = line === 1 ? { ink: roles.plateText } : { ink: roles.plateHeading, font: pen.bold };
    pen.text(words, rect(centre.x - 16, centre.y - 14 + line * LINE, 33, LINE), { ...style, align: 'centre' });
  });
}
