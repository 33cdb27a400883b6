import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { trimPixi } from './emu/web/presenter/trim-pixi.ts';
import manifest from './package.json' with { type: 'json' };
import { tabIcon } from './src/tools/build/icons.ts';
import { installable } from './src/tools/build/installable.ts';
import { singleFile } from './src/tools/build/single-file.ts';

const LICENCES = 'licences.txt';

const page = (delivery: ViteUserConfig['plugins'], build: ViteUserConfig['build']): ViteUserConfig => ({
  base: './',
  plugins: [trimPixi(), tabIcon(), delivery],
  worker: { format: 'iife' },
  build: {
    modulePreload: false,
    license: { fileName: LICENCES },
    // Text drawings are long but compress well. The page's benchmark watches the gzipped size.
    chunkSizeWarningLimit: 1000,
    ...build,
  },
});

const app = (): ViteUserConfig => ({
  ...page([installable(manifest.description)], { outDir: 'dist/app' }),
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});

const single = (): ViteUserConfig =>
  page([singleFile('lowrez-patience.html', LICENCES)], { outDir: 'dist', emptyOutDir: false });

const node = (): ViteUserConfig => ({
  build: {
    ssr: true,
    outDir: 'dist/lib',
    target: 'node20',
    rolldownOptions: { input: { lowrez: 'src/cli/lowrez.ts' } },
  },
});

export default defineConfig(({ mode }) => (mode === 'node' ? node() : mode === 'single' ? single() : app()));
