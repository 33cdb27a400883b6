import type { Palette } from './palette.ts';

/** What the screen shows at one moment, pointer included. */
export interface Frame {
  /** 320×200 pixel values in reading order. */
  readonly pixels: Uint8Array;
  /** Its `machine` names the machine that made the frame. */
  readonly palette: Palette;
}
