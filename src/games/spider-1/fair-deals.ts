/** The daily deals, from `npm run fair-deals`. A released list must never change. */
export const FAIR_DEALS = `
lflt 1 1 1 1 1 1 1`;
