import { POINTERS } from '../assets/pointers.ts';
import { Clock, type Cancel } from './clock.ts';
import { Disk } from './disk/disk.ts';
import type { InputEvent } from './input/events.ts';
import { Keyboard } from './input/keyboard.ts';
import { Mouse } from './input/mouse.ts';
import { drawPointer } from './input/pointer.ts';
import { isModelId, MODEL_IDS, MODELS, type Model, type ModelId } from './machines/model.ts';
import type { Description, Program, ProgramFactory, SideButton, Target } from './program.ts';
import { MusicPlayer } from './sound/music-player.ts';
import type { Sound, SoundOutput } from './sound/sound.ts';
import type { Tune } from './sound/tune.ts';
import type { Font } from './video/font.ts';
import { FONTS } from './video/fonts.ts';
import { sizeOf, type Frame } from './video/frame.ts';
import { HEIGHT, WIDTH, type Rect } from './video/geometry.ts';
import { fadedPalette, type Palette } from './video/palette.ts';
import { checkRasters, scanlineOf, type Rasters } from './video/rasters.ts';
import { Surface } from './video/surface.ts';

export interface MachineOptions {
  readonly model?: ModelId;
  readonly disk?: Disk;
  /** Without one, the machine is silent. */
  readonly sound?: SoundOutput;
  /** The monitor starts on its side. */
  readonly turned?: boolean;
  /** It is played by finger, as on a phone, with no keyboard or mouse. */
  readonly touchScreen?: boolean;
}

/** What a host or a recorder may want to hear. */
export interface MachineListener {
  /** The picture may have changed, or a timer was set. */
  changed?(): void;
  /** Comes before the program sees the event. */
  input?(event: InputEvent): void;
  /** These two also come before the program hears of them. */
  turned?(isTurned: boolean): void;
  pressedSideButton?(id: string): void;
  announced?(text: string): void;
}

const SETTLE_LIMIT_SECONDS = 120;
/** How long a person takes to look at the screen and aim at something. */
export const AIMING_SECONDS = 0.4;

/** The virtual computer. Input and ticks go in; frames, sound and disk writes come out. */
export class Machine {
  readonly mouse: Mouse = new Mouse(() => this.bounds);
  readonly keyboard = new Keyboard();
  readonly disk: Disk;
  readonly sound?: SoundOutput;
  readonly music: MusicPlayer;
  readonly isTouchScreen: boolean;
  /** From 0 to 1, for fades. It dims the palette as far as the hardware can. */
  brightness = 1;
  private currentModel: Model = MODELS.st;
  private currentPalette: Palette = MODELS.st.powerOnPalette;
  private currentRasters?: Rasters;
  private framebuffer = new Surface(WIDTH, HEIGHT);
  private readonly clock = new Clock(MODELS.st.ticksPerSecond);
  private readonly listeners = new Set<MachineListener>();
  private program?: Program;
  private lastFrame?: Frame;
  private delay = { from: -1, until: 0 };
  /** The targets have been read since the last press. */
  private hasAimed = false;
  private isOnItsSide: boolean;

  constructor({ model = 'st', disk = new Disk(), sound, turned = false, touchScreen = false }: MachineOptions = {}) {
    this.isOnItsSide = turned;
    this.isTouchScreen = touchScreen;
    this.disk = disk;
    this.sound = sound;
    this.music = new MusicPlayer(sound);
    disk.onRefresh = () => this.invalidate();
    this.setModel(model);
  }

  get model(): Model {
    return this.currentModel;
  }

  /** The model's 8×8 font. */
  get font(): Font {
    return FONTS[this.model.system];
  }

  get palette(): Palette {
    return this.currentPalette;
  }

  get rasters(): Rasters | undefined {
    return this.currentRasters;
  }

  /** True while the monitor is on its side, whether or not the program has a layout for that. */
  get isTurned(): boolean {
    return this.isOnItsSide;
  }

  get isUpright(): boolean {
    return this.isOnItsSide && this.program?.hasUprightLayout === true;
  }

  /** What the program draws and takes input in: 320×200, or 200×320 while it is upright. */
  get bounds(): Rect {
    return sizeOf({ upright: this.isUpright });
  }

