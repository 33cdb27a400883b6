import * as v from 'valibot';
import { CONFIG_SCHEMA, RAW_SELECT, SECOND_COIN, type CabinetConfig } from '../config/config.ts';

type Keys = CabinetConfig['keys'];

/** What a file's coin control may have now, and did not have when version 1 of the stored settings was written. */
const ADDED_COIN_KEYS = [SECOND_COIN, RAW_SELECT];

const keysIn = (keys: unknown): Keys | undefined => (v.is(CONFIG_SCHEMA, { keys }) ? (keys as Keys) : undefined);

/** Makes a wiring of version 1 stand against the same file as it is read now. No key that it wires changes its control. */
export function upgradedWiring<Change extends { value: unknown; replaces: unknown }>(
  change: Change,
  file: Keys,
): Change {
  const [wiring, before] = [keysIn(change.value), keysIn(change.replaces)];
  if (!wiring?.coin || !before?.coin) return change;
  const added = ADDED_COIN_KEYS.filter((key) => file.coin.includes(key) && !before.coin.includes(key));
  const isWired = (key: string): boolean => Object.values(wiring).flat().includes(key);
  const keepsFirstSlot = wiring.coin.includes(before.coin[0]);
  const selectWasChosen = added.includes(RAW_SELECT) || !before.coin.includes('PadSelect');
  const gained = [
    ...(added.includes(SECOND_COIN) && keepsFirstSlot ? [SECOND_COIN] : []),
    ...(wiring.coin.includes('PadSelect') && selectWasChosen ? [RAW_SELECT] : []),
  ];
  const isSameFile = file.coin.filter((key) => !added.includes(key)).join() === before.coin.join();
  return {
    ...change,
    value: { ...wiring, coin: [...wiring.coin, ...gained.filter((key) => !isWired(key))] },
    replaces: isSameFile ? { ...before, coin: file.coin } : before,
  };
}
