import type { Point } from '../../video/geometry.ts';

// Coordinates here run from -1 to 1 across the picture.

/** How far each axis bows. No pixel strays more than 1.6 pixels from where a flat screen would show it. */
const BULGE = { x: 0.02, y: 0.03 };

/** What the tube shows at a place on its glass. Edges bow out as far as corners pull in, which halves the straying. */
export const tubeToFlat = ({ x, y }: Point): Point => ({
  x: x * (1 + BULGE.x * (y * y - 0.5)),
  y: y * (1 + BULGE.y * (x * x - 0.5)),
});

export const TUBE_TO_FLAT_GLSL = `
vec2 tubeToFlat(vec2 seen) { return seen * (1.0 + vec2(${BULGE.x}, ${BULGE.y}) * (seen.yx * seen.yx - 0.5)); }`;

/** The inverse. The bulge is so slight that each correction gains more than a digit. */
export function flatToTube(flat: Point): Point {
  let seen = flat;
  for (let corrections = 0; corrections < 6; corrections++) {
    const shown = tubeToFlat(seen);
    seen = { x: seen.x + flat.x - shown.x, y: seen.y + flat.y - shown.y };
  }
  return seen;
}
