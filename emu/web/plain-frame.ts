import type { Frame } from '../video/frame.ts';
import type { Rgb } from '../video/palette.ts';
import { flattened } from '../video/rasters.ts';

/** A frame that a test can take out of the page. */
export interface PlainFrame {
  pixels: Uint8Array | Uint16Array;
  palette: readonly Rgb[];
  upright?: boolean;
}

export function plainFrame(frame: Frame): PlainFrame {
  const { pixels, colours } = flattened(frame);
  return { pixels: pixels.slice(), palette: colours, ...(frame.upright && { upright: true }) };
}