  get ticks(): number {
    return this.clock.ticks;
  }

  get seconds(): number {
    return this.clock.seconds;
  }

  get isAnimating(): boolean {
    return this.asking(() => this.program?.isAnimating?.()) ?? false;
  }

  get isSettled(): boolean {
    return !this.isBusy && this.seconds >= this.delay.until;
  }

  /** True while something moves, or the player waits for an answer. */
  get isBusy(): boolean {
    return this.isAnimating || (this.asking(() => this.program?.isWaiting?.()) ?? false);
  }

  /** True until a tick has passed since `delaySettling` was given some time. */
  get isNewlyDelayed(): boolean {
    return this.seconds === this.delay.from && this.seconds < this.delay.until;
  }

  /**
   * The machine is not settled for this long, in place of any earlier delay. A program that is ignoring the second
   * half of a double click says so here, and whoever waits for it to settle then loses no click. It costs no frames.
   */
  delaySettling(seconds: number): void {
    this.delay = { from: this.seconds, until: this.seconds + seconds };
  }

  /** Replaces the program, and returns the new one. The last one's timers, fade, rasters and music end with it. */
  run<Made extends Program>(create: ProgramFactory<Made>): Made {
    if (this.program) {
      this.clock.cancelAll();
      this.music.stop();
      this.brightness = 1;
      this.currentRasters = undefined;
      this.delaySettling(0);
    }
    const program = create(this);
    this.program = program;
    this.invalidate();
    return program;
  }

  /** Swaps the hardware under the running program. The palette returns to the model's own, with no rasters. */
  setModel(id: ModelId): void {
    if (!isModelId(id)) throw new RangeError(`There is no machine "${String(id)}". Choose ${MODEL_IDS.join(', ')}.`);
    this.currentModel = MODELS[id];
    this.clock.ticksPerSecond = this.model.ticksPerSecond;
    this.music.moveTo(this.model.soundChip);
    this.framebuffer = new Surface(WIDTH, HEIGHT, this.model.colours);
    this.currentRasters = undefined;
    this.setPalette(this.model.powerOnPalette);
  }

  /** Puts the monitor on its side, or back. A button that is held is let go without a click. */
  turn(isTurned: boolean): void {
    if (isTurned === this.isOnItsSide) return;
    for (const listener of this.listeners) listener.turned?.(isTurned);
    const { program } = this;
    if (program?.hasUprightLayout === true) this.deliver({ type: 'leave' });
    this.isOnItsSide = isTurned;
    this.guarded(() => program?.monitorTurned?.());
    this.invalidate();
  }

  setPalette(palette: Palette): void {
    if (palette.machine !== this.model.id) {
      throw new RangeError(`The ${this.model.id} machine cannot load a palette made for ${palette.machine}.`);
    }
    this.currentPalette = palette;
    this.invalidate();
  }

  /**
   * Gives each of the 200 scanlines a palette, or on CGA a colour-select value. `undefined` returns to the one palette.
   * Scanlines belong to the hardware, so they run down an upright screen.
   */
  setRasters(lines: readonly (Palette | number)[] | undefined): void {
    this.currentRasters = lines === undefined ? lines : checkRasters(lines, this.model, this.palette);
    this.invalidate();
  }

  play(sound: Sound | Tune): void {
    if ('passages' in sound) this.music.play(sound, { loop: false });
    else this.sound?.play(sound, this.model.soundChip);
  }

  /** Says something to a screen reader. */
  announce(text: string): void {
    for (const listener of this.listeners) listener.announced?.(text);
  }

  after(seconds: number, ring: () => void): Cancel {
    const cancel = this.clock.after(seconds, ring);
    this.invalidate();
    return cancel;
  }

  /** Asks for a redraw. Input, ticks and timers do so by themselves. */
  invalidate(): void {
    this.lastFrame = undefined;
    for (const listener of this.listeners) listener.changed?.();
  }

