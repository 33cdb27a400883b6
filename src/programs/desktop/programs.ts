import type { Collection, Listing } from '../../collection/collection.ts';

/** The desktops' own targets, whose ids a program might have too. */
const OWN_IDS =
  /^(?:menu|today|disk|options|trash|help|read-me|prompt|close|move|full|size|more|less|text|delete|cancel|(?:ex|im)port-disk|(?:desk|file|view|options)-menu|(?:scroll|slider|page|window|other|stored)(?:-.*)?)$/;

/** The id of a program's target. */
export const programId = ({ id }: Listing): string => (OWN_IDS.test(id) ? `${id}-program` : id);

/** What the desktop starts: suites, and the games and programs that no suite holds. */
export const programsOf = (collection: Collection): Listing[] =>
  collection.listings.filter(({ suite }) => collection.listing(suite)?.kind !== 'suite');
