import { rect } from '../../../emu/video/geometry.ts';
import type { Sprite } from '../../../emu/video/sprite.ts';
import type { Paints } from '../paints.ts';
import { blend, Canvas, outlined } from './brush.ts';

/** How a word is painted, in paint letters. */
export interface Finish {
  /** A ramp from the top of the word to its foot. */
  readonly face: string;
  /** The edges that catch the light. */
  readonly glint: string;
  /** One letter for each pixel of the word's thickness. */
  readonly side: string;
}

/** A word in raised letters, lit from the top left and outlined in black. */
export function raisedWord(paints: Paints, drawing: string, { face, glint, side }: Finish): Sprite {
  const rows = drawing.trim().split(/\s+/);
  const shapeAt = (x: number, y: number): string => rows[y - 1]?.[x - 1] ?? '.';
  const letterAt = (x: number, y: number): string => {
    if (shapeAt(x, y) === 'r') return shapeAt(x - 1, y) === '.' && shapeAt(x, y - 1) === '.' ? glint : 'r';
    if (shapeAt(x, y) === '#') return shapeAt(x, y - 1) === '.' ? glint : blend(face, y / rows.length, x, y);
    for (let depth = 1; depth <= side.length; depth++) {
      if (shapeAt(x - depth, y - depth) === '#') return side[depth - 1];
    }
    return '.';
  };
  const word = new Canvas(paints, rows[0].length + side.length + 2, rows.length + side.length + 2);
  word.shade(rect(0, 0, word.width, word.height), letterAt);
  return outlined(word, paints.black);
}
