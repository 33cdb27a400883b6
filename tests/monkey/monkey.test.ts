import { expect, test } from 'vitest';
import { runMonkeys } from './troop.ts';

test('a short run of the monkey finds no fault, on every machine', () => {
  const { screens } = runMonkeys(10_000);
  for (const machine of ['st', 'pc', 'cga']) {
    expect([...screens]).toEqual(
      expect.arrayContaining(['desktop', 'game', 'game-menu', 'result'].map((id) => `${machine} ${id}`)),
    );
  }
}, 600_000);
