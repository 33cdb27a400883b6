/**
 * The built site with modules added. The page and its worker each have a placeholder, which becomes the list of them,
 * so a site without any asks for nothing more, and a module is fetched only when it is opened.
 */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, posix } from 'node:path';
import type { OutputFile } from 'esbuild';
import { bundle, bundleFactory, resolvingLibraries } from '../../emu/node/bundle.ts';
import { problemOf, type Joined } from '../collection/adding.ts';
import type { Collection } from '../collection/collection.ts';
import { ModuleError } from '../collection/module-error.ts';
import { SHARED } from '../library/shared.ts';
import { LANGUAGES } from '../text/languages.ts';
import { inLanguage, type Phrase } from '../text/phrase.ts';
import { UsageError } from './usage-error.ts';

/** By path from the site's root. */
export type SiteFiles = Map<string, Buffer>;

export interface Site {
  readonly files: SiteFiles;
  /** Modules that run in Node, but cannot be bundled for a browser. */
  readonly faults: readonly ModuleError[];
}

const SERVICE_WORKER = 'service-worker.js';
const PRECACHE_LIST = /\[\{"revision":.*?\}\]/;

export const hashOf = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex');

export function checkBuilt(folder: string): void {
  if (!existsSync(join(folder, 'index.html')))
    throw new UsageError('The app has not been built. Run "npm run build" first.');
}

function readSite(folder: string): SiteFiles {
  checkBuilt(folder);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  const files = paths.filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile());
  return new Map(files.sort().map((path) => [path, readFileSync(join(folder, path))]));
}

/** A published site should not show its author's folders. */
const publicName = (source: string): string => (isAbsolute(source) ? basename(source) : source);

/** As JSON, with each message written out in every language. */
const dataOf = (value: unknown): string =>
  JSON.stringify(value, (_key, inner: unknown) =>
    typeof inner === 'object' && inner !== null && 'en' in inner
      ? Object.fromEntries(LANGUAGES.map((code) => [code, inLanguage(inner as Phrase, code)]))
      : inner,
  );

interface Bundled {
  readonly id: string;
  /** The page's entry for it as JSON, but for the way to fetch it. */
  readonly facts: string;
  readonly page: OutputFile[];
  readonly worker?: OutputFile[];
}

async function bundleEngine(source: string, libraryFolder: string): Promise<OutputFile[]> {
  const pathOf = (name: string): string => join(libraryFolder, `${basename(name)}.js`);
  const entry = `import { performerOf } from ${JSON.stringify(pathOf('added-engine'))};
    export default performerOf(${JSON.stringify(publicName(source))}, exported);`;
  const plugins = [resolvingLibraries(SHARED, (name) => ({ path: pathOf(name) }))];
  return bundle(source, entry, { plugins, minifyWhitespace: true, sourcemap: 'external', sourcesContent: false });
}

async function bundleModule(folder: string, collection: Collection, id: string, source: string): Promise<Bundled> {
  const { files: page, uses } = await bundleFactory(source, SHARED, { sourcemap: 'external' });
  const parts = (['game', 'default', 'title', 'guide', 'finale', 'music', 'readme', 'engine'] as const).filter((part) =>
    collection.part(id, part),
  );
  const about = { ...collection.listing(id), kind: undefined, source: undefined };
  const worker = collection.part(id, 'engine') && (await bundleEngine(source, join(folder, '../lib')));
  return { id, facts: dataOf({ about, source: publicName(source), parts, uses }), page, worker };
}

/** Keeps a bundle and its source map under a name that changes with them. Returns the code that imports it from a file. */
function keep(files: SiteFiles, stem: string, output: readonly OutputFile[]): (from: string) => string {
  const [code, map] = ['.js', '.map'].map((ending) => output.find(({ path }) => path.endsWith(ending))?.text ?? '');
  const name = `${stem}-${hashOf(code + map).slice(0, 8)}.js`;
  files.set(`assets/${name}`, Buffer.from(`${code}//# sourceMappingURL=${name}.map\n`));
  files.set(`assets/${name}.map`, Buffer.from(map));
  return (from) => `()=>import("./${posix.relative(posix.dirname(from), `assets/${name}`)}")`;
}

/** Browsers keep an asset for ever by its name, so once some have changed, all that could import them get new names. */
function rewrite(files: SiteFiles, fill: (text: string, path: string) => string, version: string): SiteFiles {
  const scripts = [...files.keys()].filter((path) => /^assets\/.*\.js$/.test(path)).map((path) => posix.basename(path));
  const anyScript = new RegExp(scripts.map((name) => name.replace(/\W/g, '\\$&')).join('|') || '(?!)', 'g');
  const renamed = (text: string): string => text.replace(anyScript, (name) => name.replace(/js$/, `${version}.js`));
  return new Map(
    [...files].map(([path, content]) => [
      renamed(path),
      /\.(js|html)$/.test(path) ? Buffer.from(fill(renamed(content.toString()), path)) : content,
    ]),
  );
}

function storeOffline(files: SiteFiles, added: readonly string[]): void {
  const worker = files.get(SERVICE_WORKER)?.toString();
  if (worker === undefined) return;
  const [list] = PRECACHE_LIST.exec(worker) ?? [];
  if (!list) throw new Error(`${SERVICE_WORKER} has no list of files.`);
  const stored = (JSON.parse(list) as { url: string; revision: string | null }[]).map(({ url, revision }) => ({
    revision: revision && hashOf(files.get(url) ?? revision).slice(0, 32),
    url,
  }));
  const all = JSON.stringify([...stored, ...added.map((url) => ({ revision: null, url }))]);
  files.set(SERVICE_WORKER, Buffer.from(worker.replace(list, () => all)));
}

/** `folder` is dist/app, beside dist/lib. Nothing is written. */
export async function siteWith(folder: string, { collection, joined, faults: refused }: Joined): Promise<Site> {
  const built = readSite(folder);
  if (joined.length + refused.length === 0) return { files: built, faults: [] };

  const faults: ModuleError[] = [];
  const modules: Bundled[] = [];
  for (const { id, source } of joined) {
    try {
      modules.push(await bundleModule(folder, collection, id, source));
    } catch (error) {
      faults.push(new ModuleError(source, error));
    }
  }
  const problems = [...refused, ...faults].map(({ source, cause }) =>
    problemOf(new ModuleError(publicName(source), cause)),
  );

  const bundles: SiteFiles = new Map();
  const kept = modules.map(({ id, facts, page, worker }) => ({
    id,
    facts,
    page: keep(bundles, `added-${id}`, page),
    worker: worker && keep(bundles, `added-${id}-engine`, worker),
  }));
  const pageList = (from: string): string => {
    const entries = kept.map(({ facts, page }) => `{...${facts},fetch:${page(from)}}`);
    return `({modules:[${entries.join()}],problems:${dataOf(problems)}})`;
  };
  const workerList = (from: string): string =>
    `new Map([${kept.flatMap(({ id, worker }) => (worker ? `["${id}",${worker(from)}]` : [])).join()}])`;
  const fill = (text: string, path: string): string =>
    text.replace(/globalThis\.LOWREZ_ADDED_(MODULES|ENGINES)/g, (_whole, list) =>
      list === 'MODULES' ? pageList(path) : workerList(path),
    );

  const version = hashOf(pageList('') + workerList('')).slice(0, 8);
  const files = new Map([...rewrite(built, fill, version), ...bundles]);
  storeOffline(
    files,
    [...bundles.keys()].filter((path) => path.endsWith('.js')),
  );
  return { files, faults };
}
