import type { InputEvent } from './events.ts';

/** Remembers which keys are held. Presses also reach a program as events, so none is too short to be seen. */
export class Keyboard {
  /** By physical key, since Shift can change what a held key is called before it comes up. */
  private readonly keys = new Map<string, string>();

  /** Each physical key that is down, with its name. */
  get held(): [code: string, key: string][] {
    return [...this.keys];
  }

  isDown(key: string): boolean {
    return [...this.keys.values()].includes(key);
  }

  /** Called by the machine. */
  receive(event: InputEvent): void {
    if (event.type === 'keydown') this.keys.set(event.code ?? event.key, event.key);
    if (event.type === 'keyup') this.keys.delete(event.code ?? event.key);
  }
}
