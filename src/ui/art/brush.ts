import { rect, type Point, type Rect, type Size } from '../../../emu/video/geometry.ts';
import { parseSprite, TRANSPARENT, type Ink, type Legend, type Sprite } from '../../../emu/video/sprite.ts';
import { Surface } from '../../../emu/video/surface.ts';
import type { Paints } from '../paints.ts';

/** The size that title pictures are drawn at. The title screen fits them to its bounds. */
export const TITLE_SIZE: Size = { width: 320, height: 200 };
/** The part of a title picture that is painted. The black below it is for the credits. */
export const SCENE: Rect = rect(0, 0, TITLE_SIZE.width, 164);

export const UPRIGHT_TITLE_SIZE: Size = { width: 200, height: 320 };
export const UPRIGHT_SCENE: Rect = rect(0, 0, UPRIGHT_TITLE_SIZE.width, 264);

/** Draws a picture once for each set of paints. */
export function cached(draw: (paints: Paints) => Sprite): (paints: Paints) => Sprite {
  const pictures = new Map<Paints, Sprite>();
  return (paints) => {
    const picture = pictures.get(paints) ?? draw(paints);
    pictures.set(paints, picture);
    return picture;
  };
}

/** A surface that takes its inks as paint letters. A full stop leaves a pixel as it is. */
export class Canvas extends Surface {
  constructor(
    readonly paints: Paints,
    width: number,
    height: number,
  ) {
    super(width, height, paints.palette.colours.length);
  }

  /** Asks for the letter of each pixel in an area. */
  shade({ x: left, y: top, width, height }: Rect, letterAt: (x: number, y: number) => string): void {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const ink = this.paints.legend[letterAt(x, y)];
        if (ink !== undefined) this.plot(x, y, ink);
      }
    }
  }

  /** Shades an ellipse. `reach` runs from 0 at its centre to 1 at its edge. */
  oval(centre: Point, across: number, down: number, letterAt: (x: number, y: number, reach: number) => string): void {
    this.shade(rect(centre.x - across, centre.y - down, 2 * across + 1, 2 * down + 1), (x, y) => {
      const reach = Math.sqrt(((x - centre.x) / (across + 0.4)) ** 2 + ((y - centre.y) / (down + 0.4)) ** 2);
      return reach <= 1 ? letterAt(x, y, reach) : '.';
    });
  }

  /** Draws what was composed for a 320×200 picture at another place. */
  moved(across: number, down: number, draw: (layer: Canvas) => void): void {
    const layer = new Canvas(this.paints, TITLE_SIZE.width, TITLE_SIZE.height);
    draw(layer);
    this.blit(layer, across, down);
  }

  /** Draws a piece. `swaps` is pairs such as `#k yw`, each giving a character of the drawing another paint. */
  stamp(drawing: string, x: number, y: number, swaps = '#k'): void {
    const { legend } = this.paints;
    const swapped: Legend = Object.fromEntries(
      swaps.split(' ').map(([from, to]): [string, Ink | undefined] => [from, legend[to]]),
    );
    this.blit(parseSprite(drawing, { ...legend, ...swapped }), x, y);
  }
}

/** A copy of a sprite with a line round it. The sprite leaves a margin for the line. */
export function outlined(sprite: Sprite, ink: Ink): Sprite {
  const { width, height, pixels } = sprite;
  const copy = new Surface(width, height);
  pixels.forEach((pixel, index) => {
    if (pixel !== TRANSPARENT) copy.fill(rect((index % width) - 1, Math.floor(index / width) - 1, 3, 3), ink);
  });
  copy.blit(sprite, 0, 0);
  return copy;
}

const THRESHOLDS = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The letter at a place from 0 to 1 along a ramp of letters, with an ordered dither between neighbours. */
export function blend(ramp: string, place: number, x: number, y: number): string {
  const threshold = (THRESHOLDS[(y & 3) * 4 + (x & 3)] + 0.5) / 16;
  return ramp[Math.floor(Math.max(0, Math.min(1, place)) * (ramp.length - 1) + threshold)];
}

/** A number from 0 up to 1 that looks random, and is always the same for a place. */
export function noise(x: number, y = 0): number {
  const mixed = Math.imul(x * 7919 + y * 104_729 + 1, 0x9e_37_79_b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85_eb_ca_6b) >>> 16) / 0x1_00_00;
}
