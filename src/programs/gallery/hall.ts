/** Where everything hangs. */
import { rect, type Rect, type Size } from '../../../emu/video/geometry.ts';
import { isUpright } from '../../ui/theme.ts';

/** The bands of the room, from the top down. */
export interface Hall {
  readonly frieze: Rect;
  readonly wall: Rect;
  /** Words can be read on it. */
  readonly rail: Rect;
  readonly floor: Rect;
}

export function hallOf({ width, height }: Size, frieze: number, wall: number, rail: number): Hall {
  const floor = frieze + wall + rail;
  return {
    frieze: rect(0, 0, width, frieze),
    wall: rect(0, frieze, width, wall),
    rail: rect(0, frieze + wall, width, rail),
    floor: rect(0, floor, width, height - floor),
  };
}

export interface Place {
  /** Holds the name and the score. */
  readonly plate: Rect;
  /** The first three have one above their plates. */
  readonly portrait?: Rect;
}

export interface Hanging {
  readonly places: readonly Place[];
  /** What the seven small frames leave of their eight places. */
  readonly niche: Rect;
  readonly lamps: readonly Rect[];
}

export const wallHeight = (bounds: Size): number => (isUpright(bounds) ? 207 : 116);

/** The first three stand as on a podium. The others hang on either side of them or, upright, below. */
export function hangingOf(wall: Rect, upright: boolean): Hanging {
  const [middle, top] = [wall.width >> 1, wall.y];
  const reach = upright ? 92 : 79;
  const [left, right] = [middle - reach, middle + reach];
  const [side, low] = upright ? [42, 87] : [38, 92];
  const width = upright ? 88 : 78;
  const small = (index: number): Rect =>
    upright
      ? rect(index % 2 === 0 ? left : right - width, top + 110 + (index >> 1) * 24, width, 23)
      : rect(index < 4 ? 1 : wall.width - 1 - width, top + 3 + (index % 4) * 28, width, 26);
  const runnerUp = (x: number, plateX: number): Place => ({
    portrait: rect(x, top + low - 49, side, 48),
    plate: rect(plateX, top + low, width, 21),
  });
  return {
    places: [
      { portrait: rect(middle - 31, top + 4, 62, low - 27), plate: rect(middle - 39, top + low - 22, 78, 21) },
      runnerUp(left + 1, left),
      runnerUp(right - side - 1, right - width),
      ...Array.from({ length: 7 }, (_, index) => ({ plate: small(index) })),
    ],
    niche: small(7),
    lamps: [left + 1, right - side - 1].map((x) => rect(x, top + 6, side, 28)),
  };
}
