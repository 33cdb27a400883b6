import type { Catalogue } from '../../emu/script/catalogue.ts';
import { catalogueOf } from '../scripting/catalogue.ts';
import { collectionFor, importShared, type AddOptions } from './modules.ts';

/** The programs that the scripts of `lowrez test` can name. */
export const catalogueFor = async (options: AddOptions): Promise<Catalogue> => ({
  ...catalogueOf(await collectionFor(options)),
  importModule: importShared,
});
