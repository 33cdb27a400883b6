/** What a difference can share with others, so that a report can group them. */
import type { Aligned } from './align.ts';
import { colourName, ignoredMarks, type Difference } from './compare.ts';
import { comparedSize } from './comparison.ts';
import { crc32 } from './png-chunks.ts';
import { resized } from './scale.ts';

/** Each trait is a heading for the group that shares it. Whatever follows a line break in it is not shown. */
export interface Likeness {
  readonly traits: readonly string[];
  /** Counts only if no other difference shares one of the traits. */
  readonly fallback?: string;
}

const MOST_COLOURS = 16;

const checksum = (words: Uint32Array): number => crc32(new Uint8Array(words.buffer, 0, words.byteLength));

/**
 * Two changes are alike if they give the same pixels the same colours, leave the same drawing in the same box, or
 * replace the same colour. What was there before may differ, as when one logo is changed on many screens.
 */
export function likenessOf(aligned: Aligned, { box, pixels, kind, paletteChanges }: Difference): Likeness {
  if (!box) return { traits: [] };
  const size = comparedSize(aligned);
  const [old, rgb] = [aligned.expected, aligned.actual].map((picture) => resized(picture, size).rgb);
  const skipped = ignoredMarks(size, aligned.ignore);
  const [places, colours, drawing] = [pixels, pixels, box.width * box.height].map((count) => new Uint32Array(count));
  for (let y = 0, found = 0; y < box.height; y++) {
    for (let x = 0, pixel = (box.y + y) * size.width + box.x; x < box.width; x++, pixel++) {
      if (skipped[pixel]) continue;
      drawing[y * box.width + x] = rgb[pixel];
      if (old[pixel] === rgb[pixel]) continue;
      places[found] = y * box.width + x;
      colours[found++] = rgb[pixel];
    }
  }
  const where = `${pixels === 1 ? '' : `within ${box.width}×${box.height} `}at (${box.x}, ${box.y})`;
  const recoloured = kind === 'palette' ? paletteChanges.slice(0, MOST_COLOURS) : [];
  return {
    traits: [
      ...recoloured.map(({ from, to }) => `The colour ${colourName(from)} became ${colourName(to)}`),
      `The same change ${where}\n${checksum(places)} ${checksum(colours)}`,
      `The same change ${where}\n${checksum(drawing)}`,
    ],
    fallback: `The same pixels changed, to different colours, ${where}\n${checksum(places)}`,
  };
}
