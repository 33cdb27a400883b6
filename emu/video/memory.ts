import type { ModelId } from '../machines/model.ts';
import { hardwareFrame, type Frame } from './frame.ts';
import { HEIGHT, WIDTH } from './geometry.ts';

const BANK_BYTES = 8192;

interface Layout {
  readonly bytes: number;
  readonly bitsPerPixel: number;
  /** Where one bit of a pixel's value is kept, counted in bits from the top bit of the first byte. */
  position(x: number, y: number, bit: number): number;
}

/** Rows take turns among banks of 8 KB, and the leftmost pixel is in the top bits of its byte. */
const banked = (banks: number, bitsPerPixel: number): Layout => ({
  bytes: banks * BANK_BYTES,
  bitsPerPixel,
  position: (x, y, bit) =>
    (y % banks) * BANK_BYTES * 8 + (Math.floor(y / banks) * WIDTH + x + 1) * bitsPerPixel - 1 - bit,
});

const LAYOUTS: Readonly<Record<ModelId, Layout>> = {
  // Sixteen pixels share four big-endian words, one for each bit plane.
  st: { bytes: 32_000, bitsPerPixel: 4, position: (x, y, bit) => (y * WIDTH + (x & ~15)) * 4 + bit * 16 + (x & 15) },
  pc: banked(4, 4),
  cga: banked(2, 2),
};

export const isVideoMemorySize = (length: number): boolean =>
  Object.values(LAYOUTS).some(({ bytes }) => bytes === length);

/** The frame as its machine holds it: the ST's interleaved planes, Tandy's mode 9, or CGA's modes 4 and 5. */
export function videoMemory(frame: Frame): Uint8Array {
  const { pixels, palette } = hardwareFrame(frame);
  const layout = LAYOUTS[palette.machine];
  const memory = new Uint8Array(layout.bytes);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      for (let bit = 0; bit < layout.bitsPerPixel; bit++) {
        const position = layout.position(x, y, bit);
        if ((pixels[y * WIDTH + x] >> bit) & 1) memory[position >> 3] |= 0x80 >> (position & 7);
      }
    }
  }
  return memory;
}

/** The pixel values that a machine shows for its video memory, in reading order. */
export function pixelsFromMemory(memory: Uint8Array, model: ModelId): Uint8Array {
  const layout = LAYOUTS[model];
  if (memory.length !== layout.bytes) {
    throw new RangeError(`This machine's video memory has ${layout.bytes} bytes, not ${memory.length}.`);
  }
  const pixels = new Uint8Array(WIDTH * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      for (let bit = 0; bit < layout.bitsPerPixel; bit++) {
        const position = layout.position(x, y, bit);
        if (memory[position >> 3] & (0x80 >> (position & 7))) pixels[y * WIDTH + x] |= 1 << bit;
      }
    }
  }
  return pixels;
}
