/** What each thread of a command's pool runs. */
import { Console } from 'node:console';
import { PassThrough } from 'node:stream';
import type { Collection } from '../collection/collection.ts';
import { collectionWith } from './modules.ts';
import { answering, type Asked } from './questions.ts';
import { serving } from './threads/batch.ts';

let collection: Promise<Collection> | undefined;

/** What a module logs as it loads has been shown already, by the main thread. */
async function loadSilently(asked: Asked): Promise<Collection> {
  const { console } = globalThis;
  globalThis.console = new Console(new PassThrough().resume());
  try {
    return await collectionWith(asked);
  } finally {
    globalThis.console = console;
  }
}

export default serving(async (asked: Asked) => answering(await (collection ??= loadSilently(asked)), asked));
