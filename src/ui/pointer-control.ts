import type { Cancel } from '../../emu/clock.ts';
import type { Button } from '../../emu/input/events.ts';
import type { Mouse } from '../../emu/input/mouse.ts';
import { contains, distanceTo, type Point } from '../../emu/video/geometry.ts';
import type { Controlled } from './controls.ts';
import { focusable } from './focus.ts';
import type { Drag, Target } from './scene.ts';
import { covers } from './shape.ts';

/** How far a finger may miss, in pixels. */
const TOUCH_REACH = 14;
/** A press that moves less than this is a click with a shaky hand. */
const DRAG_DISTANCE = { mouse: 5, touch: 8 };
/** A card that has been carried this far was not clicked, even if it is put back. */
const CARRY_DISTANCE = { mouse: 12, touch: 18 };
/** How far a finger may stray from a column of strips before it is dragging the card. */
const SLIDE_MARGIN = 6;
/** A finger that rests this long makes a target's second action. */
const LONG_PRESS_SECONDS = 0.45;

interface Press {
  readonly start: Point;
  /** What was pressed, and the only thing that can be dragged. */
  readonly origin?: Target;
  /** What letting go will press. A finger can slide to another. */
  target?: Target;
  drag?: Drag;
  /** It is the second half of a double click. It presses nothing, but may turn out to be a drag. */
  isStray: boolean;
  wasCarried?: boolean;
  /** The finger has gone far enough to be choosing another target. */
  isSliding?: boolean;
  stopLongPress?: Cancel;
}

/** Turns the mouse and the finger into presses and drags of targets. */
export class PointerControl {
  private press?: Press;
  /** Where the pointer was before its latest move. */
  private before?: Point;

  constructor(
    private readonly stage: Controlled,
    private readonly mouse: Mouse,
  ) {}

  /** What a click would hit, or what the held button will press. */
  pointedAt(targets: readonly Target[]): Target | undefined {
    if (this.press) return this.press.drag || this.press.isStray ? undefined : this.press.target;
    return this.mouse.visible ? this.hit(targets) : undefined;
  }

  moved(): void {
    const { stage, mouse, press, before } = this;
    this.before = { x: mouse.x, y: mouse.y };
    stage.device = this.device;
    stage.guard.pointerMoved();
    if (press) return this.movedWhileHeld(press);
    if (mouse.touch) return;
    stage.scene.pointerMoved?.(mouse);
    const target = this.hit(stage.targetsNow());
    // A target that has appeared under the pointer has not been entered.
    if (target && !(before && covers(target, before))) target.hover?.();
  }

  down(button: Button): void {
    const { stage, mouse } = this;
    const wasHeld = this.press !== undefined;
    stage.device = this.device;
    this.cancel();
    // Going back does harm only to a question.
    if (button === 'right' && !this.hit(stage.targetsNow())?.second && stage.guard.risk !== 'box') stage.guard.relax();
    const isStray = stage.isStray();
    if (!isStray && !stage.beginPress()) return;
    const target = this.hit(stage.targetsNow());
    if (button === 'left') {
      this.press = { start: { x: mouse.x, y: mouse.y }, origin: target, target, isStray };
      if (mouse.touch && target?.second) {
        this.press.stopLongPress = stage.machine.after(LONG_PRESS_SECONDS, () => this.pressSecond(target));
      }
    } else if (wasHeld || isStray) return;
    else if (target?.second) this.pressSecond(target);
    else stage.perform(() => stage.scene.back?.(false));
  }

  up(button: Button): void {
    const { stage, mouse, press } = this;
    if (button !== 'left' || !press) return;
    press.stopLongPress?.();
    // A finger that lifts beside its column has crossed to the next, however narrowly.
    const { origin } = press;
    const isInColumn = !press.drag && origin?.isPiece && !origin.shape;
    if (isInColumn && this.hasTravelled(press) && this.distanceAside(origin) > 1) this.startDrag(press);
    if (this.press !== press) return;
    this.press = undefined;
    const { target, drag } = press;
    if (press.isStray) return;
    const under = (): Target | undefined => this.hit(stage.targetsNow());
    if (!target) return stage.perform(() => stage.scene.miss?.(mouse), under);
    const distance = distanceTo(target, mouse);
    if (target.shape && this.hasTravelled(press) && !covers(target, mouse)) return;
    if (drag && distance > 0) return stage.perform(() => drag.drop(mouse));
    drag?.drop();
    // Putting a card back, or sliding off a button, is how one changes one's mind.
    const isOnAnother = distance > 0 && this.hasTravelled(press) && (under()?.id ?? target.id) !== target.id;
    if (press.wasCarried || isOnAnother || distance > TOUCH_REACH + DRAG_DISTANCE.touch) return;
    if (!target.passive) stage.focus.settleOn(target);
    stage.perform(() => target.press(), under);
  }

