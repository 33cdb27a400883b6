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

function abortIfPossible(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It is already ending by itself.
  }
}

/** A browser that forbids storage may forbid this too. */
function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/** A disk in IndexedDB, which hears of other tabs' changes until the last host that uses it has stopped. */
export class BrowserDisk extends Disk {
  private users = 0;
  private listening?: AbortController;
  private channel?: BroadcastChannel;
  private objectStore?: UseStore;
  private database?: IDBDatabase;

  constructor(private readonly name: string) {
    const lazyStore: UseStore = (mode, use) => this.transact(mode, use);
    const indexed = new IndexedStore(lazyStore, () => this.channel?.postMessage('changed'));
    super(
      new Map(),
      watched(indexed, () => this.onFailure?.(new Error('The storage does not answer.'))),
    );
    this.connect();
  }

  /** Keeps it connected until `signal` aborts. */
  use(signal: AbortSignal): void {
    this.users++;
    this.connect();
    signal.addEventListener('abort', () => --this.users === 0 && void this.disconnect());
  }

  /**
   * WebKit freezes a page that is left with its transactions open, and they would block the next page. So they are
   * called off, and made again if the player comes back.
   */
  private async transact<Result>(
    mode: IDBTransactionMode,
    use: (store: IDBObjectStore) => Result | PromiseLike<Result>,
  ): Promise<Result> {
    const open: IDBTransaction[] = [];
    let wasLeft = false;
    const giveWay = ({ persisted }: PageTransitionEvent): void => {
      wasLeft = persisted;
      if (persisted) open.forEach(abortIfPossible);
    };
    window.addEventListener('pagehide', giveWay);
    try {
      return await (this.objectStore ??= createStore(this.name, STORE))('readonly', ({ transaction }) => {
        // Without strict durability a browser reports a write as done before it has reached the drive.
        const strict = (this.database = transaction.db).transaction(STORE, mode, { durability: 'strict' });
        open.push(strict, transaction);
        return use(strict.objectStore(STORE));
      });
    } catch (cause) {
      if (wasLeft) return await this.transact(mode, use);
      throw cause;
    } finally {
      window.removeEventListener('pagehide', giveWay);
    }
  }

  private connect(): void {
    if (this.listening) return;
    const { signal } = (this.listening = new AbortController());
    const sync = (): void => this.sync();
    this.channel ??= openChannel(this.name);
    this.channel?.addEventListener('message', sync, { signal });
    // A page that the browser had put to sleep has missed the other tabs' messages.
    document.addEventListener('visibilitychange', () => document.hidden || sync(), { signal });
    for (const event of ['focus', 'pageshow']) window.addEventListener(event, sync, { signal });
    sync();
  }

  private async disconnect(): Promise<void> {
    this.listening?.abort();
    this.listening = undefined;
    await this.flushed();
    if (this.listening) return;
    this.channel?.close();
    this.database?.close();
    this.channel = this.objectStore = undefined;
  }
}

/** Waits until the disk has been read and written, but no longer than this. */
export function flushedWithin(disk: Disk, milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    void disk.flushed().then(() => resolve(clearTimeout(timer)));
  });
}

/** A disk that lasts in this browser under a name, and that its other tabs share. If storage fails, it works in memory. */
export async function openBrowserDisk(name: string): Promise<Disk> {
  const disk = new BrowserDisk(name);
  await flushedWithin(disk, PATIENCE_MILLISECONDS);
  return disk;
}
