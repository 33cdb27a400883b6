/** Importing this gives vitest `expect(screen).toMatchScreen('name')`. */
import { expect, type MatcherState } from 'vitest';
import { matchScreen } from './matcher.ts';
import type { ScreenOptions } from './reference.ts';

export type { ScreenOptions } from './reference.ts';

declare module 'vitest' {
  // oxlint-disable-next-line typescript/no-explicit-any, no-unused-vars -- It must repeat vitest's own declaration.
  interface Matchers<T = any> {
    /**
     * Compares a machine's screen, a frame, a picture or a picture file's bytes with a reference in
     * `__screens__/TEST FILE/`. As with snapshots, a missing one is written except in CI, and `vitest --update` accepts
     * a change. A mismatch fails the test whether or not this is awaited.
     */
    toMatchScreen(name: string, options?: ScreenOptions): Promise<void>;
  }
}

type Task = NonNullable<MatcherState['task']>;

interface Result {
  readonly pass: boolean;
  readonly message: () => string;
}

const COUNTERS = {
  matched: 'matched',
  written: 'added',
  updated: 'updated',
  different: 'unmatched',
  missing: 'unmatched',
} as const;

interface FileState {
  /** The test that took each reference. */
  readonly takers: Map<string, string>;
  /** The references that passed, for each attempt at a test. All concurrent tests share theirs. */
  readonly passed: Map<string, Set<string>>;
}

/** By vitest's state of the file's snapshots, which is new for each run in watch mode. */
const files = new WeakMap<object, FileState>();

/** Among concurrent tests, the global `expect` takes the last that started, if any, for the one that is calling. */
const isCertain = (task: Task | undefined): task is Task => task !== undefined && !task.concurrent;

function match(state: MatcherState, received: unknown, name: string, options?: ScreenOptions): Result {
  const { snapshotState, testPath, task, isNot } = state;
  if (isNot) throw new Error('toMatchScreen cannot be used with "not".');
  if (!testPath || !snapshotState) throw new Error('toMatchScreen works only inside a test.');
  const file: FileState = files.get(snapshotState) ?? { takers: new Map(), passed: new Map() };
  files.set(snapshotState, file);
  const attempt = isCertain(task) ? `${task.id} ${task.result?.retryCount}` : '';
  const passed = file.passed.get(attempt) ?? new Set();
  file.passed.set(attempt, passed);
  const claim = (key: string): string | undefined => {
    if (task && !file.takers.has(key)) file.takers.set(key, task.id);
    return file.takers.get(key);
  };

  const update = snapshotState.snapshotUpdateState;
  const runner = { test: task?.id, testFile: testPath, update, accepting: 'vitest with --update', claim, passed };
  const { check, pass, message } = matchScreen(runner, received, name, options);
  snapshotState[COUNTERS[check.outcome]].increment(task?.id ?? testPath);
  return { pass, message };
}

/** Stands for a promise, and fails the test with its error if nothing has waited for it by the end. */
function watched(promise: Promise<unknown>, task: Task): object {
  let isAwaited = false;
  promise.catch(() => {});
  task.context.onTestFinished(async () => {
    if (!isAwaited) await promise;
  });
  const methods = (['then', 'catch', 'finally'] as const).map((name) => [
    name,
    (...handlers: unknown[]) => {
      isAwaited = true;
      return Reflect.apply(promise[name], promise, handlers);
    },
  ]);
  return Object.fromEntries(methods);
}

function toMatchScreen(
  this: MatcherState,
  received: unknown,
  name: string,
  options?: ScreenOptions,
): Result | Promise<Result> {
  const { task } = this;
  if (!isCertain(task)) {
    // Thrown at once, a failure reaches the right test.
    const result = match(this, received, name, options);
    return result.pass ? Promise.resolve(result) : result;
  }
  const outcome = new Promise<Result>((resolve) => resolve(match(this, received, name, options)));
  // vitest gives `then` the function that throws for a mismatch, and the test gets what `then` returns.
  // oxlint-disable-next-line unicorn/no-thenable
  return { then: (judge: (result: Result) => void) => watched(outcome.then(judge), task) } as Promise<Result>;
}

expect.extend({ toMatchScreen });