  listen(listener: MachineListener): Cancel {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Delivers an event at once, between two ticks, so no click is too short to count. */
  input(event: InputEvent): void {
    const isAimed =
      event.type === 'keydown' ? this.hasAimed || event.automated : event.type === 'down' && this.hasAimed;
    if (isAimed) this.waitForAim();
    for (const listener of this.listeners) listener.input?.(event);
    if (event.type === 'down' || event.type === 'keydown') this.hasAimed = false;
    this.keyboard.receive(event);
    this.deliver(event);
  }

  /** The buttons that a touch screen shows beside the picture now. */
  sideButtons(): readonly SideButton[] {
    return (this.isTouchScreen && this.asking(() => this.program?.sideButtons?.())) || [];
  }

  pressSideButton(id: string): void {
    if (this.hasAimed) this.waitForAim();
    for (const listener of this.listeners) listener.pressedSideButton?.(id);
    this.hasAimed = false;
    this.invalidate();
    this.guarded(() => this.program?.pressSideButton?.(id));
  }

  /** How long the host may leave the machine alone if no input comes. */
  ticksUntilNeeded(): number {
    return this.isAnimating ? 1 : this.clock.ticksToNextTimer();
  }

  /** Runs a number of ticks. Those in which nothing happens cost nothing. */
  advance(ticks: number): void {
    for (let left = ticks; left > 0;) {
      const animating = this.isAnimating;
      const step = Math.min(left, this.ticksUntilNeeded());
      this.guarded(() => {
        const rang = this.clock.advance(step);
        if (animating) this.program?.tick?.();
        if (animating || rang) this.invalidate();
      });
      left -= step;
    }
  }

  /** Runs until the animations have ended. */
  settle(): void {
    const limit = this.seconds + SETTLE_LIMIT_SECONDS;
    while (!this.isSettled) {
      if (this.seconds > limit) throw new Error(`The program is still moving after ${SETTLE_LIMIT_SECONDS} seconds.`);
      this.advance(1);
    }
  }

  /** What the screen shows now. The same object comes back until something may have changed. */
  frame(): Frame {
    return (this.lastFrame ??= this.asking(() => this.render()));
  }

  /**
   * What can be clicked. Whoever reads this is aiming, so their next press is no half of a double click: during a delay
   * in settling, the time that a person would have needed passes first.
   */
  targets(): readonly Target[] {
    this.hasAimed = true;
    return this.listTargets();
  }

  /** The same list, for a host that only shows it. */
  listTargets(): readonly Target[] {
    return this.asking(() => this.program?.targets?.()) ?? [];
  }

  describe(): Description | undefined {
    return this.asking(() => this.program?.describe?.());
  }

  private waitForAim(): void {
    if (this.isNewlyDelayed) return;
    const aimedAt = Math.min(this.delay.until, this.delay.from + AIMING_SECONDS);
    while (this.seconds < aimedAt) this.advance(1);
  }

  private deliver(event: InputEvent): void {
    const received = this.mouse.receive(event);
    this.invalidate();
    this.guarded(() => this.program?.input?.(received));
  }

  /** Returns false if the action threw and the program has got over it. */
  private guarded(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!this.program?.recover?.(error)) throw error;
      this.invalidate();
      return false;
    }
  }

  /** Asks again if the program has had to get over the question. */
  private asking<Answer>(ask: () => Answer): Answer {
    let answer: Answer | undefined;
    return this.guarded(() => (answer = ask())) ? (answer as Answer) : ask();
  }

  private render(): Frame {
    const { mouse, model, isUpright } = this;
    const { width, height } = this.bounds;
    if (this.framebuffer.width !== width) this.framebuffer = new Surface(width, height, model.colours);
    const { framebuffer } = this;
    framebuffer.clear(0);
    this.program?.draw(framebuffer);
    const pixels = framebuffer.pixels.slice();
    const shape = typeof mouse.shape === 'string' ? POINTERS[model.system][mouse.shape] : mouse.shape;
    const underPointer = this.rasters?.[scanlineOf(mouse.y * width + mouse.x, isUpright)] ?? this.palette;
    if (mouse.visible) drawPointer({ width, height, pixels }, model, underPointer, shape, mouse);
    const faded = (palette: Palette): Palette => fadedPalette(palette, this.brightness);
    const rasters = this.rasters?.map(faded);
    const palette = rasters?.[0] ?? faded(this.palette);
    return { pixels, palette, ...(rasters && { rasters }), ...(isUpright && { upright: true }) };
  }
}
