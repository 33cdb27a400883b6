/** Someone's JavaScript or TypeScript, with all that it imports, as one file that is given its libraries. */
import { readFileSync, realpathSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { basename, dirname, extname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildFailure, BuildOptions, Message, OutputFile, Plugin } from 'esbuild';
import { decodeText } from '../text.ts';
import { problemOf } from './file-error.ts';

/** The host's own copies of the modules that a bundle may import by name. */
export type Libraries = Readonly<Record<string, (() => Promise<object>) | undefined>>;

/** A module that cannot be found or compiled. No code of its own has run, so it has no stack worth showing. */
export class BundleError extends Error {
  override readonly name = 'BundleError';
}

const PICTURES = ['.png', '.pi1', '.PNG', '.PI1'];
const MOST_ERRORS_SHOWN = 5;

/** Editors on Windows may save UTF-16, which esbuild does not read. */
const decoding: Plugin = {
  name: 'decoding',
  setup: (build) =>
    build.onLoad({ filter: /\.[cm]?[jt]s$/, namespace: 'file' }, ({ path }) => ({
      contents: decodeText(readFileSync(path)),
      loader: extname(path).endsWith('ts') ? 'ts' : 'js',
    })),
};

function describe({ text: whole, location }: Message, folder: string): string {
  const text = whole.replace('"library:', '"');
  if (!location || location.file.startsWith('<')) return text;
  const { file, line, column, lineText } = location;
  return `${relative('', `${folder}/${file}`)}:${line}:${column + 1}: ${text}\n    ${lineText.trim().slice(0, 120)}`;
}

/** The same for every spelling of a path. */
export function locateModule(path: string): string {
  try {
    if (path.trim() === '') throw new Error('the path is empty');
    return realpathSync(path);
  } catch (error) {
    throw new BundleError(`${problemOf(error as NodeJS.ErrnoException)}.`);
  }
}

/** `entry` is code, in which `exported` is the module's exports. The files are returned, and none is written. */
export async function bundle(path: string, entry: string, options: BuildOptions): Promise<OutputFile[]> {
  const file = locateModule(path);
  const folder = dirname(file);
  // The default export of a CommonJS file is all of its exports.
  const contents = `import * as __all from ${JSON.stringify(`./${basename(file)}`)};
    const { default: __main } = __all, exported = typeof __main === 'object' && __main?.about ? __main : __all;
    ${entry}`;
  // Loaded here so that commands without modules start without it.
  const { build } = await import('esbuild');
  try {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: folder },
      absWorkingDir: folder,
      outfile: 'bundle.js',
      bundle: true,
      format: 'esm',
      target: 'es2022',
      loader: Object.fromEntries(PICTURES.map((extension) => [extension, 'binary'])),
      logLevel: 'silent',
      ...options,
      plugins: [...(options.plugins ?? []), decoding],
      write: false,
    });
    return outputFiles;
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    const shown = errors.slice(0, MOST_ERRORS_SHOWN).map((message) => describe(message, folder));
    throw new BundleError(shown.join('\n'));
  }
}

/** Refuses the rest of the libraries' package, since a second copy of its classes would not be the host's. */
export function resolvingLibraries(
  libraries: Libraries,
  resolve: (name: string) => { path: string; namespace?: string },
): Plugin {
  const names = Object.keys(libraries);
  const [scope] = names[0].split('/');
  return {
    name: 'libraries',
    setup: (build) =>
      build.onResolve({ filter: new RegExp(`^${scope}(/|$)`) }, ({ path }) =>
        names.includes(path)
          ? resolve(path)
          : { errors: [{ text: `A module cannot import "${path}". Use ${names.join(', ')}.` }] },
      ),
  };
}

/** What a bundle from `bundleFactory` exports by default. It runs the module, and gives its exports. */
export type Factory = (libraries: Record<string, object>, require?: NodeJS.Require) => Promise<object>;

const FACTORY_HEAD = 'async function (__libraries, require) { let __exports;';
const FACTORY_FOOT = 'return __exports; }';

/** Bundles a module as a `Factory`. `uses` names the libraries that it must be given. */
export async function bundleFactory(
  path: string,
  libraries: Libraries,
  options: BuildOptions,
): Promise<{ files: OutputFile[]; uses: string[] }> {
  const uses = new Set<string>();
  const given: Plugin = {
    name: 'given',
    setup(build) {
      // Each name is spelt out, so that importing one that does not exist is an error with its line.
      build.onLoad({ filter: /^/, namespace: 'library' }, async ({ path: name }) => {
        uses.add(name);
        const library = `__libraries[${JSON.stringify(name)}]`;
        const keys = Object.keys((await libraries[name]?.()) ?? {});
        const lines = keys.map((key) => `export const ${key} = /* @__PURE__ */ (() => ${library}.${key})();`);
        return { contents: lines.join('\n') };
      });
      if (options.platform !== 'node') return;
      // An import statement cannot stand inside the factory.
      build.onResolve({ filter: /^/ }, ({ path: name, kind }) =>
        kind !== 'require-call' && isBuiltin(name) ? { path: name, namespace: 'built-in' } : undefined,
      );
      build.onLoad({ filter: /^/, namespace: 'built-in' }, ({ path: name }) => ({
        contents: `module.exports = require(${JSON.stringify(name)});`,
      }));
    },
  };
  const files = await bundle(path, '__exports = exported;', {
    banner: { js: `export default ${FACTORY_HEAD}` },
    footer: { js: FACTORY_FOOT },
    plugins: [resolvingLibraries(libraries, (name) => ({ path: name, namespace: 'library' })), given],
    ...options,
  });
  return { files, uses: [...uses].sort() };
}

let bundlesRun = 0;

/** Runs a module here and gives its exports. Stacks name its own files and lines. */
export async function importModule(path: string, libraries: Libraries): Promise<object> {
  const file = locateModule(path);
  const { href } = pathToFileURL(file);
  const { files, uses } = await bundleFactory(file, libraries, {
    platform: 'node',
    sourcemap: 'inline',
    sourcesContent: false,
    sourceRoot: new URL('.', href).href,
    define: { 'import.meta': JSON.stringify({ url: href }) },
    banner: { js: `'use strict'; (${FACTORY_HEAD}` },
    footer: { js: `${FACTORY_FOOT})` },
  });
  process.setSourceMapsEnabled(true);
  // Node maps the stacks of evaluated code that has a name, but not those of a data address or a `vm` script.
  // oxlint-disable-next-line no-eval
  const run: Factory = globalThis.eval(`${files[0].text}//# sourceURL=${href}.bundle-${++bundlesRun}\n`);
  const given = await Promise.all(uses.map(async (name) => [name, await libraries[name]?.()]));
  return run(Object.fromEntries(given), createRequire(file));
}
