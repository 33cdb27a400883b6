import type { Button } from '../../emu/input/events.ts';
import type { Mouse } from '../../emu/input/mouse.ts';
import { contains, distanceTo, type Point } from '../../emu/video/geometry.ts';
import type { Controlled } from './controls.ts';
import { focusable } from './focus.ts';
import type { Drag, Target } from './scene.ts';

/** How far a finger may miss, in pixels. */
const TOUCH_REACH = 14;
/** A press that moves less than this is a click with a shaky hand. */
const DRAG_DISTANCE = { mouse: 5, touch: 8 };
/** How far a finger may stray to the side of a narrow strip before it is dragging the card. */
const SLIDE_MARGIN = 6;

interface Press {
  readonly start: Point;
  target?: Target;
  drag?: Drag;
}

/** Turns the mouse and the finger into presses and drags of targets. */
export class PointerControl {
  private press?: Press;
  private hoveredId?: string;

  constructor(
    private readonly stage: Controlled,
    private readonly mouse: Mouse,
  ) {}

  /** What a click would hit, or what the held button will press. */
  pointedAt(targets: readonly Target[]): Target | undefined {
    if (this.press) return this.press.drag ? undefined : this.press.target;
    return this.mouse.visible ? this.hit(targets) : undefined;
  }

  moved(): void {
    const { stage, mouse, press } = this;
    stage.device = mouse.touch ? 'touch' : 'mouse';
    if (press) return this.movedWhileHeld(press);
    if (mouse.touch) return;
    stage.scene.pointerMoved?.(mouse);
    const target = this.hit(stage.targetsNow());
    const entered = target?.id !== this.hoveredId;
    this.hoveredId = target?.id;
    if (entered) target?.hover?.();
  }

  down(button: Button): void {
    const { stage, mouse } = this;
    const wasHeld = this.press !== undefined;
    stage.device = mouse.touch ? 'touch' : 'mouse';
    this.cancel();
    if (!stage.beginPress()) return;
    if (button === 'left') this.press = { start: { x: mouse.x, y: mouse.y }, target: this.hit(stage.targetsNow()) };
    else if (!wasHeld) stage.scene.back?.(false);
  }

  up(button: Button): void {
    const { stage, mouse, press } = this;
    if (button !== 'left' || !press) return;
    this.press = undefined;
    const { target, drag } = press;
    if (!target) return stage.scene.miss?.(mouse);
    const distance = distanceTo(target, mouse);
    if (drag && distance > 0) return drag.drop(mouse);
    // A card that is put back where it was taken has been clicked.
    drag?.drop();
    // Sliding well off a button is how one changes one's mind.
    if (distance > TOUCH_REACH + DRAG_DISTANCE.touch) return;
    if (!target.passive) stage.focus.settleOn(target);
    target.press();
  }

  /** Lets go without pressing. */
  cancel(): void {
    const drag = this.press?.drag;
    this.press = undefined;
    drag?.drop();
  }

  private movedWhileHeld(press: Press): void {
    const { mouse } = this;
    const { target, start } = press;
    const offset = { x: mouse.x - start.x, y: mouse.y - start.y };
    if (press.drag || !target) return press.drag?.follow(offset);
    if (mouse.touch && target.draw && !target.drag) {
      // A finger may slide from one row or button to the next before it lifts, as in GEM's menus.
      const under = this.hit(this.stage.targetsNow());
      if (under?.draw && !under.drag) press.target = under;
      return;
    }
    if (mouse.touch && target.magnify) {
      const sideways = distanceTo(target, { x: mouse.x, y: target.y });
      const under = this.hit(this.stage.targetsNow());
      if (!target.drag || (sideways <= SLIDE_MARGIN && (!under || under.magnify))) {
        if (under?.magnify && (!target.drag || under.x === target.x)) press.target = under;
        return;
      }
    }
    if (Math.abs(offset.x) + Math.abs(offset.y) < DRAG_DISTANCE[mouse.touch ? 'touch' : 'mouse']) return;
    press.drag = target.drag?.();
    press.drag?.follow(offset);
  }

  private hit(targets: readonly Target[]): Target | undefined {
    const { mouse } = this;
    const exact = targets.findLast((target) => contains(target, mouse));
    if (exact || !mouse.touch) return exact;
    const near = focusable(targets).filter((target) => distanceTo(target, mouse) <= TOUCH_REACH);
    return near.sort((first, second) => distanceTo(first, mouse) - distanceTo(second, mouse))[0];
  }
}
