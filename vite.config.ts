import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { trimPixi } from './emu/web/presenter/trim-pixi.ts';

const page: ViteUserConfig = {
  base: './',
  plugins: [trimPixi()],
  worker: { format: 'iife' },
  build: { outDir: 'dist/app', modulePreload: { polyfill: false } },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
};

const node: ViteUserConfig = {
  build: {
    ssr: true,
    outDir: 'dist/lib',
    target: 'node20',
    rolldownOptions: { input: { lowrez: 'src/cli/lowrez.ts' } },
  },
};

export default defineConfig(({ mode }) => (mode === 'node' ? node : page));
