/** Brings the service menu's stored changes up to the current version. */
import * as v from 'valibot';
import { CONFIG_SCHEMA, RAW_SELECT, SECOND_COIN, type CabinetConfig } from '../config/config.ts';

type Keys = CabinetConfig['keys'];

/** Default coin keys that did not exist in version 1. */
const ADDED_COIN_KEYS = [SECOND_COIN, RAW_SELECT];

const keysIn = (keys: unknown): Keys | undefined => (v.is(CONFIG_SCHEMA, { keys }) ? (keys as Keys) : undefined);

/** Adds the newer coin keys to a version 1 wiring, so that it still matches its file. No wired key changes control. */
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

/** Up to version 2, `games: all` was stored as this list. */
const FORMER_ALL = 'poker,montecarlo,pyramid,pyramid-beginner,solitree,auldlangsyne,xvn';

/** Keeps a choice of games in force over a file that said `all` then, and still does. */
export function upgradedGames<Change extends { replaces: unknown }>(
  change: Change,
  file: CabinetConfig['games'],
): Change {
  return file === 'all' && String(change.replaces) === FORMER_ALL ? { ...change, replaces: file } : change;
}
