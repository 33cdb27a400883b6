import type { InputEvent } from '../../emu/input/events.ts';
import type { Machine } from '../../emu/machine.ts';
import type { Description, Program, SideButton, Target as MachineTarget } from '../../emu/program.ts';
import { sizeOf } from '../../emu/video/frame.ts';
import type { Rect } from '../../emu/video/geometry.ts';
import type { Surface } from '../../emu/video/surface.ts';
import { inLanguage, t, type Words } from '../text/phrase.ts';
import type { Controlled, Device } from './controls.ts';
import { Focus } from './focus.ts';
import { handleKey } from './key-control.ts';
import { keyByPlace } from './key-place.ts';
import { BAR_HEIGHT, themeOf, type Theme } from './theme.ts';
import { Motions } from './motion.ts';
import { drawMagnifier, drawMessage, MESSAGE_HEIGHT } from './overlays.ts';
import { Pen } from './pen.ts';
import { PointerControl } from './pointer-control.ts';
import type { Preferences } from './preferences.ts';
import { PressGuard } from './press-guard.ts';
import type { Command, Scene, Target } from './scene.ts';
import { followPalette } from './scene-palette.ts';
import { SideControl } from './side-control.ts';
import { SOUNDS, type SoundName } from './sounds.ts';

const FADE_SECONDS = 0.3;
/** After this many ignored presses in a row, the player is told why. */
const STRAYS_BEFORE_ADVICE = 4;
const PAUSE_FIRST = t('Pause a moment, then choose.');
const BLANK: Scene = { id: 'blank', title: '', targets: () => [], draw: () => {} };

/** Runs a stack of scenes on the machine: it draws them all, and gives input to the top one. */
export class Stage implements Program, Controlled {
  readonly motions: Motions;
  readonly guard: PressGuard;
  /** Set it if the scenes can lay themselves out in 200×320. */
  canTurn = false;
  device: Device;
  shortcuts: readonly Command[] = [];
  /** The target under the pointer or the focus, while the top scene is being drawn. */
  activeId?: string;
  /** The message that is showing, until the next press. */
  message?: Words;
  /** Tests listen here for text that overflows its box or lacks a glyph. */
  onMisfit?: (problem: string) => void;
  /** And here for a message that fits only because it has been cut short. */
  onShortened?: (text: string) => void;
  private layers = [{ scene: BLANK, focus: new Focus() }];
  private readonly pointer: PointerControl;
  /** True while the action that a press asked for is running. */
  private isPerforming = false;
  private pointerlessScene?: Scene;
  private isPointerHidden = false;
  private readonly side = new SideControl(this);
  private isDrawingCovered = false;
  /** A scene set the machine's rasters. Those that a program sets by itself are left alone. */
  private hasSetRasters = false;

  constructor(
    readonly machine: Machine,
    readonly preferences: () => Preferences = () => ({ language: 'en', reducedMotion: false }),
  ) {
    this.device = machine.isTouchScreen ? 'touch' : 'mouse';
    this.motions = new Motions(machine);
    this.guard = new PressGuard(machine);
    this.pointer = new PointerControl(this, machine.mouse);
  }

  get scene(): Scene {
    return this.layers[this.layers.length - 1].scene;
  }

  get hasUprightLayout(): boolean {
    return this.canTurn && !this.layers.at(0)?.scene.isWideOnly;
  }

  /** What scenes lay themselves out in. It changes when the monitor is turned. */
  get bounds(): Rect {
    return sizeOf({ upright: this.machine.isTurned && this.hasUprightLayout });
  }

  /** True on a phone or a tablet, where no text should name a key or a mouse button. */
  get isTouchScreen(): boolean {
    return this.machine.isTouchScreen;
  }

  get scenes(): Scene[] {
    return this.layers.map(({ scene }) => scene);
  }

  get focus(): Focus {
    return this.layers[this.layers.length - 1].focus;
  }

  get theme(): Theme {
    return themeOf(this.machine.model);
  }

  /** Where the focus was last put, if the scene that asks is the top one. */
  get focusedId(): string | undefined {
    return this.isDrawingCovered ? undefined : this.focus.id;
  }

  /** GEM's menu bar is at the top of the bounds, and DOS's key bar at the foot. */
  get barBounds(): Rect {
    return this.theme.tableTop > 0 ? { ...this.bounds, height: BAR_HEIGHT } : this.footBarBounds;
  }

