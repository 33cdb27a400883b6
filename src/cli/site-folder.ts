/** Writes a site into a folder that may hold someone's own files, such as a repository's. */
import { existsSync, lstatSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checkWritable, withFile, writeOut } from '../../emu/node/files.ts';
import { hashOf, type SiteFiles } from './site.ts';
import { UsageError } from './usage-error.ts';

/** The hash and the path of each file that a build wrote. Only such a file, unchanged, is ever replaced or removed. */
const LEDGER = '.lowrez-site';
const LEDGER_LINE = /^[\da-f]{64} {2}((?:\w[\w.-]*\/)*\w[\w.-]*)$/;
const MOST_NAMED = 5;

const lineOf = (path: string, content: Uint8Array): string => `${hashOf(content)}  ${path}`;

function readLedger(path: string): string[] {
  const text = existsSync(path) ? withFile(path, () => readFileSync(path, 'utf8')) : '';
  return text.split(/\r?\n/).filter((line) => LEDGER_LINE.test(line));
}

/** Undefined if nothing is there, and empty for a link or a folder. */
function presentLine(folder: string, path: string): string | undefined {
  const file = join(folder, path);
  return withFile(file, () => {
    const facts = lstatSync(file, { throwIfNoEntry: false });
    return facts && (facts.isFile() ? lineOf(path, readFileSync(file)) : '');
  });
}

export function checkSiteFolder(folder: string): void {
  if (folder.trim() === '') throw new UsageError('The name of the folder to write is empty.');
  if (withFile(folder, () => statSync(folder, { throwIfNoEntry: false }))?.isDirectory() === false)
    throw new UsageError(`${folder}: it is a file, not a folder.`);
  checkWritable(join(folder, LEDGER));
}

/** A host that serves the folder meanwhile must never name a file that is not there yet. */
const turnOf = (path: string): number => (path.startsWith('assets/') ? 0 : path === 'service-worker.js' ? 2 : 1);

export function writeSite(folder: string, files: SiteFiles): void {
  const ledger = join(folder, LEDGER);
  const earlier = readLedger(ledger);
  const lines = [...files].map(([path, content]) => lineOf(path, content));
  const ours = new Set([...earlier, ...lines]);
  const inTheWay = [...files.keys()].filter((path) => {
    const line = presentLine(folder, path);
    return line !== undefined && !ours.has(line);
  });
  if (inTheWay.length > 0) {
    const named = inTheWay.slice(0, MOST_NAMED).join(', ') + (inTheWay.length > MOST_NAMED ? ' and more' : '');
    throw new UsageError(
      `${folder}: the site would replace ${named}, which no build of ours left as it is now. ` +
        'Nothing was written. Move that away, or choose another folder.',
    );
  }

  // With both lists, a build that is cut short can be run again.
  writeOut(ledger, `${[...ours].join('\n')}\n`);
  for (const [path, content] of [...files].sort(([first], [second]) => turnOf(first) - turnOf(second)))
    if (presentLine(folder, path) !== lineOf(path, content)) writeOut(join(folder, path), content);
  for (const line of earlier) {
    const [, path] = LEDGER_LINE.exec(line) ?? [];
    if (!files.has(path) && presentLine(folder, path) === line) withFile(path, () => rmSync(join(folder, path)));
  }
  writeOut(ledger, `${lines.join('\n')}\n`);
}
