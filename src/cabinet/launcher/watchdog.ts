/** Keeps a browser showing the cabinet's page. */
import type { Browser } from './browser.ts';

const MILLISECONDS = {
  /** From starting the browser to the page's first heartbeat. A small computer is slow just after it boots. */
  firstHeartbeat: 60_000,
  /** Between heartbeats, which the page sends every 2 s. */
  silence: 10_000,
  /** For a browser to close before it is killed. */
  grace: 3000,
  /** Before a restart. It doubles with each start in a row that fails to show the page. */
  shortestPause: 250,
  longestPause: 30_000,
};
const FAILURES_BEFORE_ADVICE = 3;
const QUOTED_LINES = 5;

type Watched = Pick<Browser, 'ended' | 'errorOutput' | 'stop'>;

interface Run {
  readonly ending: string;
  readonly showedPage: boolean;
  readonly errorOutput: string;
}

function adviceAfter({ errorOutput }: Run): string {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const hasNoDisplay = process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY;
  const quoted = errorOutput
    .split('\n')
    .filter((line) => line.trim() !== '')
    .slice(-QUOTED_LINES);
  return [
    `The browser has failed to show the cabinet ${FAILURES_BEFORE_ADVICE} times in a row.`,
    ...(hasNoDisplay ? ['There is no display: start the cabinet in a graphical session, or set DISPLAY.'] : []),
    ...(quoted.length > 0 ? ['Its last words were:', ...quoted.map((line) => `  ${line}`)] : []),
    `It will be tried again, up to ${MILLISECONDS.longestPause / 1000} s apart, with no further message until it works.`,
  ].join('\n');
}

function wait(milliseconds: number, stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      stop.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds);
    stop.addEventListener('abort', finish);
  });
}

export class Watchdog {
  private onHeartbeat: (() => void) | undefined;
  private failures = 0;

  constructor(
    private readonly startBrowser: () => Promise<Watched>,
    private readonly log: (message: string) => void,
  ) {}

  heartbeat(): void {
    this.onHeartbeat?.();
  }

  /** Never gives up, since a display may come later. Settles once `stop` has been signalled and the browser has gone. */
  async run(stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      const run = await this.startBrowser().then(
        (browser) => this.watch(browser, stop),
        (error: Error): Run => ({
          ending: `could not be started (${error.message})`,
          showedPage: false,
          errorOutput: '',
        }),
      );
      if (stop.aborted) return;
      if (!run.showedPage) this.failures++;
      if (this.failures <= FAILURES_BEFORE_ADVICE) this.log(`The browser ${run.ending}. Starting it again.`);
      if (this.failures === FAILURES_BEFORE_ADVICE) this.log(adviceAfter(run));
      const pause = Math.min(MILLISECONDS.shortestPause * 2 ** this.failures, MILLISECONDS.longestPause);
      await wait(pause, stop);
    }
  }

  private async watch(browser: Watched, stop: AbortSignal): Promise<Run> {
    let showedPage = false;
    let timer: NodeJS.Timeout | undefined;
    let finish: (ending: string) => void;
    const finished = new Promise<string>((resolve) => (finish = resolve));
    const onStop = (): void => finish('was closed');
    const allow = (milliseconds: number, complaint: string): void => {
      clearTimeout(timer);
      timer = setTimeout(() => finish(`${complaint} ${milliseconds / 1000} s`), milliseconds);
    };

    allow(MILLISECONDS.firstHeartbeat, 'did not show the cabinet within');
    this.onHeartbeat = (): void => {
      if (!showedPage) this.log('The cabinet is running.');
      showedPage = true;
      this.failures = 0;
      allow(MILLISECONDS.silence, 'has not answered for');
    };
    stop.addEventListener('abort', onStop);
    if (stop.aborted) onStop();
    const ending = await Promise.race([finished, browser.ended]);

    clearTimeout(timer);
    this.onHeartbeat = undefined;
    stop.removeEventListener('abort', onStop);
    await browser.stop(MILLISECONDS.grace);
    return { ending, showedPage, errorOutput: browser.errorOutput };
  }
}
