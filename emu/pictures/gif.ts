/** Animated GIFs in exactly the machine's colours. Each picture holds only what has changed since the last. */
import { GifWriter } from 'omggif';
import { seenAs, sizeOf, type Frame } from '../video/frame.ts';
import { HEIGHT, rect, WIDTH, type Rect } from '../video/geometry.ts';
import { enlarged } from '../video/sprite.ts';
import { packColour } from './picture.ts';

/** In hundredths of a second, as GIF counts. 25 pictures a second is smooth, and half the size of 50. */
const SHORTEST_DELAY = 4;
const LONGEST_DELAY = 0xffff;
/** One more entry than any machine has, for "unchanged", rounded up to a power of two. */
const TABLE_SIZE = 32;
const UNCHANGED = TABLE_SIZE - 1;
const LEAVE_IN_PLACE = 1;

interface Patch {
  readonly area: Rect;
  readonly pixels: Uint8Array;
  readonly table: number[];
  /** When it appears, in hundredths. */
  readonly start: number;
}

const tableOf = ({ palette }: Frame): number[] =>
  Array.from({ length: TABLE_SIZE }, (_, entry) => packColour(palette.colours.at(entry) ?? [0, 0, 0]));

export class GifEncoder {
  /** How many pictures have been written. */
  pictures = 0;
  private readonly parts: Uint8Array[] = [];
  private readonly scratch: Uint8Array;
  /** The colour of each pixel that a viewer shows by now. */
  private readonly shown = new Int32Array(WIDTH * HEIGHT).fill(-1);
  private writer?: GifWriter;
  private firstTable?: number[];
  private waiting?: Patch;
  private elapsed = 0;
  /** The first frame decides. One that comes after the monitor has been turned lies on its side. */
  private upright?: boolean;

  constructor(private readonly scale = 1) {
    this.scratch = new Uint8Array(2 * WIDTH * HEIGHT * scale ** 2);
  }

  get seconds(): number {
    return this.elapsed;
  }

  /** Shows a frame for a time. `draw` is not called if the frame would be too brief to keep. */
  add(draw: () => Frame, seconds: number): void {
    const earliest = this.waiting ? this.waiting.start + SHORTEST_DELAY : 0;
    const start = Math.max(earliest, this.now);
    this.elapsed += seconds;
    const patch = start < this.now && this.patchFor(draw(), start);
    if (!patch) return;
    this.write(start);
    this.waiting = patch;
  }

  /** The file, which loops for ever. */
  finish(): Uint8Array {
    this.write(this.now);
    if (!this.writer) throw new RangeError('A GIF needs at least one frame.');
    this.collect(this.writer.end());
    const file = new Uint8Array(this.parts.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const part of this.parts) {
      file.set(part, at);
      at += part.length;
    }
    return file;
  }

  private get now(): number {
    return Math.round(this.elapsed * 100);
  }

  private patchFor(frame: Frame, start: number): Patch | undefined {
    this.upright ??= frame.upright ?? false;
    const seen = seenAs(frame, this.upright);
    const { width, height } = sizeOf(seen);
    const table = tableOf(frame);
    const changes = new Uint8Array(WIDTH * HEIGHT).fill(UNCHANGED);
    let [left, top, right, bottom] = [width, height, -1, -1];
    for (let pixel = 0; pixel < changes.length; pixel++) {
      const entry = seen.pixels[pixel];
      if (this.shown[pixel] === table[entry]) continue;
      this.shown[pixel] = table[entry];
      changes[pixel] = entry;
      bottom = Math.floor(pixel / width);
      top = Math.min(top, bottom);
      left = Math.min(left, pixel % width);
      right = Math.max(right, pixel % width);
    }
    if (right < 0) return undefined;
    const area = rect(left, top, right - left + 1, bottom - top + 1);
    const pixels = new Uint8Array(area.width * area.height);
    for (let y = top; y <= bottom; y++)
      pixels.set(changes.subarray(y * width + left, y * width + right + 1), (y - top) * area.width);
    return { area, pixels, table, start };
  }

  /** A picture is written once the next has come, since only then is its delay known. */
  private write(end: number): void {
    const { waiting, scale } = this;
    if (!waiting) return;
    const { area, table, start } = waiting;
    const firstTable = (this.firstTable ??= table);
    const screen = sizeOf({ upright: this.upright });
    this.writer ??= new GifWriter(this.scratch, screen.width * scale, screen.height * scale, {
      loop: 0,
      palette: firstTable,
    });
    const { width, height, pixels } = enlarged({ ...area, pixels: waiting.pixels }, scale);
    // Its types ask for an array, but it only indexes.
    const length = this.writer.addFrame(area.x * scale, area.y * scale, width, height, pixels as unknown as number[], {
      delay: Math.min(LONGEST_DELAY, Math.max(SHORTEST_DELAY, end - start)),
      disposal: LEAVE_IN_PLACE,
      transparent: this.pictures > 0 ? UNCHANGED : undefined,
      palette: table.every((colour, entry) => colour === firstTable[entry]) ? undefined : table,
    });
    this.collect(length);
    this.waiting = undefined;
    this.pictures++;
  }

  private collect(length: number): void {
    this.parts.push(this.scratch.slice(0, length));
    this.writer?.setOutputBufferPosition(0);
  }
}
