/** Whole clicks and key presses, for tests, scripts and anything else that stands in for a person. */
import type { Machine } from '../machine.ts';
import type { Target } from '../program.ts';
import { centreOf, type Point } from '../video/geometry.ts';
import type { Button } from './events.ts';

export function targetNamed(machine: Machine, id: string): Target {
  const targets = machine.targets();
  const target = targets.find((candidate) => candidate.id === id);
  if (target) return target;
  const known = [...targets, ...machine.sideButtons()].map((candidate) => candidate.id).join(' ');
  throw new RangeError(
    `There is no target "${id}" on the screen. ${known ? `The targets are: ${known}` : 'It has none.'}`,
  );
}

/** `place` is a point, or the id of a target. */
export function moveTo(machine: Machine, place: Point | string, touch = false): void {
  const { x, y } = typeof place === 'string' ? centreOf(targetNamed(machine, place)) : place;
  machine.input(touch ? { type: 'move', x, y, touch } : { type: 'move', x, y });
}

function pressButton(machine: Machine, button: Button): void {
  machine.input({ type: 'down', button });
  machine.input({ type: 'up', button });
}

/** Presses the side button of that id, if there is one. It stands for any target of the same id. */
function pressedAtSide(machine: Machine, place?: Point | string): boolean {
  const button = machine.sideButtons().find(({ id }) => id === place);
  if (button) machine.pressSideButton(button.id);
  return button !== undefined;
}

/** Without a place, it clicks where the pointer is. */
export function click(machine: Machine, place?: Point | string, button: Button = 'left'): void {
  if (button === 'left' && pressedAtSide(machine, place)) return;
  if (place !== undefined) moveTo(machine, place);
  pressButton(machine, button);
}

export function tap(machine: Machine, place: Point | string): void {
  if (pressedAtSide(machine, place)) return;
  moveTo(machine, place, true);
  pressButton(machine, 'left');
}

export function drag(machine: Machine, from: Point | string, to: Point | string): void {
  moveTo(machine, from);
  machine.input({ type: 'down', button: 'left' });
  moveTo(machine, to);
  machine.input({ type: 'up', button: 'left' });
}

export function press(machine: Machine, ...keys: string[]): void {
  for (const key of keys) {
    machine.input({ type: 'keydown', key });
    machine.input({ type: 'keyup', key });
  }
}

export function typeText(machine: Machine, text: string): void {
  press(machine, ...Array.from(text, (character) => (character === ' ' ? 'Space' : character)));
}
