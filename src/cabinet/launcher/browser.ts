/** One run of the browser, with all the processes that it starts. */
import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

const ON_WINDOWS = process.platform === 'win32';
const KEPT_CHARACTERS = 2000;
const LAST_WORDS_MILLISECONDS = 500;

export class Browser {
  /** Settles when the main process has gone, with words that say how. */
  readonly ended: Promise<string>;
  /** The end of what it wrote to standard error. */
  errorOutput = '';
  private readonly child: ChildProcessByStdio<null, null, Readable>;
  private readonly closed: Promise<unknown>;

  constructor(program: string, flags: readonly string[]) {
    // In a process group of its own, which can be ended whole without touching any other browser.
    this.child = spawn(program, flags, { detached: !ON_WINDOWS, stdio: ['ignore', 'ignore', 'pipe'] });
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errorOutput = (this.errorOutput + text).slice(-KEPT_CHARACTERS);
    });
    this.closed = new Promise((resolve) => this.child.on('close', resolve));
    this.ended = new Promise((resolve) => {
      this.child.on('error', (error) => resolve(`could not be started (${error.message})`));
      this.child.on('exit', (status, signal) =>
        resolve(signal ? `was ended by ${signal}` : `left with status ${status}`),
      );
    });
    process.on('exit', this.killAll);
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** Asks it to close, so that it can save, and then kills whatever is left. */
  async stop(graceMilliseconds: number): Promise<void> {
    if (ON_WINDOWS) this.endOnWindows();
    else if (this.child.pid !== undefined) this.child.kill('SIGTERM');
    await Promise.race([this.ended, sleep(graceMilliseconds, undefined, { ref: false })]);
    this.killAll();
    process.off('exit', this.killAll);
    await Promise.race([this.closed, sleep(LAST_WORDS_MILLISECONDS, undefined, { ref: false })]);
    this.child.stderr.destroy();
  }

  private readonly killAll = (): void => {
    if (ON_WINDOWS) return this.endOnWindows('/F');
    try {
      if (this.child.pid !== undefined) process.kill(-this.child.pid, 'SIGKILL');
    } catch {
      // They have all gone already.
    }
  };

  private endOnWindows(...options: string[]): void {
    const { pid, exitCode } = this.child;
    if (pid !== undefined && exitCode === null) spawnSync('taskkill', ['/PID', String(pid), '/T', ...options]);
  }
}
