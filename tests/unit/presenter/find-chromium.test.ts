import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findChromium } from '../../../src/cli/find-chromium.mjs';
import { ensureChromium } from '../../../src/tools/chromium.mjs';

describe.runIf(process.platform === 'linux')('finding Chromium', () => {
  let folder: string;

  function install(name: string, mode = 0o755) {
    writeFileSync(join(folder, name), '', { mode });
    return join(folder, name);
  }

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'lowrez-browsers-'));
    vi.stubEnv('PATH', [join(folder, 'missing'), folder].join(delimiter));
    vi.stubEnv('LOWREZ_CHROMIUM', '');
  });

  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(folder, { recursive: true });
  });

  test('it takes the first known program on PATH', () => {
    mkdirSync(join(folder, 'chrome'));
    install('chromium-browser', 0o644);
    expect(findChromium()).toBeUndefined();
    const chrome = install('google-chrome');
    expect(findChromium()).toBe(chrome);
    const chromium = install('chromium');
    expect(findChromium()).toBe(chromium);
  });

  test('the setting comes first, as a path or a command', () => {
    install('chromium');
    const own = install('my browser');
    for (const setting of [own, 'my browser']) {
      vi.stubEnv('LOWREZ_CHROMIUM', setting);
      expect(findChromium()).toBe(own);
    }
  });

  test('a setting that names nothing is an error', () => {
    install('chromium');
    vi.stubEnv('LOWREZ_CHROMIUM', join(folder, 'gone'));
    expect(findChromium).toThrow(/LOWREZ_CHROMIUM is ".*gone", which is not a program/);
  });

  test("root gets Debian's package when there is no browser, and is told", () => {
    vi.stubEnv('PLAYWRIGHT_BROWSERS_PATH', folder);
    vi.spyOn(process, 'getuid').mockReturnValue(0);
    const told = vi.spyOn(console, 'log').mockReturnValue();
    const aptGet = install('apt-get');
    const calls = () => readFileSync(join(folder, 'calls'), 'utf8');

    writeFileSync(aptGet, `#!/bin/sh\necho "$1" >> "${folder}/calls"\n`);
    expect(ensureChromium).toThrow('Chromium could not be installed');
    expect(calls()).toBe('--version\nupdate\ninstall\n');
    expect(told).toHaveBeenCalledWith(expect.stringContaining("Installing Debian's chromium."));

    writeFileSync(aptGet, `#!/bin/sh\n[ "$1" != install ] || /bin/cp "$0" "${folder}/chromium"\n`);
    expect(ensureChromium()).toBe(join(folder, 'chromium'));
  });
});