  get footBarBounds(): Rect {
    const { bounds } = this;
    return { ...bounds, y: bounds.y + bounds.height - BAR_HEIGHT, height: BAR_HEIGHT };
  }

  /** What the bar leaves. */
  get tableBounds(): Rect {
    const { bounds } = this;
    return { ...bounds, y: bounds.y + this.theme.tableTop, height: bounds.height - BAR_HEIGHT };
  }

  read(words: Words): string {
    return inLanguage(words, this.preferences().language);
  }

  /** Replaces every scene. */
  show(scene: Scene, { fade = false } = {}): void {
    const { bounds } = this;
    this.pointer.cancel();
    this.motions.stopAll();
    for (const layer of this.layers.splice(0).reverse()) layer.scene.closed?.();
    this.message = undefined;
    this.machine.brightness = 1;
    this.open(scene);
    // It was made while the scene before still decided the bounds.
    if (this.bounds !== bounds) scene.turned?.();
    if (!fade || this.preferences().reducedMotion) return;
    this.motions.start(FADE_SECONDS, undefined, ({ elapsed }) => {
      this.machine.brightness = Math.min(1, elapsed / FADE_SECONDS);
    });
  }

  open(scene: Scene): void {
    this.pointer.cancel();
    this.layers.push({ scene, focus: new Focus(scene.firstFocus) });
    if (this.guard.risk === 'mode') this.guard.relax();
    if (!this.isPerforming && (scene.asks || scene.field)) this.guard.watch('box');
    this.reviewPointer();
    this.machine.invalidate();
  }

  /** Closes a scene and all that is open over it. */
  close(scene: Scene): void {
    const index = this.scenes.indexOf(scene);
    if (index < 1) return;
    this.pointer.cancel();
    for (const layer of this.layers.splice(index).reverse()) layer.scene.closed?.();
    this.reviewPointer();
    this.machine.invalidate();
  }

  /** Shows a message until the next press, and says it to a screen reader. */
  tell(message: Words): void {
    this.message = message;
    this.announce(message);
    this.machine.invalidate();
  }

  announce(words: Words): void {
    this.machine.announce(this.speak(words));
  }

  sound(name: SoundName): void {
    this.machine.play(SOUNDS[name]);
  }

  /** Ends a press or drag that the player began on something that has since changed. */
  letGo(): void {
    this.pointer.cancel();
  }

  /** Hides the pointer whenever the present scene is on top, until it is called with false. */
  hidePointer(isHidden: boolean): void {
    this.pointerlessScene = isHidden ? this.scene : undefined;
    this.reviewPointer();
  }

  targetsNow(): readonly Target[] {
    const { scene } = this;
    if (!scene.anyInput) return scene.targets();
    const label = t('Continue');
    return [{ ...this.bounds, id: 'continue', label, press: () => scene.anyInput?.(), draw: () => {} }];
  }

  isStray(key?: string): boolean {
    const { guard, scene } = this;
    // A press only skips ahead in such a scene. Just the double of the press that led to it is ignored.
    if (scene.anyInput && guard.risk !== 'double') guard.relax();
    if (!guard.isStray(key, scene.field !== undefined)) return false;
    if (guard.strays === STRAYS_BEFORE_ADVICE) this.tell(PAUSE_FIRST);
    return true;
  }

  beginPress(): boolean {
    const { scene } = this;
    this.message = undefined;
    if (!scene.anyInput) this.motions.finishAll(() => this.scene === scene);
    // If finishing the animation opened a box, the press was not aimed at it.
    const counts = this.scene === scene && !scene.anyInput;
    this.scene.anyInput?.();
    if (scene.anyInput && !this.scene.anyInput && !this.guard.risk) this.guard.watch('hurry');
    return counts;
  }

  perform(action: () => void, aimedAt?: () => Target | undefined): void {
    const { scene } = this;
    const before = aimedAt?.();
    this.isPerforming = true;
    try {
      action();
    } finally {
      this.isPerforming = false;
    }
    if (!aimedAt) return;
    const after = aimedAt();
    const isChanged = this.scene !== scene || before?.isPiece || (after && (after.isPiece || after.id !== before?.id));
    if (isChanged) this.guard.watch('double');
  }

