import { DIRECTION_KEYS, focusable, targetInDirection } from '../../../src/ui/focus.ts';
import type { Target } from '../../../src/ui/scene.ts';

/** The fewest pushes of the stick that lead from one target to another. */
export function stickRoute(all: readonly Target[], from: string, to: string): string[] {
  const targets = focusable(all);
  const routes = new Map<string, string[]>([[from, []]]);
  for (const [id, route] of routes) {
    if (id === to) return route;
    const here = targets.find((target) => target.id === id)!;
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
      const next = targetInDirection(here, DIRECTION_KEYS[key]!, targets);
      if (next && !routes.has(next.id)) routes.set(next.id, [...route, key]);
    }
  }
  throw new Error(`The stick cannot reach ${to} among ${targets.map(({ id }) => id).join(' ')}.`);
}
