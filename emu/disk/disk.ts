/** Text files by name. */
export type Files = Map<string, string>;

/** Edits files in place. It may run again on newer contents, so it must depend on nothing else that changes. */
export type Change = (files: Files) => void;

/** Where a disk lasts. Other machines may share it. */
export interface DiskStore {
  /** Applies a change to what is stored now, wholly or not at all, and gives the result. */
  change(change: Change): Promise<Files>;
}

/**
 * A disk of named files. Programs read and write it at once, in memory. Each change is then made again on the store's
 * own contents, so two machines that share a store do not overwrite each other's work.
 */
export class Disk {
  /** Called when the store refuses a change. The change stays in memory and is tried again with the next. */
  onFailure?: (cause: unknown) => void;
  /** Called when the files may have changed from outside. */
  onRefresh?: () => void;
  private readonly listeners = new Set<() => void>();
  private unstored: Change[] = [];
  private storing: Promise<void> = Promise.resolve();

  constructor(
    private files: Files = new Map(),
    private readonly store?: DiskStore,
  ) {}

  names(): string[] {
    return [...this.files.keys()].sort();
  }

  read(name: string): string | undefined {
    return this.files.get(name);
  }

  write(name: string, text: string): void {
    this.change((files) => files.set(name, text));
  }

  remove(name: string): void {
    this.change((files) => files.delete(name));
  }

  /** Changes any number of files together. If the change throws, none is changed. */
  change(change: Change): void {
    const changed = new Map(this.files);
    change(changed);
    this.files = changed;
    if (!this.store) return;
    this.unstored.push(change);
    this.sync();
  }

  /** Stores what is waiting, and takes in what other machines have stored. */
  sync(): void {
    this.storing = this.storing.then(() => this.exchange());
  }

  /** Like `onRefresh`, which the machine takes, for any number of listeners. Returns the way to stop. */
  listen(refreshed: () => void): () => void {
    this.listeners.add(refreshed);
    return () => this.listeners.delete(refreshed);
  }

  /** Settles when every change so far has been stored or refused. */
  flushed(): Promise<void> {
    return this.storing;
  }

  private async exchange(): Promise<void> {
    if (!this.store) return;
    const batch = [...this.unstored];
    try {
      const stored = await this.store.change((files) => batch.forEach((change) => change(files)));
      this.unstored.splice(0, batch.length);
      for (const change of this.unstored) change(stored);
      this.files = stored;
    } catch (cause) {
      return this.onFailure?.(cause);
    }
    // Outside this promise, so that a listener which throws does not stop later changes from being stored.
    for (const refreshed of [this.onRefresh, ...this.listeners]) void Promise.resolve().then(refreshed);
  }
}
