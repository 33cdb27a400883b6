import { clamp, HEIGHT, SCREEN, WIDTH, type Point, type Size } from '../video/geometry.ts';
import type { InputEvent } from './events.ts';
import type { PointerShape } from './pointer.ts';

/** The two-button mouse and its driver. */
export class Mouse implements Point {
  x = WIDTH / 2;
  y = HEIGHT / 2;
  left = false;
  right = false;
  /** True while the last position came from a finger. */
  touch = false;
  /** The system's arrow or busy pointer, or a program's own. */
  shape: 'arrow' | 'busy' | PointerShape = 'arrow';
  /** False until a real mouse moves over the picture, so that a fresh frame is the same on every host. */
  private present = false;
  private hides = 0;

  constructor(private readonly bounds: () => Size = () => SCREEN) {}

  get visible(): boolean {
    return this.present && this.hides === 0;
  }

  /** Hides nest: each needs its own `show`. */
  hide(): void {
    this.hides++;
  }

  /** A surplus show is ignored. */
  show(): void {
    this.hides = Math.max(0, this.hides - 1);
  }

  /** Updates the state, and returns the event as the program gets it. Called by the machine. */
  receive(event: InputEvent): InputEvent {
    if (event.type === 'move') {
      const { width, height } = this.bounds();
      this.x = clamp(Math.floor(event.x), 0, width - 1);
      this.y = clamp(Math.floor(event.y), 0, height - 1);
      this.touch = event.touch ?? false;
      this.present = !this.touch;
      return { ...event, x: this.x, y: this.y };
    }
    if (event.type === 'leave') this.present = this.left = this.right = false;
    if (event.type === 'down' || event.type === 'up') this[event.button] = event.type === 'down';
    return event;
  }
}
