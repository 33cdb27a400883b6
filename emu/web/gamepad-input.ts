import { PAD_KEYS, type InputEvent, type PadKey } from '../input/events.ts';

const POLL_MILLISECONDS = 8;
const FIRST_REPEAT_MILLISECONDS = 400;
const REPEAT_MILLISECONDS = 110;
/** A stick must go further to count than to keep counting, so that it does not chatter at the threshold. */
const STICK = { press: 0.6, release: 0.4 };

const STICK_KEYS: readonly (readonly [key: PadKey, axis: number, sign: number])[] = [
  ['PadLeft', 0, -1],
  ['PadRight', 0, 1],
  ['PadUp', 1, -1],
  ['PadDown', 1, 1],
];

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page's permissions or an old browser may forbid gamepads.
    return [];
  }
}

/** Feeds every gamepad to the virtual keyboard. Browsers give no events for buttons, so it polls while one is plugged in. */
export function listenToGamepads(send: (event: InputEvent) => void, signal: AbortSignal): void {
  /** When each held key repeats. */
  const held = new Map<PadKey, number>();
  let timer: ReturnType<typeof setInterval> | undefined;

  const keysOf = (pad: Gamepad): PadKey[] => [
    ...PAD_KEYS.filter((_, index) => pad.buttons.at(index)?.pressed),
    ...STICK_KEYS.filter(
      ([key, axis, sign]) => pad.axes[axis] * sign > (held.has(key) ? STICK.release : STICK.press),
    ).map(([key]) => key),
  ];

  const poll = (): void => {
    const pads = connectedPads();
    const down = new Set(pads.flatMap(keysOf));
    const now = performance.now();
    for (const key of held.keys()) {
      if (down.has(key)) continue;
      held.delete(key);
      send({ type: 'keyup', key });
    }
    for (const key of down) {
      const repeat = held.has(key);
      if (now < (held.get(key) ?? 0)) continue;
      const repeats = STICK_KEYS.some(([direction]) => direction === key);
      held.set(key, repeats ? now + (repeat ? REPEAT_MILLISECONDS : FIRST_REPEAT_MILLISECONDS) : Infinity);
      send(repeat ? { type: 'keydown', key, repeat } : { type: 'keydown', key });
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
