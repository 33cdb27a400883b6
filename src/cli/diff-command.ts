import { extname } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { checkWritable, isSameFile, readPicture, writeOut } from '../../emu/node/files.ts';
import { comparePictures, describeDifference, diffPicture } from '../../emu/pictures/compare.ts';
import { messageOf } from '../../emu/script/script.ts';
import { readRegion } from '../../emu/script/words.ts';
import type { Rect } from '../../emu/video/geometry.ts';
import { print } from './streams.ts';
import { EXIT, UsageError } from './usage-error.ts';

interface DiffOptions {
  readonly out?: string;
  readonly ignore?: readonly Rect[];
  readonly json?: boolean;
}

function addRegion(text: string, before: readonly Rect[] = []): Rect[] {
  try {
    return [...before, readRegion(text.trim().split(/[\s,]+/))];
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

function checkOut(out: string, inputs: readonly string[]): void {
  if (extname(out).toLowerCase() !== '.png') throw new UsageError(`${out}: the name must end in .png.`);
  if (inputs.some((input) => isSameFile(input, out)))
    throw new UsageError(`${out}: that is one of the pictures to compare. Choose another name for --out.`);
  checkWritable(out);
}

async function diff(first: string, second: string, { out, ignore: ignored, json }: DiffOptions): Promise<void> {
  if (out !== undefined) checkOut(out, [first, second]);
  const [expected, actual] = [first, second].map(readPicture);
  const difference = comparePictures(expected, actual, ignored);
  if (out !== undefined) writeOut(out, diffPicture(expected, actual, ignored));
  if (difference.pixels > 0) process.exitCode = EXIT.different;
  await print(json ? JSON.stringify(difference) : describeDifference(difference) + (out ? `\nWrote ${out}` : ''));
}

export function addDiffCommand(program: Command): void {
  program
    .command('diff')
    .description('compare two pictures exactly: PNG, PI1, NEO or PCX')
    .argument('<a>', 'the expected picture')
    .argument('<b>', 'the actual picture')
    .option('--out <file>', 'write a PNG that marks the differences')
    .option('--ignore <x,y,w,h...>', 'regions that may differ, given after the pictures', addRegion)
    .option('--json', 'print one JSON object')
    .action(diff);
}
