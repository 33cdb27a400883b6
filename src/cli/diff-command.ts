import { statSync } from 'node:fs';
import { extname } from 'node:path';
import type { Command } from 'commander';
import { checkWritable, isSameFile, withFile, writeOut } from '../../emu/node/files.ts';
import { readFullSize } from '../../emu/node/read-picture.ts';
import { ScreenshotError } from '../../emu/pictures/align.ts';
import { describeDifference, diffPicture } from '../../emu/pictures/compare.ts';
import { compareAligned, sentences, type Comparison } from '../../emu/pictures/comparison.ts';
import { addAlignFlags } from './align-flags.ts';
import { diffFolders, type FolderOptions } from './diff-folders.ts';
import { jobsOption } from './flags.ts';
import { print } from './streams.ts';
import { EXIT, UsageError } from './usage-error.ts';

interface DiffOptions extends FolderOptions {
  readonly out?: string;
}

function checkOut(out: string, inputs: readonly string[]): void {
  if (extname(out).toLowerCase() !== '.png') throw new UsageError(`${out}: the name must end in .png.`);
  if (inputs.some((input) => isSameFile(input, out)))
    throw new UsageError(`${out}: that is one of the pictures to compare. Choose another name for --out.`);
  checkWritable(out);
}

function compareFiles(expected: string, actual: string, options: DiffOptions): Comparison {
  try {
    return compareAligned(readFullSize(expected), readFullSize(actual), options);
  } catch (error) {
    if (!(error instanceof ScreenshotError)) throw error;
    throw new UsageError(`${{ expected, actual }[error.side]}: ${error.message}`);
  }
}

async function diffFiles(first: string, second: string, options: DiffOptions): Promise<void> {
  const { out, json } = options;
  const misplaced = (['update', 'prune', 'report', 'junit'] as const).find((flag) => options[flag] !== undefined);
  if (misplaced) throw new UsageError(`--${misplaced} is for two folders, and ${second} is not a folder.`);
  if (out !== undefined) checkOut(out, [first, second]);
  const comparison = compareFiles(first, second, options);
  if (!comparison.difference) throw new UsageError(sentences(comparison.problem, comparison.note));
  const { difference, aligned, note } = comparison;
  if (out !== undefined) writeOut(out, diffPicture(aligned.expected, aligned.actual, aligned.ignore));
  if (difference.pixels > 0) process.exitCode = EXIT.different;
  const lines = [describeDifference(difference), note, out && `Wrote ${out}`];
  await print(json ? JSON.stringify({ ...difference, note }) : lines.filter(Boolean).join('\n'));
}

/** Undefined if there is nothing of that name. */
const isFolder = (path: string): boolean | undefined =>
  path !== '-' && withFile(path, () => statSync(path, { throwIfNoEntry: false })?.isDirectory());

async function diff(first: string, second: string, options: DiffOptions): Promise<void> {
  if (first === '' || second === '') throw new UsageError('The name of a picture or a folder is empty.');
  const [expected, actual] = [first, second].map(isFolder);
  if (actual === undefined) throw new UsageError(`${second}: there is no such file or folder.`);
  if (!expected && !actual) return diffFiles(first, second, options);
  if (expected === false || !actual) {
    const [folder, file] = expected ? [first, second] : [second, first];
    throw new UsageError(`${folder}: it is a folder, and ${file} is not. Give two pictures or two folders.`);
  }
  if (expected === undefined && !options.update)
    throw new UsageError(`${first}: there is no such folder. --update would make it from ${second}.`);
  if (options.out !== undefined) throw new UsageError('--out is for two pictures. For folders, use --report FILE.');
  return diffFolders({ expected: first, actual: second }, options);
}

export function addDiffCommand(program: Command): void {
  const command = program
    .command('diff')
    .description('compare two pictures, or two folders of them, exactly: PNG, PI1, NEO or PCX')
    .argument('<a>', 'the expected picture or folder')
    .argument('<b>', 'the actual picture or folder');
  addAlignFlags(command)
    .option('--out <file>', 'two pictures: write a PNG that marks the differences')
    .option('--update', 'folders: copy the changed and new pictures to the expected folder')
    .option('--prune', 'folders: delete the expected pictures that have no actual one')
    .option('--report <file>', 'folders: write an HTML report')
    .option('--junit <file>', 'folders: write JUnit XML')
    .addOption(jobsOption())
    .option('--json', 'print one JSON object, or one a line for folders')
    .action(diff);
}
