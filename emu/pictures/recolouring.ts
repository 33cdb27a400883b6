/** Works out which of the differences between two pictures of one size come from the palette. */
import type { Picture } from './picture.ts';

export interface PaletteChange {
  /** Null if neither picture has a palette. */
  readonly entry: number | null;
  readonly from: number;
  readonly to: number;
}

interface Recolouring {
  readonly changes: PaletteChange[];
  /** Whether the changes account for a pixel that differs. */
  readonly explains: (pixel: number) => boolean;
}

/** Without two palettes to go by, a colour has changed if at least this share of its pixels changed alike. */
const MAJORITY = 0.9;
/** All that an ST can show at once, with rasters. */
const MOST_COLOURS = 512;

/**
 * Two palettes can be compared entry by entry only if they are in the same order, and image editors sort them.
 * A picture that was sorted has pixels that keep their colour but not their entry.
 */
function fromBothPalettes(before: Picture, after: Picture, skipped: Uint8Array): Recolouring | undefined {
  const [old, fresh] = [before.indexed, after.indexed];
  if (!old || !fresh) return undefined;
  const changed = new Set<number>();
  for (let pixel = 0; pixel < skipped.length; pixel++) {
    if (skipped[pixel]) continue;
    const entry = old.pixels[pixel];
    const sameColour = old.palette[entry] === fresh.palette[fresh.pixels[pixel]];
    const sameEntry = entry === fresh.pixels[pixel];
    if (sameColour && !sameEntry) return undefined;
    if (sameEntry && !sameColour) changed.add(entry);
  }
  return {
    changes: [...changed]
      .sort((first, second) => first - second)
      .map((entry) => ({ entry, from: old.palette[entry], to: fresh.palette[entry] })),
    explains: (pixel) => old.pixels[pixel] === fresh.pixels[pixel],
  };
}

/** For each old colour, how many of its pixels now have each colour. Undefined for something like a photograph. */
function tally(
  before: Uint32Array,
  after: Uint32Array,
  skipped: Uint8Array,
): Map<number, Map<number, number>> | undefined {
  const fates = new Map<number, Map<number, number>>();
  for (let pixel = 0; pixel < skipped.length;) {
    const start = pixel++;
    if (skipped[start]) continue;
    const from = before[start];
    const to = after[start];
    while (pixel < skipped.length && before[pixel] === from && after[pixel] === to && !skipped[pixel]) pixel++;
    let counts = fates.get(from);
    if (!counts) fates.set(from, (counts = new Map()));
    counts.set(to, (counts.get(to) ?? 0) + pixel - start);
    if (fates.size > MOST_COLOURS || counts.size > MOST_COLOURS) return undefined;
  }
  return fates;
}

/** The sign of a palette change is a colour that has gone from the whole picture, in favour of one other. */
function fromColours(expected: Picture, actual: Picture, skipped: Uint8Array): Recolouring {
  const [before, after] = [expected.rgb, actual.rgb];
  const fates = [...(tally(before, after, skipped) ?? [])];
  const stayed = (colour: number): boolean => fates.some(([from, counts]) => from === colour && counts.has(colour));
  const changes = fates.flatMap(([from, counts]): PaletteChange[] => {
    const total = [...counts.values()].reduce((sum, count) => sum + count);
    const to = [...counts].find(([, count]) => count >= MAJORITY * total)?.[0];
    // Taking on a colour that the picture already had is what happens to something rubbed out.
    if (to === undefined || stayed(from) || stayed(to)) return [];
    const pixel = before.findIndex((colour, at) => colour === from && after[at] === to);
    return [{ entry: (actual.indexed ?? expected.indexed)?.pixels[pixel] ?? null, from, to }];
  });
  const replacements = new Map(changes.map(({ from, to }) => [from, to]));
  return { changes, explains: (pixel) => replacements.get(before[pixel]) === after[pixel] };
}

/** Only entries that are on show count. `skipped` is not 0 for the pixels to leave out. */
export const paletteChanges = (before: Picture, after: Picture, skipped: Uint8Array): Recolouring =>
  fromBothPalettes(before, after, skipped) ?? fromColours(before, after, skipped);
