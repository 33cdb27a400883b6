import { Collection } from '../collection/collection.ts';
import type { GameModule } from '../collection/game.ts';
import '../text/all-languages.ts';
import * as folders from './games.ts';

const modules: readonly GameModule[] = Object.values(folders);

/** Our own games, wholly loaded, for Node and the library. */
export const BUILT_IN: Collection = new Collection(modules.map((module) => ({ ...module })));
