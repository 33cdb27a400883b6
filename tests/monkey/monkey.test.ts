import { expect, test } from 'vitest';
import { runMonkeys } from './troop.ts';

test('a short run of the monkey finds no fault, on every machine and upright too', () => {
  const { screens, upright } = runMonkeys(10_000);
  for (const machine of ['st', 'pc', 'cga']) {
    expect([...screens]).toEqual(
      expect.arrayContaining(['desktop', 'game', 'game-menu', 'result'].map((id) => `${machine} ${id}`)),
    );
  }
  expect([...upright]).toEqual(expect.arrayContaining(['desktop', 'game', 'game-menu', 'options', 'result']));
}, 600_000);
