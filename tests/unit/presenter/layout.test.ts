import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MODELS } from '../../../emu/machines/model.ts';
import { DISPLAYS, type DisplaySettings } from '../../../emu/video/display.ts';
import { HEIGHT, rect, WIDTH } from '../../../emu/video/geometry.ts';
import { deviceToPicture, fitPicture, pictureToDevice } from '../../../emu/web/presenter/layout.ts';

const FULL_HD = rect(0, 0, 1920, 1080);
const fit = (area = FULL_HD, settings: Partial<DisplaySettings> = {}, model = MODELS.pc) =>
  fitPicture(area, { display: 'sharp', rotation: 0, overscan: 0, ...settings }, model);

const anyCase = fc.record({
  area: fc.record({
    x: fc.nat(50),
    y: fc.nat(50),
    width: fc.integer({ min: 50, max: 4000 }),
    height: fc.integer({ min: 50, max: 4000 }),
  }),
  settings: fc.record({
    display: fc.constantFrom(...DISPLAYS),
    rotation: fc.constantFrom(0, 90, 180, 270),
    overscan: fc.nat(15),
  }),
  model: fc.constantFrom(...Object.values(MODELS)),
});

test('a 1080p window', () => {
  expect(fit()).toMatchObject({ style: 'whole', screen: rect(160, 40, 1600, 1000) });
  expect(fit(FULL_HD, { overscan: 5 }).screen).toEqual(rect(320, 140, 1280, 800));
  expect(fit(FULL_HD, { rotation: 90 }).screen).toEqual(rect(660, 60, 600, 960));
  expect(fit(FULL_HD, { display: 'tv' })).toMatchObject({ style: 'blended', screen: rect(293, 40, 1333, 1000) });
});

test('sharp is fractional only below 2×', () => {
  expect(fit(rect(0, 0, 640, 400))).toMatchObject({ style: 'whole', picture: { width: 640 } });
  expect(fit(rect(0, 0, 959, 600))).toMatchObject({ style: 'whole', picture: { width: 640 } });
  expect(fit(rect(0, 0, 639, 400))).toMatchObject({ style: 'blended', picture: { width: 639 } });
  expect(fit(rect(0, 0, 160, 400))).toMatchObject({ style: 'blended', picture: { width: 160, height: 100 } });
});

test.each(DISPLAYS)('an area with no size still gives %s a canvas', (display) => {
  expect(fit(rect(0, 0, 0, 0), { display }).painted).toEqual({ width: 1, height: 1 });
});

test('the picture keeps out of the overscan, on whole device pixels', () => {
  const property = fc.property(anyCase, ({ area, settings, model }) => {
    const { screen } = fitPicture(area, settings, model);
    expect(Object.values(screen).every(Number.isInteger)).toBe(true);
    for (const [axis, length] of [
      ['x', 'width'],
      ['y', 'height'],
    ] as const) {
      const margin = Math.min(screen[axis] - area[axis], area[axis] + area[length] - screen[axis] - screen[length]);
      expect(margin).toBeGreaterThanOrEqual((area[length] * settings.overscan) / 100);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('crt and tv put the picture in the same place', () => {
  const property = fc.property(anyCase, ({ area, settings, model }) => {
    const screenIn = (display: 'tv' | 'crt') => fitPicture(area, { ...settings, display }, model).screen;
    expect(screenIn('crt')).toEqual(screenIn('tv'));
  });
  fc.assert(property, { seed: 2 });
});

test('the two mappings undo each other', () => {
  const property = fc.property(anyCase, fc.nat(WIDTH), fc.nat(HEIGHT), ({ area, settings, model }, x, y) => {
    const layout = fitPicture(area, settings, model);
    const back = deviceToPicture(layout, pictureToDevice(layout, { x, y }));
    expect(Math.hypot(back.x - x, back.y - y)).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test('rotation is clockwise', () => {
  const topLeft = (rotation: 90 | 180 | 270) => pictureToDevice(fit(FULL_HD, { rotation }), { x: 0, y: 0 });
  expect([topLeft(90), topLeft(180), topLeft(270)]).toEqual([
    { x: 1260, y: 60 },
    { x: 1760, y: 1040 },
    { x: 660, y: 1020 },
  ]);
});

test('the curvature moves no point by more than 1.6 pixels, so a click worked out flat hits its target', () => {
  const layout = fit(FULL_HD, { display: 'crt' });
  const { screen } = layout;
  let farthest = 0;
  for (let y = 0; y <= HEIGHT; y++) {
    for (let x = 0; x <= WIDTH; x++) {
      const click = { x: screen.x + (x * screen.width) / WIDTH, y: screen.y + (y * screen.height) / HEIGHT };
      const hit = deviceToPicture(layout, click);
      farthest = Math.max(farthest, Math.abs(hit.x - x), Math.abs(hit.y - y));
    }
  }
  expect(farthest).toBeCloseTo(1.6);
});
