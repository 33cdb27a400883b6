import type { Disk } from '../disk/disk.ts';
import type { InputEvent } from '../input/events.ts';
import { Machine } from '../machine.ts';
import type { ModelId } from '../machines/model.ts';
import type { DisplaySettings } from '../video/display.ts';
import { HEIGHT, WIDTH } from '../video/geometry.ts';
import { WebAudio } from './audio.ts';
import { listenToGamepads } from './gamepad-input.ts';
import { listenToKeys } from './key-input.ts';
import { Loop } from './loop.ts';
import { Mirror } from './mirror.ts';
import { listenToPointer } from './pointer-input.ts';
import { createPresenter, type Presenter } from './presenter/presenter.ts';

export interface BrowserOptions {
  readonly model?: ModelId;
  /** From `openBrowserDisk`. Without one, the disk lasts as long as the page. */
  readonly disk?: Disk | Promise<Disk>;
  readonly display?: Partial<DisplaySettings>;
  /** Keeps reload, zoom and the other shortcuts from the browser, as far as a page can. */
  readonly takesEveryKey?: boolean;
  /** Hears of what the presenter has had to work round, such as a lost context. */
  readonly onFault?: (cause: string) => void;
}

const MIRROR_MILLISECONDS = 250;
const IDLE_DISK_MILLISECONDS = 1000;

/** A machine in a page: picture, sound, mouse, touch, keys, gamepads and a mirror for screen readers. */
export class BrowserHost {
  readonly machine: Machine;
  private readonly audio = new WebAudio();
  private readonly life = new AbortController();
  private readonly loop: Loop;
  private readonly mirror: Mirror;
  private display: DisplaySettings = { display: 'sharp', rotation: 0, overscan: 0 };
  private mirroredAt = -Infinity;

  /** The container may be any positioned element. The picture fills it. */
  static async start(container: HTMLElement, options: BrowserOptions = {}): Promise<BrowserHost> {
    let host: BrowserHost | undefined;
    const listener = { onLayout: () => host?.mirror.update(), onFault: (cause: string) => options.onFault?.(cause) };
    const [presenter, disk] = await Promise.all([createPresenter(container, listener), options.disk]);
    return (host = new BrowserHost(container, presenter, disk, options));
  }

  private constructor(
    container: HTMLElement,
    readonly presenter: Presenter,
    disk: Disk | undefined,
    { model, display = {}, takesEveryKey = false }: BrowserOptions,
  ) {
    const { signal } = this.life;
    this.machine = new Machine({ model, disk, sound: this.audio });
    this.setDisplay(display);
    this.loop = new Loop(this.machine, { show: (frame) => presenter.show(frame), ran: () => this.updateMirror() });
    this.mirror = new Mirror(container, this.machine, presenter, (action) => this.act(action), signal);
    const send = (event: InputEvent): void => this.send(event);
    listenToPointer(container, presenter, send, signal, () => this.pressFromBorder());
    listenToKeys(send, signal, takesEveryKey);
    listenToGamepads(send, signal);
    container.addEventListener('click', () => this.audio.unlock(), { signal });
  }

  setDisplay(changes: Partial<DisplaySettings>): void {
    const display = { ...this.display, ...changes };
    if (JSON.stringify(display) !== JSON.stringify(this.display)) this.presenter.configure(display);
    this.display = display;
  }

  /** Gives the machine an event as if it came from the player. */
  send(event: InputEvent): void {
    if (['down', 'up', 'keydown'].includes(event.type)) this.audio.unlock();
    this.act(() => this.machine.input(event));
    // The next key may be Tab or an accent, which the browser applies to whatever has the focus by then.
    if (event.type === 'keydown') this.mirror.update();
  }

  /** Acts on the machine or its program from outside, at the present time. */
  act(action: () => void): void {
    this.loop.catchUp();
    action();
    this.mirroredAt = -Infinity;
    this.machine.invalidate();
  }

  /** Starts the sound without waiting for a gesture, where the browser allows that. */
  allowSound(): void {
    this.audio.unlock();
  }

  /** Settles when the animations have ended, the frame is on the canvas and the disk has been written. */
  async idle(): Promise<void> {
    await this.loop.idle();
    await Promise.race([
      this.machine.disk.flushed(),
      new Promise((resolve) => setTimeout(resolve, IDLE_DISK_MILLISECONDS)),
    ]);
    await this.loop.idle();
  }

  stop(): void {
    this.life.abort();
    this.loop.stop();
    this.audio.stop();
    this.presenter.destroy();
  }

  /** A screen that is one great button, as a title is, takes a press on the border too. On a phone that is most of it. */
  private pressFromBorder(): void {
    const [only, ...others] = this.machine.targets();
    if (others.length > 0 || only?.width !== WIDTH || only.height !== HEIGHT) return;
    this.send({ type: 'down', button: 'left' });
    this.send({ type: 'up', button: 'left' });
  }

  private updateMirror(): void {
    const now = performance.now();
    if (this.machine.isAnimating && now - this.mirroredAt < MIRROR_MILLISECONDS) return;
    this.mirroredAt = now;
    this.mirror.update();
  }
}