  input(event: InputEvent): void {
    if (event.type === 'move') this.pointer.moved();
    else if (event.type === 'down') this.pointer.down(event.button);
    else if (event.type === 'up') this.pointer.up(event.button);
    else if (event.type === 'leave') this.pointer.left();
    else if (event.type === 'keydown') {
      const byPlace = keyByPlace(event.key, event.code ?? '', this.machine.keyboard.isDown('Shift'));
      handleKey(this, event.key, event.repeat ?? false, byPlace);
    } else if (event.type === 'focus') {
      this.guard.relax();
      this.device = 'keys';
      this.focus.moveTo(event.id);
    }
  }

  monitorTurned(): void {
    const { scene } = this;
    this.pointer.cancel();
    if (!scene.anyInput) this.motions.finishAll(() => this.scene === scene);
    for (const each of this.scenes) each.turned?.();
  }

  sideButtons(): SideButton[] {
    return (this.scene.sideButtons?.() ?? []).map(({ id, label, disabled }) => ({
      id,
      label: this.read(label),
      disabled,
    }));
  }

  pressSideButton(id: string): void {
    this.pointer.cancel();
    this.side.press(id);
  }

  tick(): void {
    this.motions.tick();
  }

  isAnimating(): boolean {
    return this.motions.active;
  }

  targets(): MachineTarget[] {
    return this.targetsNow().map(({ id, label, x, y, width, height }) => ({
      id,
      label: this.speak(label),
      x,
      y,
      width,
      height,
    }));
  }

  describe(): Description {
    const { scene } = this;
    const targets = this.targetsNow();
    return {
      language: this.preferences().language,
      title: this.speak(scene.title),
      lines: (scene.describe?.() ?? []).map((line) => this.speak(line)),
      focus: this.focus.among(targets)?.id,
      skipped: targets.filter(({ passive }) => passive).map(({ id }) => id),
      presumed: scene.presumed,
      field: scene.field && { ...scene.field, label: this.speak(scene.title) },
    };
  }

  draw(screen: Surface): void {
    const { model } = this.machine;
    const { language, settings } = this.preferences();
    followPalette(this.machine, this.scenes);
    const pen = new Pen(screen, {
      model,
      roles: this.scenes.map(({ roles }) => roles).findLast(Boolean),
      language,
      settings,
      bounds: this.bounds,
      onMisfit: this.onMisfit,
      onShortened: this.onShortened,
    });
    this.activeId = undefined;
    this.isDrawingCovered = true;
    try {
      for (const scene of this.scenes.slice(0, -1)) this.drawScene(pen, scene, scene.targets());
    } finally {
      this.isDrawingCovered = false;
    }

    const targets = this.scene.targets();
    const byKeys = this.device === 'keys' || this.device === 'pad';
    const active = byKeys ? this.focus.among(targets) : this.pointer.pointedAt(targets);
    this.activeId = active?.id;
    this.drawScene(pen, this.scene, targets);
    const rasters = this.scene.rasters?.();
    if (rasters || this.hasSetRasters) this.machine.setRasters(rasters);
    this.hasSetRasters = rasters !== undefined;
    const pressed = this.machine.mouse.left;
    if (active && !active.draw && (byKeys || pressed)) pen.ring(active.outline ?? active, pen.roles.focus);
    const messageTop = this.scene.messageTop?.() ?? this.tableBounds.y + this.tableBounds.height - MESSAGE_HEIGHT;
    if (this.message) drawMessage(pen, this.message, messageTop);
    if (active?.magnify && this.device === 'touch') drawMagnifier(pen, active);
  }

  private reviewPointer(): void {
    // A scene may show the pointer again as `show` closes it, when the stage has no scene at all.
    const isHidden = this.pointerlessScene !== undefined && this.scene === this.pointerlessScene;
    if (isHidden !== this.isPointerHidden) this.machine.mouse[isHidden ? 'hide' : 'show']();
    this.isPointerHidden = isHidden;
  }

  private drawScene(pen: Pen, scene: Scene, targets: readonly Target[]): void {
    scene.draw(pen);
    for (const target of targets) target.draw?.(pen, target.id === this.activeId);
    scene.drawOver?.(pen);
  }

  private speak(words: Words): string {
    const { language, spell } = this.preferences();
    const text = inLanguage(words, language);
    return spell?.(text, language) ?? text;
  }
}
