// Several tabs of one browser, without the browser.
import { Disk, type Change, type Files } from '../../../emu/disk/disk.ts';
import type { Bookmark, Host } from '../../../src/programs/host.ts';
import type { Launch } from '../../../src/programs/launch.ts';
import { sit } from './seat.ts';

/** Storage that several tabs share. A tab hears of the others only when it writes or is told to look. */
export function sharedStore() {
  const store = {
    files: new Map() as Files,
    broken: false,
    async change(change: Change) {
      if (store.broken) throw new Error('Quota exceeded');
      const files = new Map(store.files);
      change(files);
      store.files = files;
      return new Map(files);
    },
  };
  return { store, tab: () => new Disk(new Map(store.files), store) };
}

/** A tab keeps its address and its bookmark over a reload. */
export class Tab {
  player!: ReturnType<typeof sit>;
  private address: Launch = {};
  private bookmark?: Bookmark;

  constructor(
    private readonly storage: ReturnType<typeof sharedStore>,
    private readonly host: Partial<Host> = {},
  ) {}

  async visit(address: Launch = {}) {
    [this.address, this.bookmark] = [address, undefined];
    await this.reload();
    return this;
  }

  async reload() {
    const host = {
      prefersReducedMotion: () => true,
      bookmark: this.bookmark,
      setBookmark: (bookmark?: Bookmark) => void (this.bookmark = bookmark),
      forgetLink: () => void (this.address = {}),
      ...this.host,
    };
    this.player = sit(this.address, { disk: this.storage.tab(), host });
    await this.store();
  }

  /** Stores this tab's changes and takes in the others', as happens after each move and when a tab comes to the front. */
  async store() {
    const { disk, machine } = this.player;
    for (let round = 0; round < 2; round++) {
      disk.sync();
      await disk.flushed();
      await Promise.resolve();
      machine.settle();
    }
  }

  async press(...keys: string[]) {
    this.player.press(...keys);
    await this.store();
  }
}
