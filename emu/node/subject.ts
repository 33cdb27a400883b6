/** What a test may give as its screen. */
import { types } from 'node:util';
import type { ModelId } from '../machines/model.ts';
import { decodeFullSize, encodePicture } from '../pictures/formats.ts';
import { pictureOf, type Picture } from '../pictures/picture.ts';
import { looksLikePng } from '../pictures/png-chunks.ts';
import { pngOf } from '../pictures/png.ts';
import type { Frame } from '../video/frame.ts';
import { inflateNatively, withPicture } from './read-picture.ts';

/** A machine, a frame, a picture, or the bytes of a PNG, PI1, NEO or PCX file. */
export type Screen = { frame(): Frame } | Frame | Picture | Uint8Array | ArrayBuffer;

export interface Subject {
  readonly picture: Picture;
  /** The file to keep of it. */
  readonly png: () => Uint8Array;
  /** Known only of a machine or a frame. */
  readonly model?: ModelId;
  readonly upright?: boolean;
}

const ofFrame = (frame: Frame): Subject => ({
  picture: pictureOf(frame),
  png: () => encodePicture(frame, 'png'),
  model: frame.palette.machine,
  upright: frame.upright,
});

function ofBytes(bytes: Uint8Array): Subject {
  const picture = withPicture('The screen', () => decodeFullSize(bytes, inflateNatively));
  return { picture, png: () => (looksLikePng(bytes) ? bytes : pngOf(picture)) };
}

const isPicture = ({ width = 0, height = 0, rgb }: Partial<Picture>): boolean =>
  types.isUint32Array(rgb) && Number.isInteger(width) && width > 0 && height > 0 && rgb.length === width * height;

/** `caller` is named in the `TypeError` for anything that is no screen. */
export function subjectOf(screen: unknown, caller = 'checkScreen'): Subject {
  if (types.isUint8Array(screen)) return ofBytes(screen);
  if (types.isArrayBuffer(screen)) return ofBytes(new Uint8Array(screen));
  const given: Partial<Frame & Picture & PromiseLike<unknown> & { frame(): Frame }> = Object(screen);
  if (typeof given.then === 'function') throw new TypeError(`${caller} was given a promise. Put "await" before it.`);
  // A browser's page has a method of this name too, but that takes an argument.
  const frame = typeof given.frame === 'function' && given.frame.length === 0 ? given.frame() : given;
  if (types.isUint8Array(frame.pixels) && frame.palette?.machine) return ofFrame(frame as Frame);
  if (isPicture(given)) return { picture: given as Picture, png: () => pngOf(given as Picture) };
  throw new TypeError(
    `${caller} expects a machine, a frame, a picture or a picture file's bytes, as from page.screenshot() or readFileSync(path).`,
  );
}
