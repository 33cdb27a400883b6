/** The one way to write a file. It is whole afterwards, old or new, even if the disk fills or the process dies. */
import * as fs from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { FileError, withFile } from './file-error.ts';
import { holdSignals } from './signals.ts';

/** A file may be writable and yet not replaceable: its folder is closed, or a container has mounted it alone. */
const NOT_REPLACEABLE = new Set(['EACCES', 'EPERM', 'EROFS', 'EBUSY']);

const factsOf = (path: string): fs.BigIntStats | undefined =>
  fs.statSync(path, { bigint: true, throwIfNoEntry: false });

const areSame = (first?: fs.BigIntStats, second?: fs.BigIntStats): boolean =>
  first !== undefined && first.ino !== 0n && first.ino === second?.ino && first.dev === second.dev;

/** True also through a link, or by another spelling of the name. */
export function isSameFile(first: string, second: string): boolean {
  const [one, other] = [first, second].map((path) => withFile(path, () => factsOf(path)));
  return resolve(first) === resolve(second) || areSame(one, other);
}

/** Where a file that does not exist yet will be made. A link to it must stay a link. */
function endOfLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return endOfLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function replace(path: string, content: Uint8Array | string): void {
  holdSignals();
  // The library's own write does not notice when a full disk takes only part of the content.
  writeFileAtomic.sync(path, '', { tmpfileCreated: (draft) => fs.writeFileSync(draft, content) });
}

/** Makes the folder if need be. A link is followed, and a device or a pipe is written to, never replaced. */
export function writeOut(path: string, content: Uint8Array | string): void {
  withFile(path, () => {
    const facts = factsOf(path);
    if (!facts) {
      fs.mkdirSync(dirname(path), { recursive: true });
      return replace(endOfLinks(path), content);
    }
    // As with /dev/stdout. Replacing or reopening that file would lose what else is printed.
    if (areSame(facts, fs.fstatSync(1, { bigint: true }))) return void process.stdout.write(content);
    if (areSame(facts, fs.fstatSync(2, { bigint: true }))) return void process.stderr.write(content);
    if (!facts.isFile() || facts.nlink === 0n) return fs.writeFileSync(path, content);
    try {
      replace(fs.realpathSync(path), content);
    } catch (error) {
      if (!NOT_REPLACEABLE.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
      fs.writeFileSync(path, content);
    }
  });
}

/** Throws now what `writeOut` would throw after long work, and leaves nothing behind. */
export function checkWritable(path: string): void {
  if (path === '') throw new FileError('The name of the file to write is empty.');
  withFile(path, () => {
    const facts = factsOf(path);
    if (facts?.isDirectory() || path.endsWith('/') || path.endsWith(sep))
      throw new FileError(`${path}: it is a folder, not a file.`);
    if (facts) return fs.accessSync(path, fs.constants.W_OK);
    let folder = dirname(resolve(endOfLinks(path)));
    while (!factsOf(folder) && folder !== dirname(folder)) folder = dirname(folder);
    // Permissions alone do not say whether a file system takes new files.
    fs.rmdirSync(fs.mkdtempSync(join(folder, '.lowrez-')));
  });
}
