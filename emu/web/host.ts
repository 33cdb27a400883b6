import type { Disk } from '../disk/disk.ts';
import type { InputEvent } from '../input/events.ts';
import { Machine } from '../machine.ts';
import type { ModelId } from '../machines/model.ts';
import type { DisplaySettings } from '../video/display.ts';
import { contains, type Point, type Size } from '../video/geometry.ts';
import { WebAudio } from './audio.ts';
import { BrowserDisk, flushedWithin } from './browser-disk.ts';
import { listenToGamepads } from './gamepad-input.ts';
import { listenToKeys } from './key-input.ts';
import { Loop } from './loop.ts';
import { Mirror } from './mirror.ts';
import { listenToPointer } from './pointer-input.ts';
import { createPresenter, type Presenter } from './presenter/presenter.ts';
import { SideButtons } from './side-buttons.ts';
import { Surroundings } from './surroundings.ts';

export interface BrowserOptions {
  readonly model?: ModelId;
  /** From `openBrowserDisk`. Without one, the disk lasts as long as the page. */
  readonly disk?: Disk | Promise<Disk>;
  readonly display?: Partial<DisplaySettings>;
  /**
   * Whether the machine is the whole page, and so takes keys without a click and gives the page its heading. By default
   * it is if the container is the body, or covers a window that does not scroll.
   */
  readonly fillsPage?: boolean;
  /** The machine is a touch screen, and room is kept for its side buttons. */
  readonly touchScreen?: boolean;
  /** Keeps reload, zoom and the other shortcuts from the browser, as far as a page can. */
  readonly takesEveryKey?: boolean;
  /** Hears of what the presenter has had to work round, such as a lost context. */
  readonly onFault?: (cause: string) => void;
}

const MIRROR_MILLISECONDS = 250;
const IDLE_DISK_MILLISECONDS = 1000;

const CONTAINER_STYLES = ['cursor', 'touchAction', 'userSelect', 'webkitUserSelect'] as const;

/** True on a phone or a tablet, and not on a laptop that also has a touch screen. */
export const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

/** A machine in a page: picture, sound, mouse, touch, keys, gamepads and a mirror for screen readers. */
export class BrowserHost {
  readonly machine: Machine;
  readonly surroundings: Surroundings;
  readonly sideButtons: SideButtons;
  private readonly audio = new WebAudio();
  private readonly life = new AbortController();
  private readonly loop: Loop;
  private readonly mirror: Mirror;
  private display: DisplaySettings = { display: 'sharp', rotation: 0, overscan: 0 };
  private mirroredAt = -Infinity;
  private wasTall = false;
  private readonly letGo: () => void;

  /** The container may be any positioned element. The picture fills it. */
  static async start(container: HTMLElement, options: BrowserOptions = {}): Promise<BrowserHost> {
    let host: BrowserHost | undefined;
    const onLayout = (): void => {
      host?.fitIn();
      // Later, since the program itself may have changed the layout.
      queueMicrotask(() => host?.followShape());
      host?.mirror.update();
      host?.sideButtons.update();
    };
    const listener = { onLayout, onFault: (cause: string) => options.onFault?.(cause) };
    const [presenter, disk] = await Promise.all([
      createPresenter(container, listener, options.touchScreen),
      options.disk,
    ]);
    return (host = new BrowserHost(container, presenter, disk, options));
  }

