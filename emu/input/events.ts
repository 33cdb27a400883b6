export type Button = 'left' | 'right';

/** Everything that a host can do to a machine's mouse and keyboard. With the ticks between them, these replay a run. */
export type InputEvent =
  /** In framebuffer pixels. `touch` marks a finger, which has no pointer and cannot hover. */
  | { readonly type: 'move'; readonly x: number; readonly y: number; readonly touch?: boolean }
  | { readonly type: 'down' | 'up'; readonly button: Button }
  /** The pointer left the picture, or the browser took a touch away. Held buttons are let go without a click. */
  | { readonly type: 'leave' }
  /**
   * `key` is a character, a name such as `Enter`, `Space`, `ArrowUp` or `F1`, a chord such as `Ctrl+z`, or one of
   * `PAD_KEYS`. `code` is the physical key, where the host knows it. `repeat` marks a key that is being held.
   * `automated` marks one that came too soon after its own release to be a hand's.
   */
  | {
      readonly type: 'keydown';
      readonly key: string;
      readonly code?: string;
      readonly repeat?: boolean;
      readonly automated?: boolean;
    }
  | { readonly type: 'keyup'; readonly key: string; readonly code?: string }
  /** The Tab key or a screen reader reached a target. */
  | { readonly type: 'focus'; readonly id: string };

/** A gamepad's buttons arrive as these keys, in the order of the browser's standard mapping. */
export const PAD_KEYS = [
  'PadA',
  'PadB',
  'PadX',
  'PadY',
  'PadL',
  'PadR',
  'PadL2',
  'PadR2',
  'PadSelect',
  'PadStart',
  'PadL3',
  'PadR3',
  'PadUp',
  'PadDown',
  'PadLeft',
  'PadRight',
] as const;

export type PadKey = (typeof PAD_KEYS)[number];

export const isPadKey = (key: string): key is PadKey => PAD_KEYS.some((padKey) => padKey === key);
