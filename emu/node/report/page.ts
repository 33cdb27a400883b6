/** A report as one HTML file. Its findings are data, of which its script lays out only what is on show. */
import { createHash } from 'node:crypto';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MOST_PICTURE_BYTES } from '../../pictures/formats.ts';
import type { Likeness } from '../../pictures/likeness.ts';
import { PictureError } from '../../pictures/picture.ts';
import type { Size } from '../../video/geometry.ts';
import { FileError, readUpTo } from '../files.ts';
import { escaped } from '../markup.ts';
import type { ByRole, Entry, ReportData } from './data.ts';
import { grouped, type Group } from './groups.ts';
import { showList } from './list.ts';
import { REPORT_STYLE } from './style.ts';
import { showPictures } from './viewer.ts';

/** PNGs to put inside the report, with the size that they were compared at. */
export interface Exhibit {
  readonly pictures: ByRole<Uint8Array>;
  readonly size?: Size;
}

/** Its `files` are paths. */
export interface Finding extends Omit<Entry, 'inside'> {
  readonly likeness: Likeness;
  /** By default, its files as they are. */
  readonly exhibit?: () => Exhibit;
}

interface Report {
  readonly title: string;
  readonly summary: string;
  readonly findings: readonly Finding[];
}

/** Past either limit, pictures are shown from their files. The first keeps the report small, and the second quick to make. */
const MOST_BYTES_INSIDE = 6 * 2 ** 20;
const MOST_FINDINGS_INSIDE = 500;
const MOST_LISTED_WITHOUT_SCRIPT = 1000;

const mapRoles = <From, To>(values: ByRole<From>, change: (value: From) => To): ByRole<To> =>
  Object.fromEntries(Object.entries(values).flatMap(([role, value]) => (value ? [[role, change(value)]] : [])));

/** Undefined if a file has gone or is damaged. The page then says so where the picture would be. */
function exhibitOf({ exhibit, files, size }: Finding): Exhibit | undefined {
  try {
    return exhibit?.() ?? { pictures: mapRoles(files, (path) => readUpTo(path, MOST_PICTURE_BYTES)), size };
  } catch (error) {
    if (error instanceof FileError || error instanceof PictureError) return undefined;
    throw error;
  }
}

/** The first of every group is taken before the second of any. A picture that recurs is held once. */
function embed(groups: readonly Group<Finding>[]): { pictures: string[]; held: Map<Finding, Partial<Entry>> } {
  const queue = groups
    .flatMap(({ members }) => members.map((finding, place) => ({ finding, place })))
    .filter(({ finding }) => finding.exhibit ?? Object.keys(finding.files).length > 0)
    .sort((first, second) => first.place - second.place)
    .slice(0, MOST_FINDINGS_INSIDE);
  const places = new Map<string, number>();
  const held = new Map<Finding, Partial<Entry>>();
  let bytes = 0;
  const hold = (png: Uint8Array): number => {
    const text = Buffer.from(png).toString('base64');
    if (!places.has(text)) {
      places.set(text, places.size);
      bytes += png.length;
    }
    return places.get(text)!;
  };
  for (const { finding } of queue) {
    if (bytes > MOST_BYTES_INSIDE) break;
    const exhibit = exhibitOf(finding);
    if (exhibit) held.set(finding, { inside: mapRoles(exhibit.pictures, hold), size: exhibit.size });
  }
  return { pictures: [...places.keys()], held };
}

function addressOf(file: string, report: string | undefined): string {
  const way = report === undefined ? undefined : relative(dirname(report), file);
  if (way === undefined || isAbsolute(way)) return pathToFileURL(file).href;
  return way.split(sep).map(encodeURIComponent).join('/');
}

function dataOf(groups: readonly Group<Finding>[], path: string | undefined): ReportData {
  const { pictures, held } = embed(groups);
  const entryOf = (finding: Finding): Entry => {
    const { title, where, status, failed, summary, box, size } = finding;
    const files = mapRoles(finding.files, (file) => addressOf(file, path));
    return { title, where, status, failed, summary, box, size, files, ...held.get(finding) };
  };
  return {
    groups: groups.map(({ heading, members }) => ({
      heading: members.length > 1 ? heading : undefined,
      entries: members.map(entryOf),
    })),
    pictures,
  };
}

function plainList(findings: readonly Finding[]): string {
  const items = findings
    .slice(0, MOST_LISTED_WITHOUT_SCRIPT)
    .map(({ title, where, summary }) => `<li>${escaped(`${where ? `${where}: ` : ''}${title}: ${summary}`)}</li>`);
  if (findings.length > items.length) items.push(`<li>and ${findings.length - items.length} more</li>`);
  return `<p>The pictures need JavaScript. If a server forbids it, download this file.</p><ul>${items.join('\n')}</ul>`;
}

const KEY =
  'In a diff, <b class="redrawn">magenta</b> was redrawn, <b class="recoloured">amber</b> was recoloured by the palette, and <b class="ignored">blue hatching</b> is ignored.';

/** `path` is where it will be saved. Without it, files are linked by their full addresses. */
export function reportPage({ title, summary, findings }: Report, path?: string): string {
  const groups = grouped(findings);
  // Run from source by tsx, the two functions call its helper `__name`.
  const script = `const __name = (named) => named;\n(${showList.toString()})(${showPictures.toString()});`;
  const hash = createHash('sha256').update(script).digest('base64');
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data: file: 'self'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>${escaped(title)}</title>
<style>${REPORT_STYLE}</style>
<header><h1>${escaped(title)}</h1>
<p>${escaped(summary)} ${findings.some(({ box }) => box) ? KEY : ''}</p></header>
<main><noscript>${plainList(groups.flatMap(({ members }) => members))}</noscript></main>
<script type="application/json" id="data">${JSON.stringify(dataOf(groups, path)).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</html>
`;
}
