import type { InputEvent } from './events.ts';

/** Remembers which keys are held. Presses also reach a program as events, so none is too short to be seen. */
export class Keyboard {
  /** By physical key, since Shift can change what a held key is called before it comes up. */
  private readonly held = new Map<string, string>();

  isDown(key: string): boolean {
    return [...this.held.values()].includes(key);
  }

  /** Called by the machine. */
  receive(event: InputEvent): void {
    if (event.type === 'keydown') this.held.set(event.code ?? event.key, event.key);
    if (event.type === 'keyup') this.held.delete(event.code ?? event.key);
  }
}
