import type { Font } from './font.ts';
import { intersection, rect, type Point, type Rect } from './geometry.ts';
import { circleRun, polygonRuns, type Run } from './shapes.ts';
import { checkInk, inkAt, TRANSPARENT, type Ink, type Sprite } from './sprite.ts';

const floored = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

/** The height is rounded up and the right edge down, as in release 1, so that its programs keep their pixels. */
const snapped = ({ x, y, width, height }: Rect): Rect =>
  rect(Math.floor(x), Math.floor(y), Math.floor(x + width) - Math.floor(x), Math.ceil(height));

/** Indexed pixels with clipped drawing: the framebuffer, or a sprite in the making. Coordinates are rounded down. */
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
    this.clip = intersection(outer, snapped(area));
    try {
      draw();
    } finally {
      this.clip = outer;
    }
  }

  clear(ink: Ink): void {
    this.fill(this.clip, ink);
  }

  plot(across: number, down: number, ink: Ink): void {
    const { clip } = this;
    if (!(across >= clip.x && down >= clip.y && across < clip.x + clip.width && down < clip.y + clip.height)) return;
    const x = Math.floor(across);
    const y = Math.floor(down);
    if (typeof ink !== 'number') checkInk(ink);
    const colour = inkAt(ink, x, y);
    if (colour !== TRANSPARENT) this.pixels[y * this.width + x] = this.checked(colour);
  }

  fill(area: Rect, ink: Ink): void {
    const { x: left, y: top, width, height } = intersection(snapped(area), this.clip);
    const { pixels } = this;
    if (ink === TRANSPARENT || !(width > 0)) return;
    if (typeof ink === 'number') this.checked(ink);
    else checkInk(ink);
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
  outline(area: Rect, ink: Ink): void {
    const { x, y, width, height } = snapped(area);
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

  fillCircle(centre: Point, radius: number, ink: Ink): void {
    this.fillRuns(ink, (y) => [circleRun(floored(centre), Math.floor(radius), y) ?? [0, 0]]);
  }

  /** The one-pixel rim of what `fillCircle` paints. */
  circle(centre: Point, radius: number, ink: Ink): void {
    const runAt = (y: number): Run | undefined => circleRun(floored(centre), Math.floor(radius), y);
    this.fillRuns(ink, (y) => {
      const [run, above, below] = [runAt(y), runAt(y - 1), runAt(y + 1)];
      if (!run || !above || !below) return run ? [run] : [];
      const thickness = Math.max(1, above[0] - run[0], below[0] - run[0]);
      return [
        [run[0], run[0] + thickness],
        [run[1] - thickness, run[1]],
      ];
    });
  }

  /** Paints the inside and the edges. Where the edges cross, every other part is left out. */
  fillPolygon(corners: readonly Point[], ink: Ink): void {
    const whole = corners.map(floored);
    this.fillRuns(ink, (y) => polygonRuns(whole, y));
    this.polygon(whole, ink);
  }

  /** A line from each corner to the next, and back to the first. */
  polygon(corners: readonly Point[], ink: Ink): void {
    corners.map(floored).forEach((corner, index, all) => {
      const next = all[(index + 1) % all.length];
      // Always from the upper end, so that two polygons draw an edge that they share alike.
      const [from, to] = (corner.y - next.y || corner.x - next.x) < 0 ? [corner, next] : [next, corner];
      this.line(from.x, from.y, to.x, to.y, ink);
    });
  }

  /** Draws a sprite through its mask, with its top left corner at the point. */
  blit(sprite: Sprite, across: number, down: number): void {
    const left = Math.floor(across);
    const top = Math.floor(down);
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
    const { clip, pixels } = this;
    const isPlain = Number.isInteger(ink) && (ink as number) >= 0 && (ink as number) < this.colours;
    let x = left;
    for (const character of text) {
      const { width, rows } = font.glyph(character);
      for (let row = 0; row < rows.length; row++) {
        const y = top + row;
        // Most text lies wholly inside the clip, and then needs no check for each pixel.
        const reach = 32 - Math.clz32(rows[row]);
        const isInside = x >= clip.x && x + reach <= clip.x + clip.width && y >= clip.y && y < clip.y + clip.height;
        const start = Math.floor(y) * this.width + Math.floor(x);
        for (let bits = rows[row], column = 0; bits !== 0; bits >>>= 1, column++) {
          if (!(bits & 1)) continue;
          if (isPlain && isInside) pixels[start + column] = ink as number;
          else this.plot(x + column, y, ink);
        }
      }
      x += width;
    }
    return x;
  }

  /** A copy of part of the surface. What lies outside it is transparent. */
  grab(part: Rect): Sprite {
    const area = snapped(part);
    const copy = new Surface(area.width, area.height, this.colours);
    copy.blit(this, -area.x, -area.y);
    return copy;
  }

  private fillRuns(ink: Ink, runsAt: (y: number) => readonly Run[]): void {
    const { clip } = this;
    for (let y = clip.y; y < clip.y + clip.height; y++) {
      for (const [left, right] of runsAt(y)) if (right > left) this.fill(rect(left, y, right - left, 1), ink);
    }
  }

  private checked(colour: number): number {
    if (colour >= 0 && colour < this.colours) return colour;
    throw new RangeError(`Colour ${colour} does not exist: this screen has colours 0 to ${this.colours - 1}.`);
  }
}
