import { MODELS, type ModelId } from '../../../emu/machines/model.ts';
import type { Frame } from '../../../emu/video/frame.ts';
import { HEIGHT, WIDTH } from '../../../emu/video/geometry.ts';

/** A frame in which no pixel has the colour of a neighbour or of the border. Each phase changes every pixel. */
export function pattern(machine: ModelId, phase = 0): Frame {
  const { colours, powerOnPalette } = MODELS[machine];
  const pixels = new Uint8Array(WIDTH * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) pixels[y * WIDTH + x] = 1 + ((x + 4 * y + phase) % (colours - 1));
  }
  return { pixels, palette: powerOnPalette };
}
