import type { Plugin } from 'vite';

/**
 * For the bundler, not the page. Importing pixi.js registers its events, filters, loaders and more, none of which the
 * presenter uses. This lets the bundler drop every module of pixi.js whose exports are unused.
 */
export const trimPixi = (): Plugin => ({
  name: 'trim-pixi',
  apply: 'build',
  transform: {
    filter: { id: { include: /\/pixi\.js\/lib\//, exclude: /\/unsafe-eval\/init\.mjs$/ } },
    handler: () => ({ moduleSideEffects: false }),
  },
});
