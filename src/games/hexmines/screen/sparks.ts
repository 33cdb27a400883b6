import { rect, type Point } from 'lowrez-patience/machine';
import type { Pen } from 'lowrez-patience/toolkit';

export const SPARK_SECONDS = 0.7;
const SPARKS = 30;
const GOLDEN_ANGLE = 2.4;

/** A burst that began `age` seconds ago: a flash, and sparks that slow down and fall. */
export function drawBurst({ surface, paints }: Pen, centre: Point, age: number): void {
  const part = age / SPARK_SECONDS;
  if (!(part >= 0 && part < 1)) return;
  const inks = [paints.red, paints.yellow, paints.white];
  if (part < 0.3) inks.forEach((ink, ring) => surface.fillCircle(centre, (4 - ring) * (2 + 10 * part), ink));
  for (let spark = 0; spark < SPARKS; spark++) {
    const reach = (18 + spark) * part * (2 - part);
    const x = Math.round(centre.x + reach * Math.cos(spark * GOLDEN_ANGLE));
    const y = Math.round(centre.y + reach * Math.sin(spark * GOLDEN_ANGLE) + 14 * part * part);
    const size = part < 0.7 ? 2 : 1;
    surface.fill(rect(x - 1, y - 1, size + 2, size + 2), paints.black);
    surface.fill(rect(x, y, size, size), inks[spark % inks.length]);
  }
}
