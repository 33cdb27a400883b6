import { PAD_KEYS } from '../input/events.ts';

/** A closed switch of a pad. `code` tells apart those that share a key, such as a stick's left and a hat's. */
export interface PadSwitch {
  readonly key: string;
  readonly code?: string;
}

/** A stick must go further to count than to keep counting, so that it does not chatter at the threshold. */
const STICK = { press: 0.6, release: 0.4, centre: 0.15 };
const WAYS = [
  ['Left', 'Right'],
  ['Up', 'Down'],
];
/** Linux reports a hat as a pair of these axes, after the pad's true ones. */
const PAIRED_AXES = [4, 5, 6, 7];
/** Windows and macOS report a hat on this axis, in eight steps from -1 to 1, and as more than 1 at rest. */
const HAT_AXIS = 9;
const HAT_STEPS = ['Up', 'Up Right', 'Right', 'Down Right', 'Down', 'Down Left', 'Left', 'Up Left'];

interface Axis {
  /** The end at which it has been lying since it was first seen, as a trigger does, or 0. */
  rest: number;
  /** The end that it is pushed to, or 0. */
  pushed: number;
  isAnalogue?: boolean;
  isHat?: boolean;
}

function hatSwitches(value: number): PadSwitch[] {
  const step = (value + 1) * 3.5;
  const ways = Math.abs(step - Math.round(step)) < 0.2 ? HAT_STEPS[Math.round(step)]?.split(' ') : undefined;
  return (ways ?? []).map((way) => ({ key: `Pad${way}`, code: `PadHat${way}` }));
}

/** Reads one pad. Where the browser does not know the layout, it learns what each axis is from how it behaves. */
export class PadReader {
  private readonly axes: Axis[] = [];

  read({ buttons, axes, mapping }: Gamepad): PadSwitch[] {
    const isRaw = mapping !== 'standard';
    const buttonSwitch = (index: number): PadSwitch => {
      const code = `PadButton${index}`;
      const key = PAD_KEYS.at(index) ?? code;
      // On an unknown layout this may be any button, so a cabinet must be able to tell it from a true Select.
      return isRaw && key === 'PadSelect' ? { key, code } : { key };
    };
    return [
      ...buttons.flatMap(({ pressed }, index) => (pressed ? [buttonSwitch(index)] : [])),
      ...axes.flatMap((value, index) => this.readAxis(index, value, isRaw)),
    ];
  }

  private readAxis(index: number, value: number, isRaw: boolean): PadSwitch[] {
    const size = Math.abs(value);
    const sign = Math.sign(value);
    const axis = (this.axes[index] ??= { rest: isRaw && index > 1 && size > STICK.press ? sign : 0, pushed: 0 });
    axis.isHat ||= isRaw && (value > 1.1 || (index === HAT_AXIS && !axis.rest));
    if (axis.isHat) return hatSwitches(value);

    axis.isAnalogue ||= size > STICK.centre && size < STICK.press;
    if (size <= STICK.centre && !axis.isAnalogue) axis.rest = 0;
    axis.pushed = size > (axis.pushed === sign ? STICK.release : STICK.press) && sign !== axis.rest ? sign : 0;
    if (!axis.pushed) return [];
    const key = `Pad${WAYS[index % 2][Number(sign > 0)]}`;
    const code = `PadAxis${index}${sign > 0 ? 'Plus' : 'Minus'}`;
    if (index < 2) return [{ key }];
    const steers = isRaw && PAIRED_AXES.includes(index) && !axis.isAnalogue && !axis.rest;
    return [steers ? { key, code } : { key: code }];
  }
}
