// A person's hands on a headless machine. Unlike the gestures, everything here takes time and is a little off.
import { moveTo, targetNamed } from '../../../emu/input/gestures.ts';
import { Random } from '../../../emu/random.ts';
import { centreOf, contains, distanceTo, type Point } from '../../../emu/video/geometry.ts';
import { type HeadlessOptions } from '../../../src/programs/headless.ts';
import { startHeadless } from '../../built-in.ts';
import type { Launch } from '../../../src/programs/launch.ts';
import type { PlayScene } from '../../../src/programs/play/play-scene.ts';
import { DIRECTION_KEYS, focusable, targetInDirection } from '../../../src/ui/focus.ts';

const NO_SOLVERS = {
  ask: (_task: unknown, _request: unknown, done: (answer: undefined) => void) => (done(undefined), () => {}),
};
export const DEVICES = ['mouse', 'finger', 'keys', 'pad'] as const;
export type Device = (typeof DEVICES)[number];
type Place = Point | string;

export class Hands {
  readonly machine;
  readonly stage;
  readonly random;

  constructor(
    public device: Device,
    launch: Launch,
    { seed = 1, reduced = false, host = {} as HeadlessOptions['host'] } = {},
  ) {
    const { machine, app } = startHeadless(launch, {
      host: { solvers: NO_SOLVERS, prefersReducedMotion: () => reduced, ...host },
    });
    this.machine = machine;
    this.stage = app.system.stage;
    this.random = new Random(seed);
    this.wait(2);
  }

  get game() {
    return this.stage.scenes[0] as PlayScene;
  }

  get log() {
    return [...this.game.table.log];
  }

  get scene() {
    return this.stage.scene.id;
  }

  get points() {
    return this.device === 'mouse' || this.device === 'finger';
  }

  between = (least: number, most: number) => least + this.random.below(most - least + 1);

  wait(seconds: number) {
    this.machine.advance(Math.round(seconds * this.machine.model.ticksPerSecond));
  }

  target = (id: string) => this.stage.targetsNow().find((target) => target.id === id) ?? targetNamed(this.machine, id);

  /** Anywhere on a target but its very edge. */
  somewhereOn(id: string) {
    const { x, y, width, height } = this.target(id);
    const edge = Math.min(2, (height - 1) >> 1);
    return { x: x + this.between(2, width - 3), y: y + this.between(edge, height - 1 - edge) };
  }

  /** Just beside a target, on no other and nearest to it. Where there is no such place, on it. */
  justOff(id: string) {
    const wanted = this.target(id);
    const others = this.stage.targetsNow().filter((target) => target.id !== id);
    for (let tries = 0; tries < 8; tries++) {
      const at = {
        x: wanted.x + this.between(-5, wanted.width + 4),
        y: wanted.y + this.between(-5, wanted.height + 4),
      };
      const gap = distanceTo(wanted, at);
      const isClear = others.every((other) => distanceTo(other, at) > gap + 2);
      if (!contains(wanted, at) && at.x >= 0 && at.y >= 0 && isClear) return at;
    }
    return this.somewhereOn(id);
  }

  moveTo(place: Place) {
    moveTo(this.machine, typeof place === 'string' ? centreOf(this.target(place)) : place, this.device === 'finger');
  }

  button(type: 'down' | 'up') {
    this.machine.input({ type, button: 'left' });
  }

  key(key: string, code?: string) {
    this.machine.input({ type: 'keydown', key, code });
    this.machine.input({ type: 'keyup', key, code });
  }

  /** Puts the pointer or the focus on a place. */
  aim(place: Place): void {
    if (this.points) return this.moveTo(place);
    const arrows = Object.keys(DIRECTION_KEYS).filter((key) => key.startsWith(this.device === 'pad' ? 'Pad' : 'Arrow'));
    if (this.stage.device !== this.device) this.key(arrows[0]);
    const targets = focusable(this.stage.targetsNow());
    const routes = new Map([[this.stage.focus.among(targets)!, [] as string[]]]);
    for (const [from, route] of routes) {
      if (from.id === place) {
        // One step at a time, since what the focus can reach may depend on where it is.
        if (route.length > 0) this.key(route[0]);
        return route.length > 0 ? this.aim(place) : undefined;
      }
      for (const arrow of arrows) {
        const next = targetInDirection(from, DIRECTION_KEYS[arrow]!, targets);
        if (next && !routes.has(next)) routes.set(next, [...route, arrow]);
      }
    }
    throw new Error(`The arrows do not reach ${JSON.stringify(place)}.`);
  }

  /** One click, tap or press of the choosing key, where the aim is. */
  press() {
    if (!this.points) return this.key(this.device === 'pad' ? 'PadA' : 'Enter');
    this.button('down');
    this.wait(0.04);
    this.button('up');
  }

  /** Several, with this many seconds after each. */
  hammer(times: number, seconds: number) {
    for (let count = 0; count < times; count++) {
      this.press();
      this.wait(seconds);
    }
  }

  choose(...places: Place[]) {
    for (const place of places) {
      this.aim(place);
      this.hammer(1, 0.8);
    }
  }

  /** The second press comes soon after the first, and a hand that points has shaken by a pixel. */
  chooseTwice(place: Place) {
    this.aim(place);
    this.hammer(1, this.between(8, 25) / 100);
    const { x, y } = this.machine.mouse;
    if (this.points) this.moveTo({ x: x + this.between(-1, 1), y: y + this.between(-1, 1) });
    this.hammer(1, 0.8);
  }

  /** Drags through the corners of a path, `step` pixels at a time. */
  drag([start, ...corners]: Point[], step: number) {
    this.moveTo(start);
    this.button('down');
    corners.forEach((to, leg) => {
      const from = corners[leg - 1] ?? start;
      const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / step);
      for (let done = 1; done <= steps; done++) {
        this.moveTo({ x: from.x + ((to.x - from.x) * done) / steps, y: from.y + ((to.y - from.y) * done) / steps });
        this.machine.advance(1);
      }
    });
    this.button('up');
    this.wait(0.8);
  }
}
