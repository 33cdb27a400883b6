import type { Collection } from '../../collection/collection.ts';
import { BUILT_IN } from '../../games/built-in.ts';
import { pageCollection } from '../games.ts';

/**
 * The page's collection, wholly loaded, since a script cannot wait for a part. Our own games come from the list for Node:
 * importing each engine by itself would split every game into more chunks for every player.
 */
export async function wholeCollection(): Promise<Collection> {
  const page = await pageCollection();
  const added = page.listings.filter(({ source }) => source !== undefined);
  const parts = ['game', 'default', 'engine', 'title', 'guide', 'finale', 'music', 'readme'] as const;
  await Promise.all(added.map(({ id }) => page.load(id, parts)));
  const entries = added.map((about) => ({
    about,
    source: about.source,
    ...Object.fromEntries(parts.map((part) => [part, page.part(about.id, part)])),
  }));
  return BUILT_IN.with(entries, page.problems);
}
