/** Joins other people's modules to a collection. */
import { messageOf } from '../../emu/script/script.ts';
import { t, type Phrase } from '../text/phrase.ts';
import { partsOf } from './added-parts.ts';
import { faultOfShape } from './check-module.ts';
import { fileStemOf, type Collection, type Entry, type Listing } from './collection.ts';
import type { About, GameModule } from './game.ts';
import { ModuleError } from './module-error.ts';

/** A game's id is the id of its target in menus and on the desktop, so these are taken. */
const RESERVED_IDS = [
  ...'today menu disk options trash desk-menu file-menu options-menu scroll-up scroll-down'.split(' '),
  // As a key of stored counters, these would be mistaken for what every object has.
  ...'constructor prototype'.split(' '),
];
const RESERVED_KEYS = ['d', 'o', 't'];

/** A module that has been run, or what kept it from running. */
export type Imported = { readonly source: string } & ({ readonly exported: object } | { readonly failure: unknown });

export interface Joined {
  /** With each sound module in it, and a problem for each of the others. */
  readonly collection: Collection;
  readonly joined: readonly { readonly id: string; readonly source: string }[];
  readonly faults: readonly ModuleError[];
}

const ownerOf = ({ id, source }: Listing): string => source ?? `the built-in ${id}`;

function clashOf(collection: Collection, about: About): string | undefined {
  const { id, suite, variant, desktop } = about;
  const { listings } = collection;
  if (RESERVED_IDS.includes(id)) return `The id "${id}" is reserved. Choose another about.id.`;
  // Addresses and records take names too, so an id must not take a name's place.
  const namesake =
    collection.listing(id) ??
    collection.find(
      id,
      listings.filter(({ source }) => !source),
    );
  if (namesake) return `The id "${id}" is taken by ${ownerOf(namesake)}. Choose another about.id.`;
  const stem = fileStemOf(about);
  const sharer = listings.find(({ fileStem }) => fileStem === stem);
  if (sharer) return `Its files would be named ${stem}, like those of ${ownerOf(sharer)}. Set about.fileStem.`;
  const key = desktop?.key;
  if (key && (RESERVED_KEYS.includes(key) || listings.some((listing) => listing.desktop?.key === key)))
    return `The key "${key}" is taken on the desktop. Choose another about.desktop.key.`;
  if (suite !== undefined && collection.listing(suite)?.kind !== 'suite')
    return `about.suite is "${suite}", but no such suite was added before it.`;
  if (variant && variant.of !== id && !collection.listing(variant.of))
    return `about.variant.of is "${variant.of}", but no such game was added before it.`;
  return undefined;
}

function entryOf(collection: Collection, module: Imported, all: readonly Imported[]): Entry {
  if ('failure' in module) throw module.failure;
  const exported = module.exported as GameModule;
  const fault = faultOfShape(exported) ?? clashOf(collection, exported.about);
  if (fault) throw fault;
  const { about, game, default: program } = exported;
  const isMember = (other: Imported): boolean =>
    'exported' in other && (other.exported as Partial<GameModule>).about?.suite === about.id;
  if (!game && !program && !all.some(isMember)) throw 'It exports neither "game" nor a default program.';
  return { about, ...partsOf(exported), source: module.source };
}

/** What a player is told. */
export const problemOf = ({ source, cause }: ModuleError): Phrase =>
  t('{source} could not be added: {cause}', { source, cause: messageOf(cause).split('\n')[0] });

/** Each module is judged alone, in order. A fault that has no stack of its own is a `cause` of plain text. */
export function joinModules(base: Collection, modules: readonly Imported[]): Joined {
  let collection = base;
  const joined: { id: string; source: string }[] = [];
  const faults: ModuleError[] = [];
  for (const module of modules) {
    try {
      const entry = entryOf(collection, module, modules);
      collection = collection.with([entry]);
      joined.push({ id: entry.about.id, source: module.source });
    } catch (cause) {
      const error = new ModuleError(module.source, cause);
      collection = collection.with([], [problemOf(error)]);
      faults.push(error);
    }
  }
  return { collection, joined, faults };
}

/** For a host that cannot go on without every module. Throws the first `ModuleError`. */
export function withModules(base: Collection, modules: readonly Imported[]): Collection {
  const { collection, faults } = joinModules(base, modules);
  if (faults.length > 0) throw faults[0];
  return collection;
}
