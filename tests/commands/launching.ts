// What the launcher's tests share: the built command as a running process, and a stand-in browser.
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const APP = process.env.LOWREZ_APP ?? fileURLToPath(new URL('../../dist/app', import.meta.url));
const STAND_IN = fileURLToPath(new URL('../data/config/stand-in-browser.mjs', import.meta.url));

/** A zombie, which only waits for its parent to notice, counts as gone. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** A scratch home folder, and the commands started in it. */
export class Bench {
  readonly folder = mkdtempSync(join(tmpdir(), 'lowrez-launcher-'));
  private readonly launched: { stop(): Promise<unknown> }[] = [];

  write(name: string, content: string, mode = 0o644) {
    writeFileSync(join(this.folder, name), content, { mode });
    return join(this.folder, name);
  }

  standIn(plan: string) {
    const log = this.write('starts.log', '');
    const command = `STAND_IN_LOG='${log}' STAND_IN_PLAN='${plan}' exec '${process.execPath}' '${STAND_IN}' "$@"`;
    return this.write('browser', `#!/bin/sh\n${command}\n`, 0o755);
  }

  starts(): { pid: number; helper: number; flags: string[]; found: string[] }[] {
    const lines = readFileSync(join(this.folder, 'starts.log'), 'utf8').split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line));
  }

  survivors = () =>
    this.starts()
      .flatMap(({ pid, helper }) => [pid, helper])
      .filter(isRunning);

  /** Runs `lowrez` with no display. */
  launch(words: string[], settings: Record<string, string> = {}) {
    const env = { PATH: process.env.PATH, HOME: this.folder, ...settings };
    const child = spawn(process.execPath, [join(APP, '../lib/lowrez.js'), ...words], { env, cwd: this.folder });
    const status = new Promise<number | null>((resolve) => child.on('close', resolve));
    const launcher = {
      output: '',
      status,
      address: () => /http:\S+/.exec(launcher.output)?.[0] ?? '',
      stop(signal: NodeJS.Signals = 'SIGTERM') {
        child.kill(signal);
        return status;
      },
    };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (launcher.output += text));
    this.launched.push(launcher);
    return launcher;
  }

  async clear() {
    await Promise.all(this.launched.map((launcher) => launcher.stop()));
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }
}
