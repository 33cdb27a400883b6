import * as v from 'valibot';
import type { Machine } from '../../../emu/machine.ts';
import { COUNT } from '../../table/storage/format.ts';
import type { FileStore, StoredFile } from '../../table/storage/file-store.ts';

const TRIES_BEFORE_DELAY = 3;
const FIRST_DELAY_SECONDS = 30;
const LONGEST_DELAY_SECONDS = 900;

const LOCK_FILE: StoredFile<{ wrongTries: number }> = {
  name: 'LOCK.INF',
  format: { version: 1, schema: v.object({ wrongTries: COUNT }), empty: { wrongTries: 0 } },
};

/** Slows down guessing at the PIN. The delay counts machine time, and starts again after a restart. */
export class PinLock {
  private delayedFrom: number;

  constructor(
    private readonly fileStore: FileStore,
    private readonly machine: Machine,
    private readonly pin: () => string,
  ) {
    this.delayedFrom = machine.seconds;
  }

  get secondsToWait(): number {
    const doublings = this.fileStore.read(LOCK_FILE).wrongTries - TRIES_BEFORE_DELAY;
    const delay = doublings < 0 ? 0 : Math.min(LONGEST_DELAY_SECONDS, FIRST_DELAY_SECONDS * 2 ** doublings);
    return Math.max(0, Math.ceil(delay - (this.machine.seconds - this.delayedFrom)));
  }

  /** One entry can be read in two ways (see `PinBox`), which count as one try. */
  tryPin(...guesses: string[]): boolean {
    const isRight = guesses.includes(this.pin());
    this.fileStore.update(LOCK_FILE, ({ wrongTries }) => ({ wrongTries: isRight ? 0 : wrongTries + 1 }));
    this.delayedFrom = this.machine.seconds;
    return isRight;
  }
}
