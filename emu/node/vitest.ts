/** Importing this gives vitest `expect(machine).toMatchScreen('name')`. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, type MatcherState } from 'vitest';
import type { Machine } from '../machine.ts';
import { checkShotName } from '../script/actions.ts';
import type { Frame } from '../video/frame.ts';
import type { Rect } from '../video/geometry.ts';
import { checkScreen, describeCheck, hasFailed, ignoreInGit } from './reference.ts';

export interface ScreenOptions {
  /** Regions that may differ. */
  readonly ignore?: readonly Rect[];
}

declare module 'vitest' {
  // oxlint-disable-next-line typescript/no-explicit-any, no-unused-vars -- It must repeat vitest's own declaration.
  interface Matchers<T = any> {
    /**
     * Compares a machine's screen, or a frame, with `__screens__/TEST FILE/NAME.MACHINE.png`. As with snapshots, a
     * missing reference is written except in CI, and `vitest --update` accepts a change.
     */
    toMatchScreen(name: string, options?: ScreenOptions): Promise<void>;
  }
}

const COUNTERS = {
  matched: 'matched',
  written: 'added',
  updated: 'updated',
  different: 'unmatched',
  missing: 'unmatched',
} as const;

/** The test that took each reference. */
const takers = new Map<string, string>();

function frameOf(received: unknown): Frame {
  const given = received as Partial<Machine & Frame> | null | undefined;
  if (typeof given?.frame === 'function') return given.frame();
  if (given?.pixels instanceof Uint8Array && given.palette?.machine) return given as Frame;
  throw new TypeError('toMatchScreen expects a machine, or a frame from machine.frame().');
}

async function toMatchScreen(
  this: MatcherState,
  received: unknown,
  name: string,
  { ignore }: ScreenOptions = {},
): Promise<{ pass: boolean; message: () => string }> {
  const { snapshotState, testPath, task, isNot } = this;
  if (isNot) throw new Error('toMatchScreen cannot be used with "not".');
  if (!testPath || !task) throw new Error('toMatchScreen works only inside a test.');
  if (typeof name !== 'string') throw new TypeError('toMatchScreen needs a name for the screen.');
  const frame = frameOf(received);
  const folder = join(dirname(testPath), '__screens__');
  const stem = join(basename(testPath), `${checkShotName(name)}.${frame.palette.machine}`);
  const [reference, failures] = [join(folder, `${stem}.png`), join(folder, 'failures')];
  if ((takers.get(reference.toLowerCase()) ?? task.id) !== task.id)
    throw new Error(`Another test in this file already has a screen called "${name}" on this machine.`);
  takers.set(reference.toLowerCase(), task.id);

  const update = snapshotState.snapshotUpdateState;
  try {
    const check = checkScreen(frame, { reference, evidence: join(failures, stem), update, ignored: ignore });
    snapshotState[COUNTERS[check.outcome]].increment(task.id);
    const message = (): string => `${describeCheck(check)}\nTo accept it, run vitest with --update.`;
    return { pass: !hasFailed(check), message };
  } finally {
    if (existsSync(failures)) ignoreInGit(failures);
  }
}

expect.extend({ toMatchScreen });
