/** The ST's picture files: DEGAS (PI1) and NEOchrome (NEO). Each is a header, sixteen palette words and the screen. */
import { SCREEN } from '../video/geometry.ts';
import { pixelsFromMemory, videoMemory } from '../video/memory.ts';
import { stPalette, type StPalette } from '../video/palette.ts';
import { indexedPicture, packColour, PictureError, viewOf, type Picture } from './picture.ts';

const SCREEN_BYTES = 32_000;
const PI1 = { resolution: 0, palette: 2, screen: 34 };
const NEO = { resolution: 2, palette: 4, screen: 128, name: 36, width: 58, height: 60, reserved: 62 };
const ELITE_CYCLING_BYTES = 32;
const PI1_LENGTHS = [0, ELITE_CYCLING_BYTES].map((extra) => PI1.screen + SCREEN_BYTES + extra);
const ELITE_COMPRESSED = 0x80;
/** Copying by XMODEM or by whole sectors pads a file, at most to the next kilobyte. */
const MOST_BYTES = 32_768;
const COLOUR_BITS = 0x777;

type Offsets = typeof PI1;

function encode(offsets: Offsets, pixels: Uint8Array, palette: StPalette): Uint8Array {
  const bytes = new Uint8Array(offsets.screen + SCREEN_BYTES);
  palette.words.forEach((word, entry) => viewOf(bytes).setUint16(offsets.palette + 2 * entry, word));
  bytes.set(videoMemory({ pixels, palette }), offsets.screen);
  return bytes;
}

export const encodePi1 = (pixels: Uint8Array, palette: StPalette): Uint8Array => encode(PI1, pixels, palette);

export function encodeNeo(pixels: Uint8Array, palette: StPalette): Uint8Array {
  const bytes = encode(NEO, pixels, palette);
  bytes.set(new TextEncoder().encode('        .   '), NEO.name);
  viewOf(bytes).setUint16(NEO.width, SCREEN.width);
  viewOf(bytes).setUint16(NEO.height, SCREEN.height);
  return bytes;
}

/** These files have no signature, but they start with a resolution from 0 to 2, or with a zero word. */
export const looksLikeAtari = (bytes: Uint8Array): boolean => (bytes[0] & ~ELITE_COMPRESSED) === 0 && bytes[1] <= 2;

/** A padded PI1 can be as long as a NEO. Their headers usually tell them apart, and failing that their names do. */
function offsetsOf(bytes: Uint8Array, name: string): Offsets {
  const view = viewOf(bytes);
  if (bytes.length < PI1.screen + SCREEN_BYTES || view.getUint16(0) !== 0 || view.getUint16(NEO.resolution) > 2)
    return PI1;
  if (view.getUint16(NEO.width) === SCREEN.width && view.getUint16(NEO.height) === SCREEN.height) return NEO;
  if (PI1_LENGTHS.includes(bytes.length) || /\.pi1$/i.test(name)) return PI1;
  if (/\.neo$/i.test(name)) return NEO;
  const tail = bytes.subarray(PI1.screen + SCREEN_BYTES + ELITE_CYCLING_BYTES);
  const isPadded = tail.every((byte) => byte === tail[0]);
  const isBlank = (from: number, to: number): boolean => bytes.subarray(from, to).every((byte) => byte === 0);
  // A PI1's first pixels lie where a NEO has its last colour and its name, and then nothing.
  const hasHeader = !isBlank(PI1.screen, NEO.reserved) && isBlank(NEO.reserved, NEO.screen);
  return isPadded && !hasHeader ? PI1 : NEO;
}

/** An STE keeps the lowest bit of each level above the ST's three. */
function steColour(word: number): number {
  const [red, green, blue] = [word >> 8, word >> 4, word].map((bits) => 17 * (2 * (bits & 7) + ((bits >> 3) & 1)));
  return packColour([red, green, blue]);
}

export function decodeAtari(bytes: Uint8Array, name: string): Picture {
  if (bytes[0] === ELITE_COMPRESSED) {
    throw new PictureError('This looks like a compressed DEGAS picture (PC1). Save it as PI1.');
  }
  const offsets = offsetsOf(bytes, name);
  if (bytes.length < offsets.screen + SCREEN_BYTES || bytes.length > MOST_BYTES) {
    throw new PictureError(
      `This starts like a PI1 or NEO picture, but it is cut short or damaged: it has ${bytes.length} bytes, ` +
        'where PI1 has 32034 or 32066 and NEO has 32128.',
    );
  }
  const view = viewOf(bytes);
  const resolution = view.getUint16(offsets.resolution);
  if (resolution !== 0) {
    throw new PictureError(`This ST picture is in resolution ${resolution}. Only 0, which is 320×200, can be read.`);
  }
  // An ST has three bits a channel. The rest of a word is whatever its registers or a program left there.
  const words = Array.from({ length: 16 }, (_, entry) => view.getUint16(offsets.palette + 2 * entry));
  const palette = stPalette(words.map((word) => word & COLOUR_BITS)).colours.map(packColour);
  const screen = bytes.subarray(offsets.screen, offsets.screen + SCREEN_BYTES);
  const picture = indexedPicture(SCREEN, pixelsFromMemory(screen, 'st'), palette);
  return Object.assign(picture, { stePalette: words.map(steColour) });
}
