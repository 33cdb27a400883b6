import { rect } from '../../../emu/video/geometry.ts';
import { blend, type Canvas } from './brush.ts';

const STARS = 70;

/** A ramp of paints from the top of the picture to the horizon, with stars that thin out down to `lowestStar`. */
export function drawSky(canvas: Canvas, ramp: string, horizon: number, lowestStar: number): void {
  const { white, cyan } = canvas.paints;
  canvas.shade(rect(0, 0, canvas.width, horizon), (x, y) => blend(ramp, y / horizon, x, y));
  for (let star = 1; star <= STARS; star++) {
    const x = (star * star * 37 + star * 101) % 317;
    const y = Math.floor((star / STARS) ** 1.4 * lowestStar) + 2;
    if (star % 9 === 0) {
      canvas.fill(rect(x - 1, y, 3, 1), cyan);
      canvas.fill(rect(x, y - 1, 1, 3), cyan);
    }
    canvas.plot(x, y, star % 3 === 0 ? white : cyan);
  }
}
