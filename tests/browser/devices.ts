// Four ways to choose a target, each with the browser's own input events or, for the gamepad, its polled state.
import type { Page } from '@playwright/test';
import { PAD_KEYS } from '../../emu/input/events.ts';
import { press } from '../../emu/input/gestures.ts';
import type { Point } from '../../emu/video/geometry.ts';
import { DIRECTION_KEYS, focusable, targetInDirection } from '../../src/ui/focus.ts';
import type { Stage } from '../../src/ui/stage.ts';
import type { Player } from './app.ts';
import { twinAt } from './lines.ts';

export const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const LANDSCAPE = { ...PHONE, viewport: { width: 844, height: 390 } };
export const PORTRAIT = { ...PHONE, viewport: { width: 390, height: 844 } };

export interface Device {
  choose(...ids: string[]): Promise<void>;
}

/** Opens the page at an address, with the device in hand. */
export type TakeUp = (player: Player, search: string) => Promise<Device>;

export const byMouse: TakeUp = async (player, search) => {
  await player.open(search);
  return { choose: (...ids) => player.click(...ids) };
};

export const byTouch: TakeUp = async (player, search) => {
  await player.open(search);
  return {
    async choose(...ids) {
      for (const id of ids) {
        const { x, y } = await player.pointOf(id);
        await player.page.touchscreen.tap(x, y);
      }
    },
  };
};

/** Fingers that can rest and slide. Each call names all the fingers that are down. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch =
    (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel') =>
    (...points: Point[]) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  return { down: touch('touchStart'), slide: touch('touchMove'), up: touch('touchEnd'), cancel: touch('touchCancel') };
}

/** The first key of a shortest way from the focus to a target. */
function arrowTowards(stage: Stage, id: string, arrows: string[]) {
  const targets = focusable(stage.targetsNow());
  const firstKeys = new Map([[stage.focus.among(targets)!, '']]);
  for (const [from, first] of firstKeys) {
    if (from.id === id) return first;
    for (const arrow of arrows) {
      const next = targetInDirection(from, DIRECTION_KEYS[arrow]!, targets);
      if (next && !firstKeys.has(next)) firstKeys.set(next, first || arrow);
    }
  }
  throw new Error(`The arrows do not reach ${id}.`);
}

/** A person sees where the focus is. This finds the way on a headless twin that is given the same keys. */
function steering(
  player: Player,
  search: string,
  prefix: string,
  chooseKey: string,
  send: (keys: string[]) => Promise<void>,
): Device {
  const { machine, app } = twinAt(search, { reducedMotion: true });
  const arrows = Object.keys(DIRECTION_KEYS).filter((key) => key.startsWith(prefix));
  const keysFor = (id: string) => {
    if (id === 'continue') return [chooseKey];
    const keys = [];
    do {
      while (machine.isAnimating) machine.advance(1);
      machine.advance(machine.model.ticksPerSecond);
      keys.push(arrowTowards(app.system.stage, id, arrows) || chooseKey);
      press(machine, keys.at(-1)!);
    } while (keys.at(-1) !== chooseKey);
    return keys;
  };
  return {
    async choose(...ids) {
      const batch: string[] = [];
      for (const id of ids) {
        const keys = keysFor(id);
        // With no arrow before it, the key would be taken for one press too many.
        if (id !== 'continue' && keys.length === 1) {
          if (batch.length > 0) await send(batch.splice(0));
          await player.idle();
        }
        batch.push(...keys);
      }
      await send(batch);
    },
  };
}

/** Arrows and Enter, and no other key. */
export const byKeys: TakeUp = async (player, search) => {
  await player.open(search);
  return steering(player, search, 'Arrow', 'Enter', (keys) => player.press(...keys));
};

type PadState = { button?: number; axes?: number[] };

/** Plugs in a mock of the Gamepad API. Each state that it is given lasts for one poll, and the last stays. */
export async function plugInGamepad(page: Page) {
  const play = await page.evaluateHandle(() => {
    let states: PadState[] = [{}];
    let done = () => {};
    navigator.getGamepads = () => {
      const { button, axes = [0, 0, 0, 0] } = states[0];
      if (states.length > 1) states.shift();
      else done();
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
      return [null, { mapping: 'standard', connected: true, buttons, axes } as unknown as Gamepad];
    };
    dispatchEvent(new Event('gamepadconnected'));
    return (next: PadState[]) => new Promise<void>((resolve) => ([states, done] = [next, resolve]));
  });
  const hold = (...states: PadState[]) => play.evaluate((run, next) => run(next), states);
  const buttonOf = (key: string) => ({ button: PAD_KEYS.findIndex((padKey) => padKey === key) });
  return { hold, press: (...keys: string[]) => hold(...keys.flatMap((key) => [buttonOf(key), {}])) };
}

export const byGamepad: TakeUp = async (player, search) => {
  await player.open(search);
  const pad = await plugInGamepad(player.page);
  return steering(player, search, 'Pad', 'PadA', (keys) => pad.press(...keys));
};
