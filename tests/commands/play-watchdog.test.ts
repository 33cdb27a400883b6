import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Browser } from '../../src/cabinet/launcher/browser.ts';
import { Watchdog } from '../../src/cabinet/launcher/watchdog.ts';
import { Bench } from './launching.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** A watchdog on a simulated clock, over browsers that do nothing until `die` is called. */
function watch(failsAtOnce = (_start: number) => false) {
  const starts: number[] = [];
  const messages: string[] = [];
  const stopped = vi.fn<() => Promise<void>>(async () => {});
  const controller = new AbortController();
  const zero = Date.now();
  let die = (_ending: string) => {};
  const watchdog = new Watchdog(
    async () => {
      starts.push((Date.now() - zero) / 1000);
      const ended = new Promise<string>((resolve) => (die = resolve));
      if (failsAtOnce(starts.length)) die('left with status 1');
      return { ended, errorOutput: '', stop: stopped };
    },
    (message) => messages.push(message),
  );
  const done = watchdog.run(controller.signal);
  const stop = () => (controller.abort(), done);
  return { watchdog, starts, messages, stopped, stop, die: () => die('was ended by SIGKILL') };
}

test('a page that keeps beating is left alone, and one that stops is restarted after 10 s', async () => {
  const { watchdog, starts, messages, stopped } = watch();
  for (let beat = 0; beat < 100; beat++) {
    await pass(2);
    watchdog.heartbeat();
  }
  await pass(9.9);
  expect(stopped).not.toHaveBeenCalled();
  await pass(1);
  expect(starts).toEqual([0, 210.25]);
  expect(messages).toEqual(['The cabinet is running.', 'The browser has not answered for 10 s. Starting it again.']);
});

test('a browser has a minute to show the page', async () => {
  const { starts, messages } = watch();
  await pass(61);
  expect(starts).toEqual([0, 60.5]);
  expect(messages[0]).toContain('did not show the cabinet within 60 s');
});

test('failures are tried ever more slowly and quietly, until one start works', async () => {
  const { watchdog, starts, messages, die } = watch((start) => start < 9);
  await pass(92);
  expect(starts).toEqual([0, 0.5, 1.5, 3.5, 7.5, 15.5, 31.5, 61.5, 91.5]);
  expect(messages).toHaveLength(4);
  watchdog.heartbeat();
  die();
  await pass(1);
  expect(starts.at(-1)).toBe(92.25);
});

test('a visitor who closes the browser again and again gains no time at the desktop', async () => {
  const { watchdog, starts, die } = watch();
  for (let second = 1; second <= 5; second++) {
    await pass(1);
    watchdog.heartbeat();
    die();
  }
  expect(starts).toEqual([0, 1.25, 2.25, 3.25, 4.25]);
});

test('stopping during a pause starts nothing more and leaves no timer', async () => {
  const { starts, stop } = watch(() => true);
  await pass(2);
  await stop();
  expect(starts).toHaveLength(3);
  expect(vi.getTimerCount()).toBe(0);
});

test.skipIf(process.platform === 'win32')(
  'a browser that ignores SIGTERM is killed with all that it started',
  async () => {
    vi.useRealTimers();
    const bench = new Bench();
    const browser = new Browser(bench.standIn('hang'), []);
    await expect.poll(bench.survivors, { timeout: 40_000 }).toHaveLength(2);
    await browser.stop(100);
    expect(await browser.ended).toBe('was ended by SIGKILL');
    await expect.poll(bench.survivors, { timeout: 40_000 }).toEqual([]);
    await bench.clear();
  },
);

test('a program that has vanished is a failed start, not a crash', async () => {
  vi.useRealTimers();
  const browser = new Browser('lowrez-absent-browser', []);
  expect(await browser.ended).toMatch(/could not be started.*ENOENT/);
  await browser.stop(100);
});
