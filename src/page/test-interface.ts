import type { Target } from '../../emu/program.ts';
import { HEIGHT, rect, WIDTH, type Rect } from '../../emu/video/geometry.ts';
import type { BrowserHost } from '../../emu/web/host.ts';
import { plainFrame, type PlainFrame } from '../../emu/web/plain-frame.ts';
import type { Application } from '../programs/application.ts';

/** `window.lowrez`, which lets a test drive the page with real input events. */
export interface TestInterface {
  /** Settles when the page has started, the animations have ended and the frame is on the canvas. */
  idle(): Promise<void>;
  /** An upright picture has 320 rows of 200 pixels. With rasters the palette holds every colour on show. */
  frame(): PlainFrame;
  screenRect(): Rect;
  /** In 320ths of the picture's width and 200ths of its height, however it is turned. Side buttons lie outside it. */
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

/** `picture` is in the same units as the target. */
const relativeTo = (picture: Rect, { x, y, width, height, ...names }: Target): Target => ({
  ...names,
  x: ((x - picture.x) * WIDTH) / picture.width,
  y: ((y - picture.y) * HEIGHT) / picture.height,
  width: (width * WIDTH) / picture.width,
  height: (height * HEIGHT) / picture.height,
});

function targetsOf({ machine, presenter, sideButtons }: BrowserHost): Target[] {
  const beside = sideButtons.targets().map((button) => relativeTo(presenter.screenRect(), button));
  const inside = machine.targets().filter(({ id }) => !beside.some((button) => button.id === id));
  return [...inside.map((target) => relativeTo(machine.bounds, target)), ...beside];
}

/** While nothing is running, it shows a black screen with no targets. */
export function interfaceTo(current: () => Running | undefined, idle: () => Promise<void>): TestInterface {
  return {
    idle,
    frame() {
      const frame = current()?.browser.machine.frame();
      return frame ? plainFrame(frame) : { pixels: new Uint8Array(WIDTH * HEIGHT), palette: [[0, 0, 0]] };
    },
    screenRect: () => current()?.browser.presenter.screenRect() ?? rect(0, 0, 0, 0),
    targets() {
      const running = current();
      return running ? targetsOf(running.browser) : [];
    },
    record: () => current()?.app.record() ?? '',
  };
}
