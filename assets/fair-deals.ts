/**
 * Each game's daily deals, as the gaps between them in base 36. `npm run fair-deals` adds a new game's list.
 * A released list must never change.
 */
// prettier-ignore
export const FAIR_DEALS: Readonly<Record<string, string>> = {
  'poker': `
lfn9 3e 16 4l`,
  'montecarlo': `
lflt 1 1 1`,
  'pyramid': `
lfls 2 1 1`,
  'pyramid-beginner': `
lfls 2 1 1`,
  'solitree': `
lflw e 3 a`,
  'auldlangsyne': `
lg1b 12s 3y j6`,
  'xvn': `
lflt 1 1 1`,
};
