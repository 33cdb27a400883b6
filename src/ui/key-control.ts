import { isPadKey } from '../../emu/input/events.ts';
import type { Point } from '../../emu/video/geometry.ts';
import { BACK_KEYS, CHOOSE_KEYS, SECOND_KEYS, type Controlled } from './controls.ts';
import { DIRECTION_KEYS, focusable, targetInDirection } from './focus.ts';
import type { Target } from './scene.ts';
import { covers } from './shape.ts';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'Dead'];
/** Holding any other key must not run through one box after another. */
const REPEATING_KEYS = ['Backspace', 'Tab', 'Shift+Tab', 'Ctrl+z', 'Ctrl+y', 'Ctrl+Shift+z'];

function moveFocus(
  stage: Controlled,
  wasShown: boolean,
  next: (from: Target, all: Target[]) => Target | undefined,
): void {
  const all = focusable(stage.targetsNow());
  const current = stage.focus.among(all);
  // The first key only shows where the focus is.
  if (current) stage.focus.settleOn((wasShown ? next(current, all) : undefined) ?? current);
}

const inDirection = (direction: Point) => (from: Target, all: Target[]) => targetInDirection(from, direction, all);
const inOrder = (step: number) => (from: Target, all: Target[]) => all.at((all.indexOf(from) + step) % all.length);

function pressFocused(stage: Controlled): void {
  const focused = (): Target | undefined => stage.focus.among(stage.targetsNow());
  const target = focused();
  if (!target) return;
  stage.focus.settleOn(target);
  stage.perform(() => target.press(), focused);
}

/** It acts under the pointer for someone who is using that, and else at the focus. Returns false if there is none. */
function pressSecond(stage: Controlled, isPointing: boolean): boolean {
  const { mouse } = stage.machine;
  const aimedAt = (): Target | undefined =>
    isPointing ? stage.targetsNow().findLast((target) => covers(target, mouse)) : stage.focus.among(stage.targetsNow());
  const target = aimedAt();
  if (!target?.second) return false;
  const { second } = target;
  stage.focus.settleOn(target);
  stage.perform(() => second.press(), aimedAt);
  return true;
}

/** Returns false if the key stands for nothing here. */
function pressHotKey(stage: Controlled, key: string): boolean {
  const wanted = key.length === 1 ? key.toLowerCase() : key;
  const target = stage.targetsNow().find(({ keys }) => keys?.includes(wanted));
  const command = [...(stage.scene.shortcuts?.() ?? []), ...stage.shortcuts].find(({ keys }) => keys?.includes(wanted));
  const action = target ? () => target.press() : command?.run;
  // Undo goes on from a box to the table. Any other key would mean something else on the next screen.
  if (action) stage.perform(action, REPEATING_KEYS.includes(key) ? undefined : () => undefined);
  return action !== undefined;
}

/** Turns a key or a gamepad button into a move of the focus or a press. `byPlace` is tried if it is no shortcut. */
export function handleKey(stage: Controlled, key: string, repeat: boolean, byPlace?: string): void {
  const direction = DIRECTION_KEYS[key];
  if (MODIFIERS.includes(key) || (repeat && !direction && !REPEATING_KEYS.includes(key))) return;
  const focusWasShown = stage.device === 'keys' || stage.device === 'pad';
  const isPointing = stage.device === 'mouse' && stage.machine.mouse.visible;
  const steers = direction !== undefined || key.endsWith('Tab') || CHOOSE_KEYS.includes(key);
  // A mouse player's shortcut should not put a focus ring on the table.
  if (isPadKey(key)) stage.device = 'pad';
  else if (steers || stage.device === 'pad') stage.device = 'keys';

  if ((!repeat && stage.isStray(key)) || !stage.beginPress() || stage.scene.key?.(key)) return;
  const isSecond = SECOND_KEYS.includes(key) || SECOND_KEYS.includes(byPlace ?? '');
  if (isSecond && pressSecond(stage, isPointing)) return;
  if (direction) moveFocus(stage, focusWasShown, inDirection(direction));
  else if (key.endsWith('Tab')) moveFocus(stage, focusWasShown, inOrder(key === 'Tab' ? 1 : -1));
  else if (CHOOSE_KEYS.includes(key)) pressFocused(stage);
  else if (BACK_KEYS.includes(key)) stage.perform(() => stage.scene.back?.(true));
  else if (!pressHotKey(stage, key) && byPlace && !stage.scene.field) pressHotKey(stage, byPlace);
}
