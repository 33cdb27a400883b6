import { Collection } from '../collection/collection.ts';
import type { About, Parts } from '../collection/game.ts';

const ABOUTS = import.meta.glob<About>('../games/*/about.ts', { eager: true, import: 'about' });
const PARTS = import.meta.glob<Parts>('../games/*/{game,title}.ts');

/** Our own games, each fetched when it is opened. Their engines are the worker's. */
export const pageCollection = async (): Promise<Collection> =>
  new Collection(
    Object.entries(ABOUTS).map(([path, about]) => ({
      about,
      loaders: { game: PARTS[path.replace('about.ts', 'game.ts')], title: PARTS[path.replace('about.ts', 'title.ts')] },
    })),
  );
