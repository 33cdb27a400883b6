/** What each thread runs when two folders are compared. */
import { comparePair, type FolderSetting } from '../../emu/node/folders/compare.ts';
import type { Pair } from '../../emu/node/folders/pairs.ts';
import { serving } from './threads/batch.ts';

export default serving(async (setting: FolderSetting) => (pair: Pair) => comparePair(pair, setting));
