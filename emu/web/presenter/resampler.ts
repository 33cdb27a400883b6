import type { Frame } from '../../video/frame.ts';
import { HEIGHT, rect, WIDTH, type Rect, type Size } from '../../video/geometry.ts';
import type { Rgb } from '../../video/palette.ts';
import { paletteAt } from '../../video/rasters.ts';

/** The source pixels under one output pixel, and each one's share of it. The shares add up to 256. */
interface Cover {
  readonly first: number;
  readonly shares: readonly number[];
}

function covers(sources: number, outputs: number): Cover[] {
  return Array.from({ length: outputs }, (_, output) => {
    const shareBefore = (source: number): number =>
      Math.round(256 * Math.max(0, Math.min(1, (source * outputs - output * sources) / sources)));
    const first = Math.floor((output * sources) / outputs);
    const length = Math.ceil(((output + 1) * sources) / outputs) - first;
    return {
      first,
      shares: Array.from({ length }, (_, step) => shareBefore(first + step + 1) - shareBefore(first + step)),
    };
  });
}

/** A pixel of an ImageData as one little-endian word. */
const packed = ([red, green, blue]: Rgb): number => 0xff000000 | (blue << 16) | (green << 8) | red;

/** The weighted mean of packed colours that lie `stride` apart. Red and blue share one multiplication. */
function blend(colours: Int32Array, start: number, stride: number, shares: readonly number[]): number {
  let redAndBlue = 0x800080;
  let green = 0x8000;
  for (let step = 0; step < shares.length; step++) {
    const colour = colours[start + step * stride];
    redAndBlue = (redAndBlue + Math.imul(colour & 0xff00ff, shares[step])) | 0;
    green = (green + Math.imul(colour & 0xff00, shares[step])) | 0;
  }
  return 0xff000000 | ((redAndBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
}

/**
 * Scales frames to any size. Each output pixel is the mean of what it covers, so an enlargement is flat colour with
 * at most one blended pixel at each edge. Only what differs from the last frame is worked out again.
 */
export class Resampler {
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  private readonly output: Int32Array<ArrayBuffer>;
  /** Starts transparent, which no frame is. */
  private readonly source = new Int32Array(WIDTH * HEIGHT);
  /** The source's rows at the output's width. */
  private readonly widened: Int32Array;
  private readonly columns: Cover[];
  private readonly rows: Cover[];

  constructor(readonly size: Size) {
    this.output = new Int32Array(size.width * size.height);
    this.rgba = new Uint8ClampedArray(this.output.buffer);
    this.widened = new Int32Array(size.width * HEIGHT);
    this.columns = covers(WIDTH, size.width);
    this.rows = covers(HEIGHT, size.height);
  }

  /** Returns the part of the output that changed, if any did. */
  update(frame: Frame): Rect | undefined {
    const changed = this.takeColours(frame);
    if (!changed) return undefined;
    const { source, widened, output, columns, rows } = this;
    const { width, height } = this.size;
    const left = Math.floor((changed.x * width) / WIDTH);
    const right = Math.ceil(((changed.x + changed.width) * width) / WIDTH);
    const top = Math.floor((changed.y * height) / HEIGHT);
    const bottom = Math.ceil(((changed.y + changed.height) * height) / HEIGHT);

    for (let y = changed.y; y < changed.y + changed.height; y++) {
      for (let x = left; x < right; x++) {
        const { first, shares } = columns[x];
        const start = y * WIDTH + first;
        widened[y * width + x] = shares.length === 1 ? source[start] : blend(source, start, 1, shares);
      }
    }
    for (let y = top; y < bottom; y++) {
      const { first, shares } = rows[y];
      const start = first * width;
      if (shares.length === 1) output.set(widened.subarray(start + left, start + right), y * width + left);
      else for (let x = left; x < right; x++) output[y * width + x] = blend(widened, start + x, width, shares);
    }
    return rect(left, top, right - left, bottom - top);
  }

  private takeColours(frame: Frame): Rect | undefined {
    const { source } = this;
    const { pixels } = frame;
    let [left, right, top, bottom] = [WIDTH, -1, HEIGHT, -1];
    for (let y = 0, offset = 0; y < HEIGHT; y++) {
      const colours = paletteAt(frame, y).colours.map(packed);
      for (let x = 0; x < WIDTH; x++, offset++) {
        const colour = colours[pixels[offset]];
        if (colour === source[offset]) continue;
        source[offset] = colour;
        if (x < left) left = x;
        if (x > right) right = x;
        if (y < top) top = y;
        bottom = y;
      }
    }
    return bottom < 0 ? undefined : rect(left, top, right + 1 - left, bottom + 1 - top);
  }
}
