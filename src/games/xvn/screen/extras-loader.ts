import type { ViewHost } from '../../../collection/view.ts';
import { t } from '../../../text/phrase.ts';

export type Extras = typeof import('./extras.ts');

let extras: Extras | undefined;

/** For a host that cannot wait, and has imported them itself. */
export function provideExtras(loaded: Extras): void {
  extras = loaded;
}

/** Fetches the extras for one table. Play goes on without them. */
export class ExtrasLoader {
  private hasAsked = false;

  constructor(
    private readonly host: ViewHost<unknown>,
    private readonly onArrival: () => void,
  ) {}

  get loaded(): Extras | undefined {
    return extras;
  }

  /** For drawing, which must not ask again after a failure. */
  prefetch(): void {
    if (!this.hasAsked) this.use(() => {});
  }

  /** Calls `then` at once if they are here, and not at all if they cannot be had. */
  use(then: (loaded: Extras) => void, failed?: () => void): void {
    if (extras) return then(extras);
    this.hasAsked = true;
    this.host.wait?.(import('./extras.ts').then(provideExtras), () => {
      if (!extras) return failed?.();
      this.onArrival();
      then(extras);
      this.host.stage.machine.invalidate();
    });
  }

  /** For something that the player has asked for. */
  demand(then: (loaded: Extras) => void): void {
    const name = t('A part of the program');
    const trouble = t('{name} could not be loaded. Check the connection, and load the page again.', { name });
    this.use(then, () => this.host.stage.tell(trouble));
  }
}
