import { basename, resolve } from 'node:path';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { trimPixi } from './emu/web/presenter/trim-pixi.ts';
import { tabIcon } from './src/tools/build/icons.ts';
import { installable } from './src/tools/build/installable.ts';
import { loadingNotice } from './src/tools/build/page-text.ts';
import { singleFile } from './src/tools/build/single-file.ts';
import { compileLanguages } from './src/tools/messages/compile.mjs';
import typescript from './tsconfig.json' with { type: 'json' };
import { embed } from './src/tools/build/embed.ts';
import { addedModules } from './src/tools/build/added-modules.ts';

const LICENCES = 'licences.txt';

/** Each name that the package exports, with its source file. */
const ENTRIES = Object.entries(typescript.compilerOptions.paths).map(([name, [source]]) => [
  name,
  resolve(import.meta.dirname, source),
]);

const page = (delivery: ViteUserConfig['plugins'], build: ViteUserConfig['build']): ViteUserConfig => ({
  base: './',
  plugins: [trimPixi(), tabIcon(), loadingNotice(), delivery],
  build: {
    modulePreload: false,
    license: { fileName: LICENCES },
    // Text drawings are long but compress well. The page's benchmark watches the gzipped size.
    chunkSizeWarningLimit: 1000,
    ...build,
  },
});

const app = (): ViteUserConfig => ({
  ...page([embed(), addedModules(), installable()], { outDir: 'dist/app' }),
  // A module, so that it loads only the engine that it is asked about.
  worker: { format: 'es' },
});

const single = (): ViteUserConfig => ({
  ...page([singleFile('lowrez-patience.html', LICENCES)], { outDir: 'dist', emptyOutDir: false }),
  // A module worker does not start from a file.
  worker: { format: 'iife' },
});

/** The command and the library. One build, so that entries share their modules and a class is the same in each. */
const node = (): ViteUserConfig => ({
  build: {
    ssr: true,
    outDir: 'dist/lib',
    target: 'node20',
    rolldownOptions: {
      input: {
        lowrez: 'src/cli/lowrez.ts',
        'answer-thread': 'src/cli/answer-thread.ts',
        'script-thread': 'src/cli/script-thread.ts',
        'added-engine': 'src/library/added-engine.ts',
        ...Object.fromEntries(ENTRIES.map(([name, source]) => [basename(name), source])),
      },
      // What the page fetches late, Node has from the start.
      checks: { ineffectiveDynamicImport: false },
      // Chunks lie beside the entries, so that each finds the app at ../app.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});

/**
 * `lowrez diff` again, alone and with its packages inside: loading them one by one takes as long as comparing a hundred
 * pairs. The library cannot hold them, since a browser needs other editions of some.
 */
const diff = (): ViteUserConfig => ({
  // The first is not needed, and the others find their files by their own paths.
  ssr: { noExternal: true, external: ['@exodus/bytes', 'esbuild', 'piscina', 'write-file-atomic'] },
  build: {
    ssr: true,
    outDir: 'dist/lib/diff',
    target: 'node20',
    license: { fileName: LICENCES },
    rolldownOptions: {
      input: ['src/cli/diff-alone.ts', 'src/cli/diff-thread.ts'],
      // So that a package of which nothing is used is not loaded.
      treeshake: { moduleSideEffects: false },
      // A hash would depend on where the packages are installed.
      output: { chunkFileNames: '[name].js' },
    },
  },
});

const test = (): ViteUserConfig => ({
  test: {
    setupFiles: 'src/text/all-languages.ts',
    testTimeout: 120_000,
    // The default leaves one core idle.
    maxWorkers: '100%',
    // Loading the modules again for each file would double the time.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'quick', include: ['tests/unit/**/*.test.ts', 'docs/example/*.test.ts'] } },
      { extends: true, test: { name: 'slow', include: ['tests/{solvers,monkey,screens}/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'built', include: ['tests/{commands,package}/*.test.ts'], globalSetup: 'tests/build.ts' },
      },
    ],
  },
});

const MODES: Record<string, (() => ViteUserConfig) | undefined> = { single, node, diff, test };

export default defineConfig(({ mode }) => {
  compileLanguages();
  return { resolve: { alias: Object.fromEntries(ENTRIES) }, ...(MODES[mode] ?? app)() };
});
