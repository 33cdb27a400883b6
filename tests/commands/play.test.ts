import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { kioskFlags } from '../../src/cabinet/launcher/flags.ts';
import { Bench, isRunning } from './launching.ts';

const KIOSK = ['play', '--kiosk', '--port', '0'];
const PATIENCE = { timeout: 40_000 };

let bench: Bench;
beforeEach(() => {
  bench = new Bench();
});
afterEach(() => bench.clear());

async function started(words: string[], settings?: Record<string, string>, sign = 'Ctrl+C') {
  const launcher = bench.launch(words, settings);
  await expect.poll(() => launcher.output, PATIENCE).toContain(sign);
  return launcher;
}

async function refused(words: string[], settings?: Record<string, string>) {
  const launcher = bench.launch(words, settings);
  expect(await launcher.status).toBe(2);
  expect(launcher.output).toMatch(/^error: /);
  return launcher.output;
}

describe('lowrez play', () => {
  test('serves the collection, and no cabinet, on a computer with no browser', async () => {
    const launcher = await started(['--port', '0'], { PATH: bench.folder }, 'No browser could be opened');
    expect(await (await fetch(launcher.address())).text()).toContain('Low Rez Patience');
    expect((await fetch(`${launcher.address()}cabinet.json`)).status).toBe(404);
  });

  test('--kiosk --no-open serves the configuration, needs no browser, and keeps its port to itself', async () => {
    bench.write('my.conf', 'pin: 0731\ncoins per credit = 2');
    const launcher = await started([...KIOSK, '--no-open', '--config', 'my.conf'], { PATH: bench.folder });
    expect(launcher.address()).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?kiosk&launcher$/);
    const config = await (await fetch(new URL('cabinet.json', launcher.address()))).json();
    expect(config).toMatchObject({ pin: '0731', coinsPerCredit: 2, volume: 60 });
    const { port } = new URL(launcher.address());
    expect(await refused(['--kiosk', '--no-open', '--port', port])).toMatch(/is in use.*never moves/);
    expect(await launcher.stop()).toBe(0);
    expect(launcher.output).not.toContain('PIN');
  });

  test.each([[['--check', 'my.conf']], [['--kiosk', '--config', 'my.conf', '--check']]])(
    '%j prints the settings and leaves',
    async (words) => {
      bench.write('my.conf', 'key-coin: 6');
      const launcher = bench.launch(words);
      expect(await launcher.status).toBe(0);
      expect(launcher.output).toContain('key-coin: Digit6');
      expect(launcher.output).toContain("PIN is the factory's");
    },
  );

  test.each([
    [['--config', 'bad.conf'], '--config is for a cabinet. Add --kiosk.'],
    [['--profile', 'here'], '--profile is for a cabinet'],
    [['--check'], '--check needs a file'],
    [['--check', 'bad.conf'], 'And 5 more.'],
    [[...KIOSK, '--config', 'bad.conf'], 'bad.conf cannot be used.\n  Line 1: "loud"'],
    [[...KIOSK, '--config', 'absent.conf'], 'absent.conf: there is no such file'],
    [KIOSK, 'No Chromium, Chrome or Edge was found'],
  ])('%j is refused', async (words, message) => {
    bench.write('bad.conf', 'volume: loud\n'.repeat(25));
    expect(await refused(words, { PATH: bench.folder })).toContain(message);
  });

  test('--check loads the modules of the file and of --add, and names one that is missing', async () => {
    const module = (id: string) =>
      `export const about = { id: '${id}', name: '${id}' }; export default () => ({ draw() {} });`;
    mkdirSync(join(bench.folder, 'arcade'));
    bench.write('arcade/dot.js', module('dot'));
    bench.write('spot.js', module('spot'));
    bench.write('arcade/my.conf', 'games: spot, dot, xvn\nadd: dot.js');
    const launcher = bench.launch(['--check', 'arcade/my.conf', '--add', 'spot.js']);
    expect(await launcher.status).toBe(0);
    expect(launcher.output).toContain('games: spot, dot, xvn');
    bench.write('arcade/my.conf', 'add: gone\u001B[2J.js\ngames: gone');
    expect(await refused(['--check', 'arcade/my.conf'])).toContain(join('arcade', 'gone?[2J.js'));
  });

  test('a wrong LOWREZ_CHROMIUM is named', async () => {
    expect(await refused(KIOSK, { LOWREZ_CHROMIUM: 'absent' })).toContain('"absent", which is not a program');
  });
});

