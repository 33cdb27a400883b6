import type { InputEvent } from '../input/events.ts';
import { PadReader, type PadSwitch } from './pad-reader.ts';

const POLL_MILLISECONDS = 8;
const FIRST_REPEAT_MILLISECONDS = 400;
const REPEAT_MILLISECONDS = 110;
const REPEATING = /^Pad(?:Up|Down|Left|Right|Axis)/;

interface Held extends PadSwitch {
  repeatsAt: number;
  /** Some pads report one push both as a stick and as a hat. Only the first is sent. */
  readonly isEcho: boolean;
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page's permissions or an old browser may forbid gamepads.
    return [];
  }
}

/** Feeds every gamepad to the virtual keyboard. Browsers give no events for buttons, so it polls while one is plugged in. */
export function listenToGamepads(send: (event: InputEvent) => void, signal: AbortSignal, isHeard: () => boolean): void {
  const held = new Map<string, Held>();
  let readers = new Map<string, PadReader>();
  let timer: ReturnType<typeof setInterval> | undefined;

  const switchesOf = (pads: readonly Gamepad[]): Map<string, PadSwitch> => {
    const names = pads.map(({ index, id }) => `${index} ${id}`);
    readers = new Map(names.map((name) => [name, readers.get(name) ?? new PadReader()]));
    const closed = pads.flatMap((pad, place) => readers.get(names[place])?.read(pad) ?? []);
    return new Map(closed.map((one) => [one.code ?? one.key, one]));
  };
  const report = (type: 'keydown' | 'keyup', { key, code, isEcho }: Held, repeat = false): void => {
    if (!isEcho) send({ type, key, ...(code && { code }), ...(repeat && { repeat }) });
  };

  const poll = (): void => {
    const pads = connectedPads();
    const down = switchesOf(pads);
    if (!isHeard()) down.clear();
    const now = performance.now();
    for (const [id, one] of held) {
      if (!down.has(id)) {
        held.delete(id);
        report('keyup', one);
      } else if (now >= one.repeatsAt) {
        one.repeatsAt = now + REPEAT_MILLISECONDS;
        report('keydown', one, true);
      }
    }
    const pressed = new Set<string>();
    for (const [id, one] of down) {
      if (held.has(id)) continue;
      const repeatsAt = REPEATING.test(one.key) ? now + FIRST_REPEAT_MILLISECONDS : Infinity;
      const press = { ...one, repeatsAt, isEcho: pressed.has(one.key) };
      pressed.add(one.key);
      held.set(id, press);
      report('keydown', press);
    }
    if (pads.length === 0) stop();
  };

  const stop = (): void => {
    clearInterval(timer);
    timer = undefined;
  };
  const start = (): void => {
    timer ??= setInterval(poll, POLL_MILLISECONDS);
  };
  window.addEventListener('gamepadconnected', start, { signal });
  signal.addEventListener('abort', stop);
  if (connectedPads().length > 0) start();
}
