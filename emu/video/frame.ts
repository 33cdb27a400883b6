import { HEIGHT, SCREEN, UPRIGHT_SCREEN, WIDTH, type Rect } from './geometry.ts';
import type { Palette } from './palette.ts';
import type { Rasters } from './rasters.ts';

/** What the screen shows at one moment, pointer included. */
export interface Frame {
  /** 320×200 pixel values in reading order, or 200×320 if it is upright. */
  readonly pixels: Uint8Array;
  /** Its `machine` names the machine that made the frame. With rasters, it is the first scanline's. */
  readonly palette: Palette;
  /** Present only while the program has set them. `flattened` then gives each pixel's colour. */
  readonly rasters?: Rasters;
  /** The monitor has been turned a quarter clockwise, and the pixels are in the order that the player sees. */
  readonly upright?: boolean;
}

export const sizeOf = ({ upright }: Pick<Frame, 'upright'>): Rect => (upright ? UPRIGHT_SCREEN : SCREEN);

/** The frame as the hardware holds it, which is always 320×200. An upright picture lies with its top at the left. */
export const hardwareFrame = (frame: Frame): Frame => seenAs(frame, false);

/** The same memory, on a monitor that stands upright or does not. */
export function seenAs(frame: Frame, upright: boolean): Frame {
  if (Boolean(frame.upright) === upright) return frame;
  const pixels = new Uint8Array(WIDTH * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const held = y * WIDTH + x;
      const seen = x * HEIGHT + HEIGHT - 1 - y;
      if (upright) pixels[seen] = frame.pixels[held];
      else pixels[held] = frame.pixels[seen];
    }
  }
  const { upright: _, ...colouring } = frame;
  return { ...colouring, pixels, ...(upright && { upright }) };
}
