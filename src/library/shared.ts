/** The entries that an added module may import. It gets the host's own copy, so that each class is the same in both. */
export const SHARED: Readonly<Record<string, () => Promise<object>>> = {
  'lowrez-patience/machine': () => import('./machine.ts'),
  'lowrez-patience/toolkit': () => import('./toolkit.ts'),
  'lowrez-patience/cards': () => import('./cards.ts'),
  'lowrez-patience/games': () => import('./games.ts'),
};
