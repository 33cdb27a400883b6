import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Machine } from '../../../emu/machine.ts';
import { checkScreen, decodePicture, describeCheck, encodePicture, pictureOf } from '../../../src/library/kit.ts';
import { writePng } from '../pictures/png-writer.ts';
import { folderWith } from './helpers.ts';

const dot = (at: number) => writePng({ width: 12, height: 7, pixel: (x, y) => [x === at && y === 3 ? 255 : 0, x, 9] });

function checker() {
  const path = folderWith();
  const files = { reference: path('a.png'), evidence: path('failed'), update: 'new' };
  return { path, check: (screen, options = {}) => checkScreen(screen, { ...files, ...options }) };
}

test('a machine, a frame, a picture and the bytes of any format are one screen', () => {
  const { check } = checker();
  const machine = new Machine({ model: 'st' });
  machine.run(() => ({ draw: (screen) => screen.plot(9, 5, 1) }));
  const frame = machine.frame();
  const screens = [
    encodePicture(frame, 'pi1'),
    machine,
    frame,
    pictureOf(frame),
    encodePicture(frame, 'png').slice().buffer,
  ];
  expect(screens.map((screen) => check(screen).outcome)).toEqual(['written', ...Array(4).fill('matched')]);
});

test('a picture of any size can be compared, cropped and partly ignored', () => {
  const { path, check } = checker();
  check(decodePicture(dot(1)));
  expect(check(dot(2)).difference).toMatchObject({ pixels: 2, box: { x: 1, y: 3 } });
  expect(readFileSync(path('failed.actual.png'))).toEqual(dot(2));
  const crop = { x: 2, y: 0, width: 9, height: 7 };
  expect(check(dot(2), { crop }).difference).toMatchObject({ pixels: 1, box: { x: 0, y: 3 } });
  expect(check(dot(2), { crop, ignore: [{ x: 0, y: 3, width: 1, height: 1 }] }).outcome).toBe('matched');
});

test("`as` is suggested and reads an emulator's screenshot, and what it cannot read never becomes a reference", () => {
  const { path, check } = checker();
  const shot = (name) => readFileSync(new URL(`../../data/emulators/${name}`, import.meta.url));
  expect(() => check(dot(1), { as: 'st' })).toThrow('12×7');
  expect(existsSync(path('a.png'))).toBe(false);
  check(shot('hatari-bare.png'));
  expect(describeCheck(check(shot('hatari-default.png')))).toContain('With --as st');
  expect(check(shot('hatari-default.png'), { as: 'st' }).outcome).toBe('matched');
});

test('a name used twice is reported', () => {
  const { check } = checker();
  check(dot(1), { test: 'one' });
  expect(() => check(dot(1), { test: 'two' })).toThrow('used twice: by "one" and by "two"');
  expect(check(dot(2), { test: 'one', update: 'all' }).outcome).toBe('different');
  expect(describeCheck(check(dot(2)))).toContain('used twice');
});

test.for([
  [Promise.resolve(dot(1)), 'Put "await" before it'],
  ['shot.png', 'readFileSync(path)'],
  [undefined, 'expects a machine'],
  [{ width: 2, height: 2, rgb: new Uint32Array(3) }, 'expects a machine'],
  [dot(1).subarray(0, 50), 'The screen: This PNG is cut short.'],
])('what is no screen is refused, and nothing is written (%#)', ([screen, message]) => {
  const { path, check } = checker();
  expect(() => check(screen)).toThrow(message);
  expect(existsSync(path('a.png'))).toBe(false);
});
