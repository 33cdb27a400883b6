import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { Disk, type Change, type DiskStore, type Files } from '../disk/disk.ts';

const STORE = 'disk';
const KEY = 'files';
/** A browser whose storage never answers must not keep the game from starting. */
const PATIENCE_MILLISECONDS = 3000;
const SECONDS_UNTIL_STALLED = 8;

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

/**
 * Reports a store that does not answer, but waits on, since the change may yet be made and must not be made twice.
 * Seconds are counted one by one, so that a page which wakes from a long sleep raises no false alarm.
 */
function watched(store: DiskStore, onStalled: () => void): DiskStore {
  return {
    change(change) {
      let seconds = 0;
      const timer = setInterval(() => ++seconds >= SECONDS_UNTIL_STALLED && onStalled(), 1000);
      return store.change(change).finally(() => clearInterval(timer));
    },
  };
}

/** A browser that forbids storage may forbid this too. */
function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/** A disk that lasts in this browser under a name, and that its other tabs share. If storage fails, it works in memory. */
export async function openBrowserDisk(name: string): Promise<Disk> {
  const channel = openChannel(name);
  let store: UseStore | undefined;
  // Without strict durability a browser reports a write as done before it has reached the drive.
  const lazyStore: UseStore = async (mode, use) =>
    (store ??= createStore(name, STORE))('readonly', ({ transaction }) =>
      use(transaction.db.transaction(STORE, mode, { durability: 'strict' }).objectStore(STORE)),
    );
  const indexed = new IndexedStore(lazyStore, () => channel?.postMessage('changed'));
  const disk: Disk = new Disk(
    new Map(),
    watched(indexed, () => disk.onFailure?.(new Error('The storage does not answer.'))),
  );
  channel?.addEventListener('message', () => disk.sync());
  // A page that the browser had put to sleep has missed the other tabs' messages.
  document.addEventListener('visibilitychange', () => disk.sync());
  for (const event of ['focus', 'pageshow']) window.addEventListener(event, () => disk.sync());
  disk.sync();
  await Promise.race([disk.flushed(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  return disk;
}
