/** The lines of a configuration file that name games: `games` and `options`. */
import type { Collection } from '../../collection/collection.ts';
import { optionsText, parseOptions } from '../../table/options.ts';
import { InputError } from '../../text/input-error.ts';
import type { CabinetConfig } from './config.ts';
import { LineError, looseName, readList, refusal, unquoted } from './values.ts';

const idsIn = ({ playable }: Collection): string => playable.map(({ id }) => id).join(', ');

/** An unknown id may belong to a module that failed to load, which must not keep the other games from starting. */
function findId(collection: Collection, name: string): string | undefined {
  const mayBeMissing = collection.problems.length > 0 && /^[\w-]+$/.test(name);
  const listing = collection.find(name.toLowerCase()) ?? collection.find(name) ?? collection.find(looseName(name));
  return listing?.id ?? (mayBeMissing ? name.toLowerCase() : undefined);
}

export function readGames(collection: Collection, text: string): CabinetConfig['games'] {
  if (looseName(text) === 'all') return 'all';
  const accepted = `all, or any of ${idsIn(collection)}, with commas between`;
  return readList(text, { kind: 'a game', accepted, find: (name) => findId(collection, name) });
}

/** Reads `hexmines size=large lives=1`. */
export function readOptions(collection: Collection, text: string): { id: string; options: string } {
  const start = text.search(/[^\s,;:="']+\s*=/);
  const name = unquoted(text.slice(0, Math.max(0, start)).replace(/[\s,;:"']+$/, ''));
  if (!name) throw new LineError('write a game and then its options, as in "options: hexmines size=large".');
  const id = findId(collection, name);
  if (!id) throw refusal(name, 'a game', `one of ${idsIn(collection)}`);
  if (!collection.listing(id)) return { id, options: text.slice(start) };
  const rules = collection.part(id, 'game')?.rules ?? { id };
  try {
    return { id, options: optionsText(rules, parseOptions(rules, text.slice(start))) };
  } catch (error) {
    throw error instanceof InputError ? new LineError(error.message) : error;
  }
}
