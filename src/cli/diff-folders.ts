/** `lowrez diff` on two folders. */
import { statSync } from 'node:fs';
import { checkWritable, isSameFile, writeOut } from '../../emu/node/files.ts';
import { describeFile, isSettled, summariseFiles, type FileResult } from '../../emu/node/folders/compare.ts';
import { findPairs, PICTURE_NAME, type Folders } from '../../emu/node/folders/pairs.ts';
import type { Changes } from '../../emu/node/folders/update.ts';
import type { AlignOptions } from '../../emu/pictures/align.ts';
import { comparePairs } from './diff-pairs.ts';
import { complain, tell } from './streams.ts';
import { EXIT, UsageError } from './usage-error.ts';

export interface FolderOptions extends AlignOptions, Changes {
  readonly report?: string;
  readonly junit?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

const MOST_SKIPPED_NAMED = 5;

function checkOptions({ expected, actual }: Folders, { report, junit, update, crop }: FolderOptions): void {
  if (isSameFile(expected, actual))
    throw new UsageError(`${expected} and ${actual} are the same folder, so nothing could differ.`);
  if (update && crop && !('x' in crop))
    throw new UsageError('--update copies whole files, which the first --crop would then not fit. Give only one.');
  for (const path of [junit, report].filter((given) => given !== undefined)) {
    if (PICTURE_NAME.test(path))
      throw new UsageError(`${path}: a report could replace a picture of this name. End it in .html or .xml.`);
    checkWritable(path);
  }
  if (junit && report && statSync(junit, { throwIfNoEntry: false })?.isFile() !== false && isSameFile(junit, report))
    throw new UsageError(`${report}: --junit and --report need a file each.`);
}

function jsonOf({ name, status, difference, sizes, fault, refusal, note, action }: FileResult): string {
  // Pictures of different sizes have no pixel in common.
  const box = sizes && {
    x: 0,
    y: 0,
    width: Math.max(sizes.expected.width, sizes.actual.width),
    height: Math.max(sizes.expected.height, sizes.actual.height),
  };
  const extent = box ? { pixels: box.width * box.height, box } : { pixels: status === 'same' ? 0 : null, box: null };
  const fields = { name, status, ...extent, ...difference, sizes, problem: refusal ?? fault?.message, note, action };
  // As escapes, these reach the reader intact and do nothing to a terminal.
  return JSON.stringify(fields).replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function lineOf(file: FileResult): string {
  const { name, status, action } = file;
  const details = status === 'new' || status === 'missing' ? '' : `: ${describeFile(file)}`;
  return `${(action ?? status).padEnd(10)} ${name}${details}`.replaceAll('\n', '?');
}

function adviceOn(files: readonly FileResult[], { update, prune }: Changes): string[] {
  const has = (...statuses: string[]): boolean => files.some((file) => statuses.includes(file.status) && !file.action);
  return [
    ...(!update && has('changed', 'new') ? ['To accept the changed and new pictures, run again with --update.'] : []),
    ...(!prune && has('missing')
      ? ['If the missing pictures are no longer wanted, --prune deletes their references.']
      : []),
  ];
}

function warnOfSkipped(skipped: readonly string[]): void {
  if (skipped.length === 0) return;
  const more = skipped.length > MOST_SKIPPED_NAMED ? `, and ${skipped.length - MOST_SKIPPED_NAMED} more` : '';
  complain(
    `Skipped, as only PNG, PI1, NEO and PCX are read: ${skipped.slice(0, MOST_SKIPPED_NAMED).join(', ')}${more}`,
  );
}

function statusOf(files: readonly FileResult[]): number {
  const open = files.filter((file) => !isSettled(file));
  if (files.length === 0 || open.some(({ status, refusal }) => status === 'unreadable' || refusal))
    return EXIT.badInput;
  return open.length > 0 ? EXIT.different : EXIT.done;
}

export async function diffFolders(folders: Folders, options: FolderOptions): Promise<void> {
  const { as, crop, ignore, update, prune, report, junit, jobs, json } = options;
  checkOptions(folders, options);
  const began = performance.now();
  const setting = { folders, align: { as, crop, ignore }, grouping: report !== undefined };
  const { pairs, skipped } = findPairs(folders);
  let files = await comparePairs(pairs, setting, jobs);
  const seconds = (performance.now() - began) / 1000;

  // Loaded only if asked for, since the command's start is much of its time.
  const reports = (): Promise<typeof import('../../emu/node/folders/reports.ts')> =>
    import('../../emu/node/folders/reports.ts');
  if (report) writeOut(report, (await reports()).folderReport({ ...setting, files, seconds }, report, update ?? prune));
  if (update ?? prune)
    files = await (await import('../../emu/node/folders/update.ts')).applyChanges(files, setting, options);
  if (junit) writeOut(junit, (await reports()).folderJunit({ ...setting, files, seconds }));

  const status = statusOf(files);
  const lines = json ? files.map(jsonOf) : files.filter((file) => file.status !== 'same').map(lineOf);
  if (lines.length > 0) tell(lines.join('\n'));
  warnOfSkipped(skipped);
  for (const { refusal, fault, action } of files) {
    const problem = refusal ?? (json && !action ? fault?.message : undefined);
    if (problem) complain(`error: ${problem}`);
  }
  if (files.length === 0) complain(`error: ${summariseFiles(files)}`);
  else if (!json)
    tell([summariseFiles(files), ...(report ? [`Report: ${report}`] : []), ...adviceOn(files, options)].join('\n'));
  process.exitCode = status;
}