describe.skipIf(process.platform === 'win32')("a cabinet's browser", () => {
  const running = (...words: string[]) =>
    started([...KIOSK, ...words], { LOWREZ_CHROMIUM: bench.standIn('work') }, 'is running');

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
    'goes with the launcher on %s, and no other process does',
    async (signal) => {
      const bystander = spawn('sleep', ['120']);
      onTestFinished(() => void bystander.kill());
      const launcher = await running();
      expect(bench.survivors()).toHaveLength(2);
      expect(await launcher.stop(signal)).toBe(0);
      await expect.poll(bench.survivors, PATIENCE).toEqual([]);
      expect(bench.starts()).toHaveLength(1);
      expect(isRunning(bystander.pid!)).toBe(true);
    },
  );

  test("comes back when killed, at the same address and with the same profile in the user's folder", async () => {
    const launcher = await running();
    const [first] = bench.starts();
    expect(first.flags).toEqual(
      expect.arrayContaining([
        '--kiosk',
        '--force-app-mode',
        '--autoplay-policy=no-user-gesture-required',
        launcher.address(),
      ]),
    );
    expect(first.flags.join('\n')).toMatch(new RegExp(`--user-data-dir=${bench.folder}/.*lowrez-patience/cabinet\n`));
    process.kill(first.pid, 'SIGKILL');
    await expect.poll(() => launcher.output, PATIENCE).toMatch(/ended by SIGKILL.*\n.*is running/);
    expect(bench.starts()[1].flags).toEqual(first.flags);
    expect(isRunning(first.helper)).toBe(false);
  });

  test('does not meet the lock of a dead one, and the rest of the profile is kept', async () => {
    mkdirSync(join(bench.folder, 'profile'));
    bench.write('profile/Scores', '');
    symlinkSync(`old-name-${process.pid}`, join(bench.folder, 'profile/SingletonLock'));
    symlinkSync(join(bench.folder, 'gone'), join(bench.folder, 'profile/SingletonSocket'));
    await running('--profile', 'profile');
    // The launcher writes its own note while the browser starts.
    const found = bench.starts()[0].found.filter((name) => !name.startsWith('lowrez-launcher'));
    expect(found.toSorted()).toEqual(['Default', 'Scores']);
  });

  test('is not started on a profile that is in use or cannot be made', async () => {
    const holder = createServer().listen(join(bench.folder, 'SingletonSocket'));
    onTestFinished(() => void holder.close());
    await once(holder, 'listening');
    const settings = { LOWREZ_CHROMIUM: bench.standIn('work') };
    expect(await refused([...KIOSK, '--profile', '.'], settings)).toContain('Another browser is using the profile');
    expect(await refused([...KIOSK, '--profile', 'browser/profile'], settings)).toContain('not a folder');
    expect(bench.starts()).toEqual([]);
  });

  test('is quoted when it keeps failing at once, and is tried until it works', async () => {
    const launcher = await started(KIOSK, { LOWREZ_CHROMIUM: bench.standIn('fail fail fail work') }, 'is running');
    expect(launcher.output).toMatch(/3 times in a row[^]*Missing X server/);
    expect(launcher.output.includes('There is no display')).toBe(process.platform === 'linux');
  });

  test('loses its sandbox for root only', () => {
    expect(kioskFlags('address', 'profile', true)).toContain('--no-sandbox');
    expect(kioskFlags('address', 'profile', false)).not.toContain('--no-sandbox');
  });
});
