import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { click, moveTo, tap } from '../../../emu/input/gestures.ts';
import { Machine } from '../../../emu/machine.ts';
import type { ModelId } from '../../../emu/machines/model.ts';
import { pcPalette } from '../../../emu/video/palette.ts';

describe('the pointer', () => {
  function pointing(model: ModelId, ground: number) {
    const machine = new Machine({ model });
    machine.run(() => ({ draw: (screen) => screen.clear(ground) }));
    machine.mouse.shape = { hotSpot: { x: 1, y: 0 }, drawing: '#ox.' };
    moveTo(machine, { x: 11, y: 0 });
    const seen = () => {
      machine.invalidate();
      return Array.from(machine.frame().pixels.subarray(10, 14));
    };
    return { machine, seen };
  }

  test("GEM's is a white mask under black data", () => {
    expect(pointing('st', 2).seen()).toEqual([15, 0, 15, 2]);
  });

  test("a DOS driver's clears, sets, inverts and keeps", () => {
    expect(pointing('pc', 2).seen()).toEqual([0, 15, 13, 2]);
    expect(pointing('cga', 2).seen()).toEqual([0, 3, 1, 2]);
  });

  test('hides nest, and a surplus show is ignored', () => {
    const { machine, seen } = pointing('pc', 2);
    const steps = ['show', 'hide', 'hide', 'show', 'show'] as const;
    expect(steps.map((step) => (machine.mouse[step](), seen()[0] === 0))).toEqual([true, false, false, false, true]);
  });

  test('is clipped at the edge, and absent for a finger', () => {
    const { machine } = pointing('pc', 2);
    const changed = () => machine.frame().pixels.filter((pixel) => pixel !== 2).length;
    moveTo(machine, { x: 999, y: 0 });
    expect([machine.mouse.x, changed()]).toEqual([319, 2]);
    tap(machine, { x: 50, y: 50 });
    expect(changed()).toBe(0);
  });
});

test('a click between two ticks reaches the program', () => {
  const machine = new Machine();
  const events: string[] = [];
  machine.run(() => ({ draw() {}, input: ({ type }) => events.push(type) }));
  click(machine, { x: 1, y: 1 });
  expect([events, machine.ticks]).toEqual([['move', 'down', 'up'], 0]);
});

test.each([
  ['st', 50],
  ['pc', 60],
  ['cga', 60],
] as const)('on %s a second is %i ticks, however they are grouped', (model, rate) => {
  const rangAt = [1, 7, 500].map((step) => {
    const machine = new Machine({ model });
    let ticks = 0;
    machine.after(0.5, () => (ticks = -1))();
    machine.after(1, () => (ticks += machine.ticks));
    while (machine.ticks < 100) machine.advance(step);
    return ticks;
  });
  expect(rangAt).toEqual([rate, rate, rate]);
});

test('a machine refuses the palette of another', () => {
  expect(() => new Machine({ model: 'cga' }).setPalette(pcPalette())).toThrow('cannot load a palette made for pc');
});

test('settling a program that never stops is an error, not a hang', () => {
  const machine = new Machine();
  machine.run(() => ({ draw() {}, isAnimating: () => true }));
  expect(() => machine.settle()).toThrow('still moving');
});

test('a change to the disk that throws changes nothing', () => {
  const disk = new Disk(new Map([['A.TXT', 'kept']]));
  const fail = () =>
    disk.change((files) => {
      files.clear();
      throw new Error('half done');
    });
  expect(fail).toThrow('half done');
  expect(disk.read('A.TXT')).toBe('kept');
});
