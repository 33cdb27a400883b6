import { Collection, type Entry } from '../collection/collection.ts';
import type { About, Parts } from '../collection/game.ts';
import type { Phrase } from '../text/phrase.ts';
import type { AddedModule } from './added.ts';

declare global {
  /** A placeholder. `--add` writes its modules over this name in the built site. */
  var LOWREZ_ADDED_MODULES: { modules: AddedModule[]; problems: Phrase[] } | undefined;
}

const ABOUTS = import.meta.glob<About>('../games/*/about.ts', { eager: true, import: 'about' });
const PARTS = import.meta.glob<Parts>('../games/*/{game,title,guide,finale,music,readme}.ts');

const ADDED = globalThis.LOWREZ_ADDED_MODULES;

function entryOf(module: AddedModule): Entry {
  const load = async (): Promise<Parts> => (await import('./added.ts')).openAdded(module);
  return { ...module, loaders: Object.fromEntries(module.parts.map((part) => [part, load])) };
}

/** Our own games and any added ones, each fetched when it is opened. Their engines are the worker's. */
export const pageCollection = async (): Promise<Collection> =>
  new Collection(
    Object.entries(ABOUTS).map(([path, about]) => ({
      about,
      loaders: Object.fromEntries(
        ['game', 'title', 'guide', 'finale', 'music', 'readme'].map((part) => [
          part,
          PARTS[path.replace('about.ts', `${part}.ts`)],
        ]),
      ),
    })),
  ).with(ADDED?.modules.map(entryOf) ?? [], ADDED?.problems);
