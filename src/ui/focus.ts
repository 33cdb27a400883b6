import { centreOf, type Point } from '../../emu/video/geometry.ts';
import type { Target } from './scene.ts';

export const DIRECTION_KEYS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  PadLeft: { x: -1, y: 0 },
  PadRight: { x: 1, y: 0 },
  PadUp: { x: 0, y: -1 },
  PadDown: { x: 0, y: 1 },
};

const focusPointOf = (target: Target): Point => target.focusPoint ?? centreOf(target);

export const focusable = (targets: readonly Target[]): Target[] => targets.filter((target) => !target.passive);

function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>((best, item) => (!best || cost(item) < cost(best) ? item : best), undefined);
}

function nearestTo(point: Point, targets: readonly Target[]): Target | undefined {
  return least(
    targets,
    (target) => Math.abs(focusPointOf(target).x - point.x) + Math.abs(focusPointOf(target).y - point.y),
  );
}

/**
 * The target that an arrow key leads to: the nearest by city-block distance within a quarter circle. That step
 * brings the focus nearer to every other target in the quarter, so all can be reached. With none
 * there, it takes the nearest that lies that way at all, and then wraps round.
 */
export function targetInDirection(from: Target, direction: Point, targets: readonly Target[]): Target | undefined {
  const origin = focusPointOf(from);
  const others = targets
    .filter((target) => target.id !== from.id)
    .map((target) => {
      const x = focusPointOf(target).x - origin.x;
      const y = focusPointOf(target).y - origin.y;
      return { target, along: x * direction.x + y * direction.y, aside: Math.abs(x * direction.y + y * direction.x) };
    });
  const ahead = others.filter(({ along }) => along > 0);
  const inQuarter = ahead.filter(({ along, aside }) => along >= aside);
  const behindInLine = others.filter(({ along, aside }) => along < 0 && aside === 0);
  const chosen =
    least(inQuarter, ({ along, aside }) => along + aside) ??
    least(behindInLine, ({ along }) => along) ??
    least(ahead, ({ along, aside }) => along + aside);
  return chosen?.target;
}

/** Which target of one scene has the focus. If that target disappears, the nearest one gets it. */
export class Focus {
  private point?: Point;

  /** `id` is where the focus was last put. That target may have gone since. */
  constructor(public id?: string) {}

  moveTo(id: string): void {
    this.id = id;
  }

  among(targets: readonly Target[]): Target | undefined {
    const candidates = focusable(targets);
    return (
      candidates.find(({ id }) => id === this.id) ?? (this.point && nearestTo(this.point, candidates)) ?? candidates[0]
    );
  }

  /** Notes where the focus is, before an action that may take its target away. */
  settleOn(target: Target): void {
    this.id = target.id;
    this.point = focusPointOf(target);
  }
}
