import { MODELS } from '../machines/model.ts';
import { hardwareFrame, sizeOf, type Frame } from '../video/frame.ts';
import { isVideoMemorySize, videoMemory } from '../video/memory.ts';
import { flattened } from '../video/rasters.ts';
import { decodeAtari, encodeNeo, encodePi1, looksLikeAtari } from './atari.ts';
import { formatsFor, PICTURE_FORMATS, type PictureFormat } from './format-names.ts';
import { decodePcx, encodePcx, looksLikePcx } from './pcx.ts';
import { PictureError, type Picture } from './picture.ts';
import { looksLikePng, type QuickInflate } from './png-chunks.ts';
import { decodePng } from './png-reader.ts';
import { encodePng } from './png.ts';
import { reduced } from './scale.ts';

export { formatsFor, PICTURE_FORMATS, type PictureFormat } from './format-names.ts';
export { PictureError, pictureOf, type Picture } from './picture.ts';

/** An upright frame makes a 200×320 PNG. The machines' own formats hold it as their memory does, on its side. */
export function encodePicture(frame: Frame, format: PictureFormat): Uint8Array {
  const held = hardwareFrame(frame);
  const { pixels, palette } = held;
  switch (format) {
    case 'png': {
      const flat = flattened(frame);
      return encodePng(sizeOf(frame), flat.pixels, flat.colours);
    }
    case 'pcx':
      return encodePcx(held);
    case 'bin':
      return videoMemory(held);
    case 'pi1':
    case 'neo':
      if (palette.machine === 'st' && frame.rasters) {
        throw new PictureError(
          `A ${format.toUpperCase()} file has one palette, so it cannot hold this screen's rasters. Use png or pcx.`,
        );
      }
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

const LFS_POINTER = 'version https://git-lfs.';

/** By their first two bytes. */
const OTHER_FORMATS = new Map([
  ['BM', 'This is a BMP. Have the emulator save PNG, or convert it with "bmptopnm FILE | pnmtopng".'],
  ['\xff\xd8', 'This is a JPEG, which has lost the exact colours. Save screenshots as PNG.'],
]);

/** A host can check a file's size against this before reading it. */
export const MOST_PICTURE_BYTES = 32 * 2 ** 20;

/**
 * Reads PNG, PI1, NEO or PCX, whatever the file is called. A whole-number enlargement of the screen comes back as
 * 320×200 if every block is of one colour. Any other picture keeps its size. `name` only settles what the bytes leave
 * in doubt.
 */
export const decodePicture = (bytes: Uint8Array, quickly?: QuickInflate, name = ''): Picture =>
  reduced(decodeFullSize(bytes, quickly, name));

/** As `decodePicture`, but an enlargement keeps its size too. */
export function decodeFullSize(bytes: Uint8Array, quickly?: QuickInflate, name = ''): Picture {
  if (bytes.length === 0) throw new PictureError('This file is empty.');
  if (bytes.length > MOST_PICTURE_BYTES) {
    throw new PictureError(`This file is too large for a picture: the limit is ${MOST_PICTURE_BYTES / 2 ** 20} MB.`);
  }
  if (looksLikePng(bytes)) return decodePng(bytes, quickly);
  if (looksLikePcx(bytes)) return decodePcx(bytes);
  if (String.fromCharCode(...bytes.subarray(0, 64)).includes(LFS_POINTER)) {
    throw new PictureError(
      'This is a Git LFS pointer, not the picture. Run "git lfs install" and "git lfs pull", or turn on LFS in the checkout step of CI.',
    );
  }
  const other = OTHER_FORMATS.get(String.fromCharCode(bytes[0], bytes[1]));
  if (other && !isVideoMemorySize(bytes.length)) throw new PictureError(other);
  if (isVideoMemorySize(bytes.length) && !/\.(?:pi1|neo)$/i.test(name)) {
    throw new PictureError('This looks like raw video memory, which has no palette. Use a PNG, PI1, NEO or PCX.');
  }
  if (looksLikeAtari(bytes)) return decodeAtari(bytes, name);
  throw new PictureError('This is not a PNG, PI1, NEO or PCX picture.');
}
