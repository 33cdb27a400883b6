/** Finds the pictures in two folders, and pairs them by name. */
import { existsSync, readdirSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs';
import { join } from 'node:path';
import { FileError, problemOf, withFile } from '../file-error.ts';
import { looseName } from '../layout.ts';

export const SIDES = ['expected', 'actual'] as const;
export type Side = (typeof SIDES)[number];
export type Folders = Readonly<Record<Side, string>>;

export interface Fault {
  readonly side: Side;
  /** It starts with the path. */
  readonly message: string;
  /** The file was read, and it is no usable picture. */
  readonly isDamage?: boolean;
}

/** Names start from the folder, and have `/` on every system. */
export interface Pair {
  readonly name: string;
  /** Its name on each side that has it. The two differ at most in letter case or Unicode form. */
  readonly expected?: string;
  readonly actual?: string;
  /** Why it cannot be opened, if that shows already. */
  readonly fault?: Fault;
}

export const PICTURE_NAME = /\.(?:png|pi1|neo|pcx)$/i;
const OTHER_PICTURE_NAME = /\.(?:bmp|gif|jpe?g|webp|tiff?|tga|iff|lbm|p[bgpn]m|pi[23]|pc[123]|ximg)$/i;
/** macOS leaves `._NAME` files and `__MACOSX` folders beside what it copies or zips. */
const STRAY_FILE = /^\._/;
const STRAY_FOLDER = /^(?:\.|(?:node_modules|__MACOSX)$)/;

interface Listing {
  /** Each name, with the reason if it cannot be opened. */
  readonly names: Map<string, string | undefined>;
  /** The paths of pictures in formats that cannot be read. */
  readonly others: string[];
}

/** Node gives a name that is not UTF-8 with U+FFFD in it, and by that name there is no file. */
const isMisnamed = (path: string): boolean => path.includes('\uFFFD') && !existsSync(path);

function reasonOf(path: string, error: unknown): string {
  return isMisnamed(path) ? 'its name is not UTF-8. Rename it' : problemOf(error as Error);
}

/** Follows links, except round a loop or into `other`, the real path of the folder that this one is compared with. */
function list(root: string, other: string | undefined): Listing {
  const listing: Listing = { names: new Map(), others: [] };
  const refuse = (name: string, reason: string): unknown => listing.names.set(name, `${join(root, name)}: ${reason}.`);

  function take(entry: Dirent, name: string, above: readonly string[]): void {
    const isPicture = PICTURE_NAME.test(name);
    let facts: Dirent | Stats = entry;
    try {
      if (entry.isSymbolicLink() || name.includes('\uFFFD')) facts = statSync(join(root, name));
    } catch (error) {
      if (isPicture || entry.isDirectory()) refuse(name, reasonOf(join(root, name), error));
      return;
    }
    if (facts.isDirectory()) {
      if (!STRAY_FOLDER.test(entry.name)) enter(`${name}/`, above);
    } else if (isPicture) {
      // Opening a pipe would wait for ever.
      if (facts.isFile()) listing.names.set(name, undefined);
      else refuse(name, 'it is not an ordinary file');
    } else if (OTHER_PICTURE_NAME.test(name)) listing.others.push(join(root, name));
  }

  function enter(prefix: string, above: readonly string[]): void {
    const path = join(root, prefix);
    let entries: Dirent[];
    try {
      const real = realpathSync.native(path);
      if (real === other || above.includes(real)) return;
      above = [...above, real];
      entries = readdirSync(path, { withFileTypes: true });
    } catch (error) {
      if (prefix === '') throw new FileError(`${root}: ${reasonOf(path, error)}.`);
      return void refuse(prefix, reasonOf(path, error));
    }
    for (const entry of entries) if (!STRAY_FILE.test(entry.name)) take(entry, prefix + entry.name, above);
  }

  enter('', []);
  return listing;
}

/** For each expected name, the actual one: the same, or else one that macOS and Windows would take for the same. */
function partnersOf(expected: Listing['names'], actual: Listing['names']): Map<string, string | undefined> {
  const spare = new Map(
    [...actual.keys()].filter((name) => !expected.has(name)).map((name) => [looseName(name), name]),
  );
  const partners = new Map<string, string | undefined>();
  for (const name of expected.keys()) {
    if (actual.has(name)) partners.set(name, name);
    else {
      partners.set(name, spare.get(looseName(name)));
      spare.delete(looseName(name));
    }
  }
  return partners;
}

/** The pairs are in order of name. If the expected folder is not there yet, it counts as empty. */
export function findPairs(folders: Folders): { pairs: Pair[]; skipped: string[] } {
  const real = (path: string): string => withFile(path, () => realpathSync.native(path));
  const isThere = existsSync(folders.expected);
  const expected: Listing = isThere ? list(folders.expected, real(folders.actual)) : { names: new Map(), others: [] };
  const actual = list(folders.actual, isThere ? real(folders.expected) : undefined);

  const pairOf = (name: string, names: Partial<Folders>): Pair => {
    for (const side of ['actual', 'expected'] as const) {
      const message = { expected, actual }[side].names.get(names[side] ?? '');
      if (message) return { name, ...names, fault: { side, message } };
    }
    return { name, ...names };
  };
  const partners = partnersOf(expected.names, actual.names);
  const taken = new Set(partners.values());
  const pairs = [
    ...Array.from(partners, ([name, partner]) => pairOf(name, { expected: name, actual: partner })),
    ...[...actual.names.keys()].filter((name) => !taken.has(name)).map((name) => pairOf(name, { actual: name })),
  ];
  pairs.sort((first, second) => (first.name < second.name ? -1 : 1));
  return { pairs, skipped: [...expected.others, ...actual.others].sort() };
}
