/** The HTML and JUnit reports of two folders. */
import { diffPicture } from '../../pictures/compare.ts';
import { compareAligned } from '../../pictures/comparison.ts';
import type { Likeness } from '../../pictures/likeness.ts';
import { looksLikePng } from '../../pictures/png-chunks.ts';
import { pngOf } from '../../pictures/png.ts';
import { junitDocument, type TestCase } from '../junit.ts';
import type { PictureFile } from '../picture-file.ts';
import { reportPage, type Exhibit, type Finding } from '../report/page.ts';
import {
  describeFile,
  describeSizes,
  isSettled,
  openPicture,
  pathOf,
  summariseFiles,
  type FileResult,
  type FolderRun,
} from './compare.ts';
import { SIDES, type Side } from './pairs.ts';

const asPng = (file: PictureFile): Uint8Array => (looksLikePng(file.bytes) ? file.bytes : pngOf(file.picture));

/** The sides that have a picture to show. */
const soundSides = (file: FileResult): Side[] =>
  SIDES.filter((side) => file[side] !== undefined && file.fault?.side !== side);

function exhibitOf(file: FileResult, { folders, align }: FolderRun): Exhibit {
  const opened = soundSides(file).map((side) => [side, openPicture(pathOf(folders, file, side))] as const);
  const whole = (): Exhibit['pictures'] => Object.fromEntries(opened.map(([side, picture]) => [side, asPng(picture)]));
  const comparison = file.difference && compareAligned(opened[0][1].picture, opened[1][1].picture, align);
  if (!comparison?.difference) return { pictures: whole() };
  const { expected, actual, ignore } = comparison.aligned;
  const compared = (align.as ?? align.crop) ? { expected: pngOf(expected), actual: pngOf(actual) } : whole();
  return {
    pictures: { ...compared, diff: diffPicture(expected, actual, ignore) },
    size: file.size,
  };
}

const HEADINGS = { new: 'New', missing: 'Missing', unreadable: 'Unreadable' };

function likenessFor({ status, likeness, sizes }: FileResult): Likeness {
  return likeness ?? { traits: [sizes ? describeSizes(sizes) : HEADINGS[status as keyof typeof HEADINGS]] };
}

/** What was found, so it must be made before an update. `isUpdating` says that the expected files will not last. */
export function folderReport(run: FolderRun, path: string, isUpdating?: boolean): string {
  const { folders, files, align } = run;
  const findings = files
    .filter(({ status }) => status !== 'same')
    .map((file): Finding => {
      const lasting = soundSides(file).filter((side) => side === 'actual' || !isUpdating);
      return {
        title: file.name,
        status: file.status,
        failed: true,
        summary: describeFile(file),
        likeness: likenessFor(file),
        box: file.difference?.box ?? undefined,
        size: (align.as ?? align.crop) ? undefined : file.size,
        files: Object.fromEntries(lasting.map((side) => [side, pathOf(folders, file, side)])),
        exhibit: () => exhibitOf(file, run),
      };
    });
  const summary = `${summariseFiles(files)}${isUpdating ? ' This is what was found before the update.' : ''}`;
  return reportPage({ title: `Screenshots: ${folders.expected} and ${folders.actual}`, summary, findings }, path);
}

function caseOf(file: FileResult, { folders }: FolderRun): TestCase {
  const { name, status, action, refusal } = file;
  const names = { name, file: pathOf(folders, file, file.expected === undefined ? 'actual' : 'expected') };
  if (status === 'same') return names;
  const message = refusal ?? describeFile(file);
  if (isSettled(file)) return { ...names, output: `${action}: ${message}` };
  const paths = SIDES.filter((side) => file[side]).map(
    (side) => `${`${side}:`.padEnd(10)}${pathOf(folders, file, side)}`,
  );
  const details = { type: status, message, text: [message, ...paths].join('\n') };
  return { ...names, [status === 'unreadable' || refusal ? 'error' : 'failure']: details };
}

/** JUnit XML with a case for each name. A run of no cases would show as a pass, so it gets an error. */
export function folderJunit(run: FolderRun): string {
  const cases = run.files.map((file) => caseOf(file, run));
  if (cases.length === 0) cases.push({ name: 'nothing compared', error: { message: summariseFiles(run.files) } });
  return junitDocument([{ name: run.folders.expected, seconds: run.seconds, cases }]);
}
