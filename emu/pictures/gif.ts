/** Animated GIFs in exactly the machine's colours. Each picture holds only what has changed since the last. */
import { GifWriter } from 'omggif';
import { seenAs, sizeOf, type Frame } from '../video/frame.ts';
import { HEIGHT, rect, WIDTH, type Rect } from '../video/geometry.ts';
import { flattened } from '../video/rasters.ts';
import { enlarged } from '../video/sprite.ts';
import { packColour } from './picture.ts';

/** In hundredths of a second, as GIF counts. 25 pictures a second is smooth, and half the size of 50. */
const SHORTEST_DELAY = 4;
const LONGEST_DELAY = 0xffff;
/** One more entry than any machine's palette has, rounded up to a power of two. */
const SMALLEST_TABLE = 32;
/** A table has at most 256 entries, and its last stands for "unchanged". */
const MOST_COLOURS = 255;
const UNCHANGED = -1;
const LEAVE_IN_PLACE = 1;

interface Patch {
  readonly area: Rect;
  /** Entries of `colours`, or `UNCHANGED`. */
  readonly entries: Int16Array;
  readonly colours: readonly number[];
  /** When it appears, in hundredths. */
  readonly start: number;
}

interface Layer {
  readonly pixels: Uint8Array;
  readonly table: number[];
}

/** Rasters can bring more colours than a table holds. Such a patch is painted in layers, with no delay between them. */
function layersOf({ entries, colours }: Patch): Layer[] {
  return Array.from({ length: Math.ceil(colours.length / MOST_COLOURS) }, (_, layer) => {
    const first = layer * MOST_COLOURS;
    const own = colours.slice(first, first + MOST_COLOURS);
    const size = Math.max(SMALLEST_TABLE, 2 ** Math.ceil(Math.log2(own.length + 1)));
    const pixels = new Uint8Array(entries.length).fill(size - 1);
    for (let pixel = 0; pixel < pixels.length; pixel++) {
      const entry = entries[pixel] - first;
      if (entry >= 0 && entry < own.length) pixels[pixel] = entry;
    }
    return { pixels, table: Array.from({ length: size }, (_, entry) => own.at(entry) ?? 0) };
  });
}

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
    const flat = flattened(seen);
    const table = flat.colours.map(packColour);
    // With rasters only the colours that have changed are listed, so that most patches need one layer.
    const colours = frame.rasters ? [] : table;
    const listed: (number | undefined)[] = [...colours.keys()];
    const changes = new Int16Array(WIDTH * HEIGHT).fill(UNCHANGED);
    let [left, top, right, bottom] = [width, height, -1, -1];
    for (let pixel = 0; pixel < changes.length; pixel++) {
      const entry = flat.pixels[pixel];
      if (this.shown[pixel] === table[entry]) continue;
      this.shown[pixel] = table[entry];
      changes[pixel] = listed[entry] ??= colours.push(table[entry]) - 1;
      bottom = Math.floor(pixel / width);
      top = Math.min(top, bottom);
      left = Math.min(left, pixel % width);
      right = Math.max(right, pixel % width);
    }
    if (right < 0) return undefined;
    const area = rect(left, top, right - left + 1, bottom - top + 1);
    const entries = new Int16Array(area.width * area.height);
    for (let y = top; y <= bottom; y++)
      entries.set(changes.subarray(y * width + left, y * width + right + 1), (y - top) * area.width);
    return { area, entries, colours, start };
  }

  /** A picture is written once the next has come, since only then is its delay known. */
  private write(end: number): void {
    const { waiting } = this;
    if (!waiting) return;
    const delay = Math.min(LONGEST_DELAY, Math.max(SHORTEST_DELAY, end - waiting.start));
    layersOf(waiting).forEach((layer, index, { length }) =>
      this.writeLayer(waiting.area, layer, index === length - 1 ? delay : 0, this.pictures > 0 || length > 1),
    );
    this.waiting = undefined;
    this.pictures++;
  }

  private writeLayer(area: Rect, layer: Layer, delay: number, hasGaps: boolean): void {
    const { scale } = this;
    const { table } = layer;
    const firstTable = (this.firstTable ??= table);
    const screen = sizeOf({ upright: this.upright });
    this.writer ??= new GifWriter(this.scratch, screen.width * scale, screen.height * scale, {
      loop: 0,
      palette: firstTable,
    });
    const { width, height, pixels } = enlarged({ ...area, pixels: layer.pixels }, scale);
    // Its types ask for an array, but it only indexes.
    const length = this.writer.addFrame(area.x * scale, area.y * scale, width, height, pixels as unknown as number[], {
      delay,
      disposal: LEAVE_IN_PLACE,
      transparent: hasGaps ? table.length - 1 : undefined,
      palette: table.join() === firstTable.join() ? undefined : table,
    });
    this.collect(length);
  }

  private collect(length: number): void {
    this.parts.push(this.scratch.slice(0, length));
    this.writer?.setOutputBufferPosition(0);
  }
}
