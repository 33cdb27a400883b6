/** Where scripts, references and the pictures of failures are kept. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { ModelId } from '../machines/model.ts';
import { SCRIPT_EXTENSION } from '../script/script.ts';
import { FileError, withFile } from './files.ts';

const REFERENCES = 'references';
const FAILURES = 'failures';

export const stemOf = (script: string): string => basename(script, extname(script));

export const referencesOf = (script: string): string => join(dirname(script), REFERENCES, stemOf(script));

export const failuresIn = (folder: string): string => join(folder, FAILURES);

/** A shot's name has no dot, so two shots never share a file. */
export function filesOf(script: string, shot: string, model?: ModelId): { reference: string; evidence: string } {
  const name = model ? `${shot}.${model}` : shot;
  return {
    reference: join(referencesOf(script), `${name}.png`),
    evidence: join(failuresIn(dirname(script)), stemOf(script), name),
  };
}

/** A path as macOS and Windows compare it. macOS may also hand back a name in another Unicode form. */
export const looseName = (path: string): string => path.normalize().toLowerCase();

/** The file that those systems would open for this reference, where this one finds none. */
export function misspeltReference(path: string, depth = 3): string | undefined {
  if (existsSync(path)) return path;
  const folder = depth > 1 ? misspeltReference(dirname(path), depth - 1) : dirname(path);
  if (folder === undefined || !existsSync(folder)) return undefined;
  const names = withFile(folder, () => readdirSync(folder));
  const found = names.find((name) => looseName(name) === looseName(basename(path)));
  return found !== undefined && existsSync(join(folder, found)) ? join(folder, found) : undefined;
}

/** Links to folders are not followed, so a loop of them does no harm. */
function filesUnder(folder: string): string[] {
  return withFile(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name)))
    .sort();
}

export interface Found {
  /** The folder that was named, or that of the script. */
  readonly folder: string;
  readonly scripts: readonly string[];
  /** Every picture that lies where a reference would, whether or not a script takes it. */
  readonly references: readonly string[];
}

const isReference = (path: string): boolean =>
  extname(path) === '.png' && basename(dirname(dirname(path))) === REFERENCES;

/** `path` is a folder, which is searched to any depth, or one script. */
export function findScripts(path: string): Found {
  if (!withFile(path, () => statSync(path)).isDirectory()) {
    const own = referencesOf(path);
    return {
      folder: dirname(path),
      scripts: [path],
      references: existsSync(own) ? filesUnder(own).filter(isReference) : [],
    };
  }
  const files = filesUnder(path);
  const scripts = files.filter((file) => extname(file).toLowerCase() === SCRIPT_EXTENSION);
  if (scripts.length === 0) throw new FileError(`${path}: it holds no script. Their names end in ${SCRIPT_EXTENSION}.`);
  const owners = new Map<string, string>();
  for (const script of scripts) {
    const key = referencesOf(script).toLowerCase();
    const other = owners.get(key);
    if (other)
      throw new FileError(`${other} and ${script} differ only in letter case, so their references would collide.`);
    owners.set(key, script);
  }
  return { folder: path, scripts, references: files.filter(isReference) };
}
