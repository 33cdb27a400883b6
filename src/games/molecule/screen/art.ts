import { inset, rect, type Ink, type Rect, type Sprite } from 'lowrez-patience/machine';
import { blend, Canvas, type Icon, type Paints, type Pen } from 'lowrez-patience/toolkit';
import { ABSORBED, isJoined, letterOf, type Ray } from '../box.ts';

/** Ramps of paint letters from a ball's highlight to its shadow: in colour, and in four colours. */
const RAMPS = {
  atom: ['wsrrrrm', 'wwrrrrrrk'],
  mark: ['wccaaab', 'wwccccckk'],
  gold: ['wyyyoo', 'wwwwck'],
};

export type BallKind = keyof typeof RAMPS;

const balls = new Map<Paints, Record<string, Sprite>>();

/** A sphere lit from the top left. */
export function ball(paints: Paints, kind: BallKind, radius: number): Sprite {
  const made = balls.get(paints) ?? {};
  balls.set(paints, made);
  if (made[kind + radius]) return made[kind + radius];
  const canvas = new Canvas(paints, 2 * radius + 3, 2 * radius + 3);
  const centre = { x: radius + 1, y: radius + 1 };
  const light = radius * 0.62 + 1;
  const ramp = RAMPS[kind][Number(paints.fourColours)];
  canvas.oval(centre, radius + 1, radius + 1, () => 'k');
  canvas.oval(centre, radius, radius, (x, y) =>
    blend(ramp, Math.sqrt((x - light) ** 2 + (y - light) ** 2) / (radius * 1.6) - 0.06, x, y),
  );
  return (made[kind + radius] = canvas);
}

const CROSS = 'ww.....ww www...www .www.www. ..wwwww.. ...www... ..wwwww.. .www.www. www...www ww.....ww';
export const WRONG: Icon = { colour: CROSS };
const TICK = '.......kk. ......keek .kk..keeek keekkeeek. keeeeeek.. .keeeek... ..keek.... ...kk.....';
export const RIGHT: Icon = { colour: TICK, fourColour: TICK.replaceAll('e', 'w') };
export const RETURN: Icon = {
  colour: '..k...... .kk...... kkkkkkk.. kkkkkkkk. .kk...kkk ..k....kk ......kkk .kkkkkkk. .kkkkkk..',
};
const HEART = '.rr...rr. rwrr.rrrr rrrrrrrrr rrrrrrrrr .rrrrrrr. ..rrrrr.. ...rrr... ....r....';
export const LIFE: Icon = { colour: HEART.replaceAll('r', 'y'), fourColour: HEART };
export const LOST_LIFE: Icon = {
  colour: '.cc...cc. c..c.c..c c...c...c c.......c .c.....c. ..c...c.. ...c.c... ....c....',
};

/** The ink of a ray's ports and path. It only helps the eye: the letters and signs say the same. */
export function inkOf(paints: Paints, rays: readonly Ray[], ray: Ray): Ink {
  if (!isJoined(ray)) return ray.exit === ABSORBED ? paints.red : paints.white;
  const inks = paints.fourColours ? [paints.cyan] : [paints.yellow, paints.lime, paints.cyan, paints.azure];
  return inks[rays.filter(isJoined).indexOf(ray) % inks.length];
}

/** Lights the top and left edges of an area, and shades the others. */
export function bevel({ surface }: Pen, area: Rect, light: Ink, shade: Ink): void {
  surface.outline(area, shade);
  surface.fill(rect(area.x, area.y, area.width - 1, 1), light);
  surface.fill(rect(area.x, area.y, 1, area.height - 1), light);
}

/** What a ray did, as its port shows it. */
export function drawResult(pen: Pen, area: Rect, rays: readonly Ray[], ray: Ray): void {
  const { surface, paints } = pen;
  const ink = inkOf(paints, rays, ray);
  surface.fill(area, paints.black);
  surface.fill(inset(area, 2, 1), ink);
  surface.fill(inset(area, 1, 2), ink);
  if (!isJoined(ray)) return pen.icon(ray.exit === ABSORBED ? WRONG : RETURN, area);
  pen.text(letterOf(rays, ray), area, { font: pen.bold, ink: paints.black, align: 'centre' });
}