  /** The pointer has left the picture. */
  left(): void {
    this.before = undefined;
    this.cancel();
  }

  /** Lets go without pressing. */
  cancel(): void {
    const drag = this.press?.drag;
    this.press?.stopLongPress?.();
    this.press = undefined;
    drag?.drop();
  }

  /** The press ends here, so that lifting the finger does nothing more. */
  private pressSecond(target: Target): void {
    const { stage } = this;
    this.cancel();
    stage.focus.settleOn(target);
    stage.perform(
      () => target.second?.press(),
      () => this.hit(stage.targetsNow()),
    );
  }

  private get device(): 'mouse' | 'touch' {
    return this.mouse.touch ? 'touch' : 'mouse';
  }

  private hasTravelled({ start }: Press, distances = DRAG_DISTANCE): boolean {
    return Math.abs(this.mouse.x - start.x) + Math.abs(this.mouse.y - start.y) >= distances[this.device];
  }

  private distanceAside(target: Target): number {
    return distanceTo(target, { x: this.mouse.x, y: target.y });
  }

  private movedWhileHeld(press: Press): void {
    const { mouse } = this;
    press.isSliding ||= this.hasTravelled(press);
    // A finger that slides within its target may still be resting.
    if (press.isSliding && press.origin && !covers(press.origin, mouse)) press.stopLongPress?.();
    if (!press.drag && !(mouse.touch && this.slide(press)) && this.hasTravelled(press)) this.startDrag(press);
    if (!press.drag) return;
    press.wasCarried ||= this.hasTravelled(press, CARRY_DISTANCE);
    press.drag.follow({ x: mouse.x - press.start.x, y: mouse.y - press.start.y });
  }

  /** Lets a finger choose another target before it lifts. Returns false if the finger is not doing that. */
  private slide(press: Press): boolean {
    const { mouse } = this;
    const { origin } = press;
    if (!origin) return false;
    const targets = this.stage.targetsNow();
    if (origin.shape && origin.magnify) {
      // Shapes lie edge to edge, so a finger that only rolls keeps its target.
      const under = this.hit(targets);
      if (press.isSliding && under?.shape) press.target = under;
      return true;
    }
    if (origin.magnify && origin.isPiece) {
      const column = targets.filter(({ x, magnify }) => magnify && x === origin.x);
      // There is no margin at the top, where a drag to the places above begins.
      const isAlong = column.some((card) => mouse.y >= card.y && distanceTo(card, mouse) <= SLIDE_MARGIN);
      const level = column.find((card) => contains(card, { x: card.x, y: mouse.y }));
      if (isAlong && level) press.target = level;
      return isAlong;
    }
    if (origin.drag || !(origin.draw || origin.magnify)) return false;
    // From one row, button or cell to the next, as in GEM's menus.
    const under = this.hit(targets);
    if (under && !under.drag && (origin.draw ? 'draw' in under : under.magnify)) press.target = under;
    return true;
  }

  private startDrag(press: Press): void {
    const { stage } = this;
    press.target = press.origin;
    if (!press.origin?.drag) return;
    if (press.isStray) {
      stage.guard.relax();
      if (!stage.beginPress()) return this.cancel();
      press.isStray = false;
    }
    press.stopLongPress?.();
    press.drag = press.origin.drag();
  }

  private hit(targets: readonly Target[]): Target | undefined {
    const { mouse } = this;
    const exact = targets.findLast((target) => covers(target, mouse));
    if (exact || !mouse.touch) return exact;
    const near = focusable(targets).filter((target) => !target.shape && distanceTo(target, mouse) <= TOUCH_REACH);
    return near.sort((first, second) => distanceTo(first, mouse) - distanceTo(second, mouse))[0];
  }
}
