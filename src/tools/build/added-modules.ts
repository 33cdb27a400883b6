import type { Plugin } from 'vite';

/**
 * The page keeps each entry whole, for added modules. Our own games import the entries too, and should fetch only what
 * they use. So an entry is marked as a mere list of exports, and the whole one is a copy under another name.
 */
export const addedModules = (): Plugin => ({
  name: 'added-modules',
  apply: 'build',
  transform: {
    filter: { id: /\/src\/library\/(machine|toolkit|cards|shared)\.ts$/ },
    handler: (code, id) =>
      id.endsWith('shared.ts')
        ? code.replace(/\.\/(machine|toolkit|cards)\.ts/g, '$&?whole')
        : { moduleSideEffects: false },
  },
});