  private constructor(
    container: HTMLElement,
    readonly presenter: Presenter,
    disk: Disk | undefined,
    { model, display = {}, takesEveryKey = false, fillsPage, touchScreen }: BrowserOptions,
  ) {
    const { signal } = this.life;
    const surroundings = (this.surroundings = new Surroundings(container, fillsPage));
    if (disk instanceof BrowserDisk) disk.use(signal);
    this.machine = new Machine({ model, disk, sound: this.audio, touchScreen });
    this.loop = new Loop(this.machine, { show: (frame) => presenter.show(frame), ran: () => this.updateMirror() });
    this.mirror = new Mirror(surroundings, this.machine, presenter, (action) => this.act(action), signal);
    const press = (id: string): void => {
      this.audio.unlock();
      this.act(() => this.machine.pressSideButton(id));
    };
    this.sideButtons = new SideButtons(container, this.machine, presenter, press, signal);
    const send = (event: InputEvent): void => this.send(event);
    const pointerListener = {
      send,
      bounds: () => this.machine.bounds,
      pressedBorder: () => this.pressFromBorder(),
      wantsFocus: () => this.focus(),
      keepsFinger: (point: Point) => this.keepsFinger(point),
    };
    this.letGo = listenToPointer(container, presenter, pointerListener, signal);
    listenToKeys(surroundings, send, signal, takesEveryKey);
    listenToGamepads(send, signal, () => surroundings.hasFocus);
    container.addEventListener('click', () => this.audio.unlock(), { signal });
    const { style } = container;
    const before = Object.fromEntries(CONTAINER_STYLES.map((name) => [name, style[name]]));
    signal.addEventListener('abort', () => {
      Object.assign(style, before);
      if (container.getAttribute('style') === '') container.removeAttribute('style');
    });
    style.userSelect = style.webkitUserSelect = 'none';
    this.setDisplay(display);
    this.fitIn();
    // Not by `act`, which would run the clock. A recording's program must start at tick 0, as its replay does.
    this.machine.turn((this.wasTall = presenter.isTall));
  }

  /** Gives this machine the keys and the gamepads. */
  focus(): void {
    const { fillsWindow, focused } = this.surroundings;
    if (fillsWindow) return window.focus();
    if (focused && document.hasFocus()) return;
    // Before the first frame the mirror has nothing that could take the focus.
    this.mirror.update();
    this.mirror.focus();
  }

  setDisplay(changes: Partial<DisplaySettings>): void {
    const display = { ...this.display, ...changes };
    if (JSON.stringify(display) === JSON.stringify(this.display)) return;
    this.display = display;
    this.presenter.configure(display);
    queueMicrotask(() => this.followShape());
  }

  /** Gives the machine an event as if it came from the player. */
  send(event: InputEvent): void {
    if (['down', 'up', 'keydown'].includes(event.type)) this.audio.unlock();
    this.act(() => this.machine.input(event));
    // The next key may be Tab or an accent, which the browser applies to whatever has the focus by then.
    // A phone raises its keyboard only for a field that gets the focus during the tap.
    if (event.type === 'keydown' || (event.type === 'up' && this.machine.isTouchScreen)) this.mirror.update();
  }

  /** Acts on the machine or its program from outside, at the present time. */
  act(action: () => void): void {
    if (this.life.signal.aborted) return;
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
    // The news of a resize comes only with the browser's next frame.
    this.followShape();
    await this.loop.idle();
    await flushedWithin(this.machine.disk, IDLE_DISK_MILLISECONDS);
    await this.loop.idle();
  }

  /** Takes away all that the host has added to the page. */
  stop(): void {
    this.life.abort();
    this.loop.stop();
    this.audio.close();
    this.presenter.destroy();
  }

  private fitIn(): void {
    const { surroundings } = this;
    surroundings.measure();
    surroundings.container.style.touchAction = surroundings.ownsPage ? 'none' : 'manipulation';
  }

  /** Turns the monitor on its side in a container that is taller than it is wide. */
  private followShape(): void {
    const { isTall } = this.presenter;
    if (isTall === this.wasTall) return;
    this.wasTall = isTall;
    this.letGo();
    this.act(() => this.machine.turn(isTall));
  }

  private isWholeScreen({ width, height }: Size): boolean {
    const { bounds } = this.machine;
    return width === bounds.width && height === bounds.height;
  }

  /** A program that lists no targets may want a drag anywhere. */
  private keepsFinger(point: Point): boolean {
    const targets = this.machine.listTargets();
    return targets.length === 0 || targets.some((target) => contains(target, point) && !this.isWholeScreen(target));
  }

  /** A screen that is one great button, as a title is, takes a press on the border too. On a phone that is most of it. */
  private pressFromBorder(): void {
    const [only, ...others] = this.machine.targets();
    if (others.length > 0 || !only || !this.isWholeScreen(only)) return;
    this.send({ type: 'down', button: 'left' });
    this.send({ type: 'up', button: 'left' });
  }

  private updateMirror(): void {
    const now = performance.now();
    if (this.machine.isAnimating && now - this.mirroredAt < MIRROR_MILLISECONDS) return;
    this.mirroredAt = now;
    this.sideButtons.update();
    this.mirror.update();
  }
}
