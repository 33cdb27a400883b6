/** Spreads a folder's scripts over several machines, which need no word with each other. */
import { dirname, relative, sep } from 'node:path';
import { looseName, referencesOf, type Found } from './layout.ts';

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const isShard = ({ index, count }: Shard): boolean =>
  Number.isInteger(index) && Number.isInteger(count) && index >= 1 && index <= count;

/**
 * Scripts are dealt out in an order that is the same on every system. A reference goes with the script whose folder
 * it is in, and one that has no script goes to the first shard.
 */
export function shardOf(found: Found, { index, count }: Shard): Found {
  if (!isShard({ index, count })) throw new RangeError(`There is no shard ${index} of ${count}.`);
  const keyOf = (script: string): string => relative(found.folder, script).split(sep).join('/').normalize();
  const dealt = found.scripts
    .map((script) => ({ script, key: keyOf(script) }))
    .sort((first, second) => (first.key < second.key ? -1 : 1));
  const shards = new Map(dealt.map(({ script }, place) => [script, (place % count) + 1]));
  const owners = new Map([...shards].map(([script, shard]) => [looseName(referencesOf(script)), shard]));
  return {
    folder: found.folder,
    scripts: found.scripts.filter((script) => shards.get(script) === index),
    references: found.references.filter((picture) => (owners.get(looseName(dirname(picture))) ?? 1) === index),
  };
}
