import { describe, expect, test } from 'vitest';
import { click, moveTo, targetNamed } from '../../../emu/input/gestures.ts';
import type { Frame } from '../../../emu/video/frame.ts';
import { Loop, type Scheduler } from '../../../emu/web/loop.ts';
import { startHeadless } from '../../built-in.ts';

/** A browser whose time passes only when the test says so. A hidden tab runs its timers but no frames. */
class Display implements Scheduler {
  time = 0;
  isHidden = false;
  framesAskedFor = 0;
  private frames: ((time: number) => void)[] = [];
  private timers = new Set<{ due: number; callback: () => void }>();

  constructor(private readonly hertz: number) {}

  now = () => this.time;

  requestFrame(callback: (time: number) => void) {
    this.framesAskedFor++;
    this.frames.push(callback);
  }

  setTimer(callback: () => void, milliseconds: number) {
    const timer = { due: this.time + milliseconds, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  async refresh() {
    await Promise.resolve();
    this.time += 1000 / this.hertz;
    for (const timer of [...this.timers].filter(({ due }) => due <= this.time)) {
      this.timers.delete(timer);
      timer.callback();
    }
    await Promise.resolve();
    if (!this.isHidden) for (const callback of this.frames.splice(0)) callback(this.time);
  }

  async pass(seconds: number) {
    for (let count = 0; count < Math.round(seconds * this.hertz); count++) await this.refresh();
  }
}

const LAUNCH = { game: 'montecarlo', deal: 1 };

function start(hertz: number) {
  const display = new Display(hertz);
  const { machine } = startHeadless(LAUNCH);
  const shown: { ticks: number; time: number; frame: Frame }[] = [];
  const show = (frame: Frame) => shown.push({ ticks: machine.ticks, time: display.time, frame });
  return { display, machine, shown, loop: new Loop(machine, { show, ran: () => {} }, display) };
}

/** The deal's picture after each tick, with no loop. */
const DEAL = (() => {
  const { machine } = startHeadless(LAUNCH);
  const frames = [machine.frame().pixels];
  while (machine.isAnimating) {
    machine.advance(1);
    frames.push(machine.frame().pixels);
  }
  return frames;
})();
const TICK = 1000 / 60;

const isDealAt = ({ ticks, frame }: { ticks: number; frame: Frame }) =>
  Buffer.compare(frame.pixels, DEAL[Math.min(ticks, DEAL.length - 1)]) === 0;

describe.each([30, 60, 165])('at %i Hz', (hertz) => {
  test("an animation shows the machine's own frames, at the machine's own pace", async () => {
    const { display, shown } = start(hertz);
    await display.pass(2);
    expect(shown.length).toBeGreaterThan(DEAL.length / 3);
    expect(shown.every(isDealAt)).toBe(true);
    for (const { ticks, time } of shown) expect(Math.abs(time - shown[0].time - ticks * TICK)).toBeLessThan(TICK);
    expect(isDealAt({ ...shown.at(-1)!, ticks: Infinity })).toBe(true);
  });

  test('an idle machine asks for no frame, even when it is disturbed to no effect', async () => {
    const { display, machine } = start(hertz);
    await display.pass(2);
    display.framesAskedFor = 0;
    machine.invalidate();
    machine.after(1, () => {});
    await display.pass(5);
    expect(display.framesAskedFor).toBe(0);
  });

  test('input shows in the very next frame', async () => {
    const { display, machine, shown, loop } = start(hertz);
    await display.pass(2);
    for (const act of [() => moveTo(machine, '7C'), () => click(machine, '7C'), () => click(machine, '7H')]) {
      await display.pass(1);
      const before = shown.length;
      loop.catchUp();
      act();
      await display.refresh();
      expect(shown).toHaveLength(before + 1);
      expect(shown[before].frame).toEqual(machine.frame());
    }
  });

  test('a timer rings on time with no frames to drive it', async () => {
    const { display, machine, loop } = start(hertz);
    await display.pass(2);
    loop.catchUp();
    let rangAfter = Infinity;
    const setAt = display.time;
    machine.after(3, () => (rangAfter = display.time - setAt));
    await display.pass(4);
    expect(Math.abs(rangAfter - 3000)).toBeLessThan(TICK + 1000 / hertz);
  });
});

test("a display of the machine's own rate gets one tick a frame", async () => {
  const { display, machine } = start(60);
  await display.refresh();
  for (let frame = 1; machine.isAnimating; frame++) {
    await display.refresh();
    expect(machine.ticks).toBe(frame);
  }
});

test('after a hidden tab an animation skips half a second at most, and ends as ever', async () => {
  const { display, machine, shown } = start(60);
  await display.pass(0.1);
  const { ticks } = machine;
  display.isHidden = true;
  await display.pass(60);
  display.isHidden = false;
  await display.refresh();
  expect(machine.ticks - ticks).toBe(30);
  await display.pass(2);
  expect(shown.every(isDealAt)).toBe(true);
  expect(isDealAt({ ...shown.at(-1)!, ticks: Infinity })).toBe(true);
});

test('idle settles once the last frame has been shown, and not before', async () => {
  const { display, shown, loop } = start(60);
  let lastShown: Frame | undefined;
  void loop.idle().then(() => (lastShown = shown.at(-1)?.frame));
  await display.pass(0.3);
  expect(lastShown).toBeUndefined();
  await display.pass(2);
  expect(isDealAt({ frame: lastShown!, ticks: Infinity })).toBe(true);
});

describe('two clicks on one card', () => {
  /** Returns whether the card is left chosen: a second click that counts puts it back. */
  async function clickTwice(between: (page: ReturnType<typeof start>) => Promise<unknown>) {
    const page = start(60);
    await page.display.pass(2);
    page.loop.catchUp();
    click(page.machine, '7C');
    await between(page);
    page.loop.catchUp();
    click(page.machine);
    return targetNamed(page.machine, '7C').label.includes('chosen');
  }

  test('are one if no time, or little, comes between them', async () => {
    expect(await clickTwice(async () => {})).toBe(true);
    expect(await clickTwice(({ display }) => display.pass(0.3))).toBe(true);
  });

  test('are two after a pause on an idle page, which asks for no frame to time it', async () => {
    const isChosen = await clickTwice(async ({ display }) => {
      await display.refresh();
      display.framesAskedFor = 0;
      await display.pass(0.45);
      expect(display.framesAskedFor).toBe(0);
    });
    expect(isChosen).toBe(false);
  });

  test('are two after idle, which takes only the one frame', async () => {
    expect(await clickTwice(({ display, loop }) => Promise.all([loop.idle(), display.refresh()]))).toBe(false);
  });
});

test('a stopped loop shows nothing more', async () => {
  const { display, shown, loop } = start(60);
  await display.pass(0.1);
  const before = shown.length;
  loop.stop();
  await display.pass(1);
  expect(shown).toHaveLength(before);
});
