import type { Plugin } from 'vite';

/**
 * The page keeps each entry whole, for added modules. Marking an entry as a mere list of exports lets our own games,
 * which import it too, fetch only what they use.
 */
export const addedModules = (): Plugin => ({
  name: 'added-modules',
  transform: {
    filter: { id: /\/src\/library\/(machine|toolkit|cards)\.ts$/ },
    handler: () => ({ moduleSideEffects: false }),
  },
});
