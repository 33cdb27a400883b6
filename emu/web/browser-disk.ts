import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { Disk, type Change, type DiskStore, type Files } from '../disk/disk.ts';

const KEY = 'files';
/** A browser whose storage never answers must not keep the game from starting. */
const PATIENCE_MILLISECONDS = 3000;

const isFiles = (value: unknown): value is Files =>
  value instanceof Map && [...value].every(([name, text]) => typeof name === 'string' && typeof text === 'string');

const sameFiles = (first: Files, second: Files): boolean =>
  first.size === second.size && [...first].every(([name, text]) => second.get(name) === text);

/**
 * The whole disk is one IndexedDB value, read and rewritten in one transaction, so tabs take turns. Local storage
 * has no transactions, and may hold a write back for a minute, which a killed browser would lose.
 */
class IndexedStore implements DiskStore {
  constructor(
    private readonly store: UseStore,
    private readonly onWritten: () => void,
  ) {}

  change(change: Change): Promise<Files> {
    return this.store('readwrite', async (store) => {
      const stored: unknown = await promisifyRequest(store.get(KEY));
      const before: Files = isFiles(stored) ? stored : new Map();
      const files = new Map(before);
      change(files);
      if (sameFiles(before, files)) return files;
      if (stored !== undefined && stored !== before) store.put(stored, `damaged ${Date.now()}`);
      store.put(files, KEY);
      const finished = promisifyRequest(store.transaction);
      store.transaction.commit();
      await finished;
      this.onWritten();
      return files;
    });
  }
}

/** A disk that lasts in this browser under a name, and that its other tabs share. If storage fails, it works in memory. */
export async function openBrowserDisk(name: string): Promise<Disk> {
  const channel = new BroadcastChannel(name);
  let store: UseStore | undefined;
  const lazyStore: UseStore = async (mode, use) => (store ??= createStore(name, 'disk'))(mode, use);
  const disk = new Disk(new Map(), new IndexedStore(lazyStore, () => channel.postMessage('changed')));
  channel.onmessage = () => disk.sync();
  disk.sync();
  await Promise.race([disk.flushed(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  return disk;
}
