/** The flags that say how two pictures are brought together. Their values are an `AlignOptions`. */
import { existsSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import { HARDWARE, type AlignOptions } from '../../emu/pictures/align.ts';
import { messageOf } from '../../emu/script/script.ts';
import { readRegion } from '../../emu/script/words.ts';
import type { Rect } from '../../emu/video/geometry.ts';
import { choiceOption } from './flags.ts';

/** As ImageMagick and X write a rectangle: `640x400+96+58`. */
const GEOMETRY = /^(\d+)[x×](\d+)\+(\d+)\+(\d+)$/i;

function regionIn(text: string): Rect {
  try {
    return readRegion(
      text
        .trim()
        .replace(GEOMETRY, '$3,$4,$1,$2')
        .split(/[\s,]+/),
    );
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

function addRegion(text: string, before: readonly Rect[] = []): Rect[] {
  if (before.length > 0 && existsSync(text))
    throw new InvalidArgumentError('It takes every word that follows it, so name the pictures or folders first.');
  return [...before, regionIn(text)];
}

function addCrop(text: string, before: AlignOptions['crop']): AlignOptions['crop'] {
  if (!before) return regionIn(text);
  if ('x' in before) return [before, regionIn(text)];
  throw new InvalidArgumentError('Give it once for both pictures, or once for each.');
}

export const addAlignFlags = (command: Command): Command =>
  command
    .addOption(choiceOption('--as <machine>', "read both as an emulator's screenshots of this machine", HARDWARE))
    .option('--crop <x,y,w,h>', "compare this part, in the files' pixels; give it twice for one each", addCrop)
    .option('--ignore <x,y,w,h...>', "regions that may differ, in the screen's pixels; give them last", addRegion);
