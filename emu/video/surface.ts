import type { Font } from './font.ts';
import { intersection, rect, type Rect } from './geometry.ts';
import { inkAt, TRANSPARENT, type Ink, type Sprite } from './sprite.ts';

/** Indexed pixels with clipped drawing: the framebuffer, or a sprite in the making. Coordinates are whole numbers. */
export class Surface implements Sprite {
  readonly pixels: Uint8Array;
  private clip: Rect;

  /** Starts transparent. Drawing with an index of `colours` or more is an error. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly colours: number = 16,
  ) {
    this.pixels = new Uint8Array(width * height).fill(TRANSPARENT);
    this.clip = rect(0, 0, width, height);
  }

  /** Runs `draw` with drawing confined to `area`. */
  clipped(area: Rect, draw: () => void): void {
    const outer = this.clip;
    this.clip = intersection(outer, area);
    try {
      draw();
    } finally {
      this.clip = outer;
    }
  }

  clear(ink: Ink): void {
    this.fill(this.clip, ink);
  }

  plot(x: number, y: number, ink: Ink): void {
    const { clip } = this;
    if (x < clip.x || y < clip.y || x >= clip.x + clip.width || y >= clip.y + clip.height) return;
    const colour = inkAt(ink, x, y);
    if (colour !== TRANSPARENT) this.pixels[y * this.width + x] = this.checked(colour);
  }

  fill(area: Rect, ink: Ink): void {
    const { x: left, y: top, width, height } = intersection(area, this.clip);
    const { pixels } = this;
    if (ink === TRANSPARENT || width === 0) return;
    if (typeof ink === 'number') this.checked(ink);
    if (typeof ink === 'number' && width === this.width)
      return void pixels.fill(ink, top * width, (top + height) * width);
    const solidPattern = typeof ink !== 'number' && !ink.pixels.includes(TRANSPARENT);
    for (let y = top; y < top + height; y++) {
      const start = y * this.width + left;
      if (typeof ink === 'number') {
        pixels.fill(ink, start, start + width);
      } else if (solidPattern && y - top >= ink.height) {
        const sameRow = start - ink.height * this.width;
        pixels.copyWithin(start, sameRow, sameRow + width);
      } else {
        for (let x = left; x < left + width; x++) this.plot(x, y, ink);
      }
    }
  }

  /** A one-pixel line just inside the area. */
  outline({ x, y, width, height }: Rect, ink: Ink): void {
    this.fill(rect(x, y, width, 1), ink);
    this.fill(rect(x, y + height - 1, width, 1), ink);
    this.fill(rect(x, y, 1, height), ink);
    this.fill(rect(x + width - 1, y, 1, height), ink);
  }

  line(fromX: number, fromY: number, toX: number, toY: number, ink: Ink): void {
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
    for (let step = 0; step <= steps; step++) {
      this.plot(
        fromX + Math.round(((toX - fromX) * step) / steps),
        fromY + Math.round(((toY - fromY) * step) / steps),
        ink,
      );
    }
  }

  /** Draws a sprite through its mask, with its top left corner at the point. */
  blit(sprite: Sprite, left: number, top: number): void {
    const { x, y, width, height } = intersection(rect(left, top, sprite.width, sprite.height), this.clip);
    const { pixels, colours } = this;
    const source = sprite.pixels;
    for (let row = y; row < y + height; row++) {
      let from = (row - top) * sprite.width + (x - left);
      let to = row * this.width + x;
      for (const end = to + width; to < end; to++, from++) {
        const colour = source[from];
        if (colour < colours) pixels[to] = colour;
        else if (colour !== TRANSPARENT) this.checked(colour);
      }
    }
  }

  /** Draws one line of text, and returns the x at which it ends. */
  text(font: Font, text: string, left: number, top: number, ink: Ink): number {
    let x = left;
    for (const character of text) {
      const { width, rows } = font.glyph(character);
      for (let row = 0; row < rows.length; row++) {
        for (let bits = rows[row], column = 0; bits !== 0; bits >>>= 1, column++) {
          if (bits & 1) this.plot(x + column, top + row, ink);
        }
      }
      x += width;
    }
    return x;
  }

  /** A copy of part of the surface. What lies outside it is transparent. */
  grab(area: Rect): Sprite {
    const copy = new Surface(area.width, area.height, this.colours);
    copy.blit(this, -area.x, -area.y);
    return copy;
  }

  private checked(colour: number): number {
    if (colour >= 0 && colour < this.colours) return colour;
    throw new RangeError(`Colour ${colour} does not exist: this screen has colours 0 to ${this.colours - 1}.`);
  }
}
