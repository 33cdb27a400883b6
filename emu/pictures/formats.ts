import { MODELS, type ModelId } from '../machines/model.ts';
import type { Frame } from '../video/frame.ts';
import { SCREEN } from '../video/geometry.ts';
import { videoMemory } from '../video/memory.ts';
import { encodeNeo, encodePi1 } from './atari.ts';
import { encodePcx } from './pcx.ts';
import { PictureError } from './picture.ts';
import { encodePng } from './png.ts';

export { PictureError, pictureOf, type Picture } from './picture.ts';

export const PICTURE_FORMATS = ['png', 'pi1', 'neo', 'pcx', 'bin'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const formatsFor = (model: ModelId): PictureFormat[] =>
  PICTURE_FORMATS.filter((format) => model === 'st' || (format !== 'pi1' && format !== 'neo'));

export function encodePicture(frame: Frame, format: PictureFormat): Uint8Array {
  const { pixels, palette } = frame;
  switch (format) {
    case 'png':
      return encodePng(SCREEN, pixels, palette.colours);
    case 'pcx':
      return encodePcx(frame);
    case 'bin':
      return videoMemory(frame);
    case 'pi1':
    case 'neo':
      if (palette.machine === 'st') return (format === 'pi1' ? encodePi1 : encodeNeo)(pixels, palette);
      throw new PictureError(
        `A ${format.toUpperCase()} file holds an ST palette, which cannot show the ${MODELS[palette.machine].name} ` +
          `machine's colours exactly. Its formats are ${formatsFor(palette.machine).join(', ')}.`,
      );
    default:
      throw new PictureError(
        `There is no picture format "${String(format)}". The formats are ${PICTURE_FORMATS.join(', ')}.`,
      );
  }
}
