import type { Target } from '../../emu/program.ts';
import { HEIGHT, rect, WIDTH, type Rect } from '../../emu/video/geometry.ts';
import type { Rgb } from '../../emu/video/palette.ts';
import type { BrowserHost } from '../../emu/web/host.ts';
import type { Application } from '../programs/application.ts';

/** `window.lowrez`, which lets a test drive the page with real input events. */
export interface TestInterface {
  /** Settles when the page has started, the animations have ended and the frame is on the canvas. */
  idle(): Promise<void>;
  frame(): { pixels: Uint8Array; palette: readonly Rgb[] };
  screenRect(): Rect;
  targets(): readonly Target[];
  record(): string;
}

declare global {
  interface Window {
    lowrez: TestInterface;
  }
}

export interface Running {
  readonly browser: BrowserHost;
  readonly app: Application;
}

/** It exists before the page has started, so that a test can call `idle` as soon as the page has loaded. */
export function testInterface(starting: Promise<Running>): TestInterface {
  let running: Running | undefined;
  const started = starting.then((result) => (running = result));
  return interfaceTo(
    () => running,
    async () => (await started).browser.idle(),
  );
}

/** While nothing is running, it shows a black screen with no targets. */
export function interfaceTo(current: () => Running | undefined, idle: () => Promise<void>): TestInterface {
  return {
    idle,
    frame() {
      const frame = current()?.browser.machine.frame();
      return {
        pixels: frame?.pixels.slice() ?? new Uint8Array(WIDTH * HEIGHT),
        palette: frame?.palette.colours ?? [[0, 0, 0]],
      };
    },
    screenRect: () => current()?.browser.presenter.screenRect() ?? rect(0, 0, 0, 0),
    targets: () => current()?.browser.machine.targets() ?? [],
    record: () => current()?.app.record() ?? '',
  };
}
