/** Playwright Test's `expect`, with `expect(await page.screenshot()).toMatchScreen('name')`. */
import { createHash, randomUUID } from 'node:crypto';
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as base, test, type Expect, type ExpectMatcherState, type TestInfo } from '@playwright/test';
import { matchScreen } from './matcher.ts';
import { usualUpdate, type ScreenOptions, type Update } from './reference.ts';

export type { ScreenOptions } from './reference.ts';

const passedIn = new WeakMap<TestInfo, Set<string>>();

function updateFor({ config }: TestInfo): Update {
  if (config.updateSnapshots === 'all' || config.updateSnapshots === 'changed') return 'all';
  return config.updateSnapshots === 'none' ? 'none' : usualUpdate();
}

/** Tests run in several processes, so a claim is a file, in the folder that Playwright empties for each run. */
function claimFor(info: TestInfo, key: string, taker: string): string {
  const folder = join(info.project.outputDir, '.screen-names');
  const [path, draft] = [createHash('sha256').update(key).digest('hex'), randomUUID()].map((name) =>
    join(folder, name),
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(draft, taker);
  try {
    // Of several at once, only one link is made, and it is never seen empty.
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
  return readFileSync(path, 'utf8');
}

/** Compares at once, so there is nothing to await. The pictures of a failure are attached to the test. */
function toMatchScreen(
  this: ExpectMatcherState,
  received: unknown,
  name: string,
  options?: ScreenOptions,
): { pass: boolean; message: () => string } {
  if (this.isNot) throw new Error('toMatchScreen cannot be used with "not".');
  const info = test.info();
  const passed = passedIn.get(info) ?? new Set();
  passedIn.set(info, passed);
  // Not its id, which differs for each repeat.
  const taker = info.titlePath.join(' › ');
  const runner = {
    test: taker,
    testFile: info.file,
    variant: info.project.name.replace(/[^\p{L}\p{N}_]+/gu, '-'),
    update: updateFor(info),
    accepting: 'playwright with --update-snapshots',
    claim: (key: string) => claimFor(info, key, taker),
    passed,
  };
  const { check, pass, message } = matchScreen(runner, received, name, options);
  for (const role of pass ? [] : (['expected', 'actual', 'diff'] as const)) {
    const path = role === 'expected' && check.outcome === 'missing' ? undefined : check[role];
    if (path) info.attachments.push({ name: `${name}-${role}.png`, contentType: 'image/png', path });
  }
  return { pass, message };
}

export const expect: Expect<{ toMatchScreen: typeof toMatchScreen }> = base.extend({ toMatchScreen });
