import { expect, test } from 'vitest';
import { Machine } from '../../../emu/machine.ts';
import '../../../emu/node/vitest.ts';

test('misuse is refused before anything is written', async () => {
  await expect(expect({}).toMatchScreen('a')).rejects.toThrow('expects a machine');
  await expect(expect(new Machine()).toMatchScreen('../a')).rejects.toThrow('cannot name a shot');
  await expect(expect(new Machine()).not.toMatchScreen('a')).rejects.toThrow('"not"');
});
