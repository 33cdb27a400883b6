import * as v from 'valibot';
import { COUNT } from '../../table/storage/format.ts';
import type { FileStore, StoredFile } from '../../table/storage/file-store.ts';

export const MOST_FAULTS = 50;
const LONGEST_CAUSE = 200;
const MOST_FRAMES = 5;
const LONGEST_STACK = 300;

const FAULT = v.object({ time: v.string(), cause: v.string(), times: COUNT });

export type Fault = v.InferOutput<typeof FAULT>;

export const FAULTS_FILE: StoredFile<{ faults: Fault[] }> = {
  name: 'FAULTS.LOG',
  format: { version: 1, schema: v.object({ faults: v.array(FAULT) }), empty: { faults: [] } },
};

/** As `draw dot.js:4:11`, without folders. */
function framesOf(thrown: unknown): string[] {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  const frames = stack.matchAll(/^\s*(?:at )?(?:(.+?)(?: \(|@))?(?:.*[/\\])?([^\s/\\]+:\d+:\d+)\)?$/gm);
  return [...frames].slice(0, MOST_FRAMES).map(([, name, place]) => (name ? `${name} ${place}` : place));
}

/** The latest faults, newest first. One that recurs keeps a single line, so that it cannot push the others out. */
export class FaultLog {
  constructor(
    private readonly fileStore: FileStore,
    private readonly now: () => string,
  ) {}

  get all(): readonly Fault[] {
    return this.fileStore.read(FAULTS_FILE).faults;
  }

  /** The stack of `thrown` is kept after the description. */
  add(description: string, thrown?: unknown): void {
    const summary = description.replace(/\s+/g, ' ').slice(0, LONGEST_CAUSE);
    const stack = framesOf(thrown).join(', ').slice(0, LONGEST_STACK);
    const cause = stack ? `${summary} (${stack})` : summary;
    const time = this.now();
    this.fileStore.update(FAULTS_FILE, ({ faults }) => {
      const earlier = faults.find((fault) => fault.cause === cause);
      const latest = { time, cause, times: (earlier?.times ?? 0) + 1 };
      return { faults: [latest, ...faults.filter((fault) => fault !== earlier)].slice(0, MOST_FAULTS) };
    });
  }

  clear(): void {
    this.fileStore.update(FAULTS_FILE, () => ({ faults: [] }));
  }
}
