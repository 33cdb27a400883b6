/** A picture file that is decoded no further than a comparison needs. */
import { decodeFullSize, MOST_PICTURE_BYTES } from '../pictures/formats.ts';
import type { Picture } from '../pictures/picture.ts';
import { looksLikePng } from '../pictures/png-chunks.ts';
import { inflatePng, isSurelyWhole, unpackPng, type InflatedPng } from '../pictures/png-reader.ts';
import { inflateNatively } from './read-picture.ts';

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

export const areEqual = (first?: ArrayBufferView, second?: ArrayBufferView): boolean =>
  first && second ? Buffer.compare(bytesOf(first), bytesOf(second)) === 0 : first === second;

function haveSameRows(first: InflatedPng, second: InflatedPng): boolean {
  return (['header', 'table', 'opacities', 'rows'] as const).every((part) => areEqual(first[part], second[part]));
}

function haveSamePixels(first: Picture, second: Picture): boolean {
  if (first.width !== second.width || first.height !== second.height) return false;
  if (first.samples && second.samples) return areEqual(first.samples, second.samples);
  const [one, other] = [first.indexed, second.indexed];
  const isSamePalette = other && one?.palette.every((colour, entry) => colour === other.palette[entry]);
  return (isSamePalette && areEqual(one?.pixels, other.pixels)) || areEqual(first.rgb, second.rgb);
}

export class PictureFile {
  private state: { readonly png: InflatedPng } | { readonly picture: Picture };

  /** Throws a `PictureError` for any damage, so nothing fails later. `name` is as for `decodePicture`. */
  constructor(
    readonly bytes: Uint8Array,
    name = '',
  ) {
    if (looksLikePng(bytes) && bytes.length <= MOST_PICTURE_BYTES) {
      const png = inflatePng(bytes, inflateNatively);
      this.state = isSurelyWhole(png) ? { png } : { picture: unpackPng(png) };
    } else this.state = { picture: decodeFullSize(bytes, inflateNatively, name) };
  }

  /** At the file's own size. */
  get picture(): Picture {
    if ('png' in this.state) this.state = { picture: unpackPng(this.state.png) };
    return this.state.picture;
  }

  /** Whether they have the same size and the same colour in every pixel. */
  looksLike(other: PictureFile): boolean {
    if (other === this) return true;
    if ('png' in this.state && 'png' in other.state && haveSameRows(this.state.png, other.state.png)) return true;
    return haveSamePixels(this.picture, other.picture);
  }
}
