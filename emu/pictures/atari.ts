/** The ST's picture files: DEGAS (PI1) and NEOchrome (NEO). Each is a header, sixteen palette words and the screen. */
import { SCREEN } from '../video/geometry.ts';
import { pixelsFromMemory, videoMemory } from '../video/memory.ts';
import { stPalette, type StPalette } from '../video/palette.ts';
import { indexedPicture, packColour, PictureError, viewOf, type Picture } from './picture.ts';

const SCREEN_BYTES = 32_000;
const PI1 = { resolution: 0, palette: 2, screen: 34 };
const NEO = { resolution: 2, palette: 4, screen: 128, name: 36, width: 58, height: 60 };
const ELITE_CYCLING_BYTES = 32;
const ELITE_COMPRESSED = 0x80;
const STE_BITS = 0x888;

type Offsets = typeof PI1;

const OFFSETS_BY_LENGTH = new Map<number, Offsets>([
  [PI1.screen + SCREEN_BYTES, PI1],
  [PI1.screen + SCREEN_BYTES + ELITE_CYCLING_BYTES, PI1],
  [NEO.screen + SCREEN_BYTES, NEO],
]);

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

/** The STE has sixteen levels, and keeps the lowest bit of each at the top of its nibble. */
function steColour(word: number): number {
  const level = (nibble: number): number => (((nibble & 7) << 1) | ((nibble >> 3) & 1)) * 17;
  return packColour([level(word >> 8), level(word >> 4), level(word)]);
}

export function decodeAtari(bytes: Uint8Array): Picture {
  if (bytes[0] === ELITE_COMPRESSED) {
    throw new PictureError('This looks like a compressed DEGAS picture (PC1). Save it as PI1.');
  }
  const offsets = OFFSETS_BY_LENGTH.get(bytes.length);
  if (!offsets) {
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
  // The hardware ignores the top nibble, and some programs leave flags there.
  const words = Array.from({ length: 16 }, (_, entry) => view.getUint16(offsets.palette + 2 * entry) & 0xfff);
  const palette = words.some((word) => word & STE_BITS)
    ? words.map(steColour)
    : stPalette(words).colours.map(packColour);
  const screen = bytes.subarray(offsets.screen, offsets.screen + SCREEN_BYTES);
  return indexedPicture(SCREEN, pixelsFromMemory(screen, 'st'), palette);
}
