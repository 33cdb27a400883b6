/** Joins the keys that a file names to the defaults of the controls that it leaves out. */
import {
  CABINET_CONTROLS,
  DEFAULT_CONFIG,
  isOnPad,
  RAW_SELECT,
  SECOND_COIN,
  type CabinetConfig,
  type CabinetControl,
} from './config.ts';

export interface Mistake {
  readonly line: number;
  readonly message: string;
}

export interface Binding {
  readonly control: CabinetControl;
  readonly keys: string[];
  readonly line: number;
}

/** A default key gives way to a line that names it, unless its control would be lost from the keyboard or the pad. */
export function bindKeys(bindings: readonly Binding[]): { keys: CabinetConfig['keys']; mistakes: Mistake[] } {
  const keys = { ...DEFAULT_CONFIG.keys };
  const mistakes: Mistake[] = [];
  const owners = new Map<string, Binding>();
  for (const binding of bindings) {
    keys[binding.control] = binding.keys;
    for (const key of binding.keys) {
      const owner = owners.get(key);
      if (owner) {
        const message = `${key} is already key-${owner.control}, on line ${owner.line}. Give each key one control.`;
        mistakes.push({ line: binding.line, message });
      } else owners.set(key, binding);
    }
  }

  for (const control of CABINET_CONTROLS) {
    if (bindings.some((binding) => binding.control === control)) continue;
    keys[control] = keys[control].filter((key) => !owners.has(key));
    for (const key of DEFAULT_CONFIG.keys[control]) {
      const owner = owners.get(key);
      // Most cabinets have one slot, so the second is neither missed nor a stand-in for the first.
      const standsIn = (other: string): boolean => other !== SECOND_COIN && isOnPad(other) === isOnPad(key);
      if (!owner || key === SECOND_COIN || keys[control].some(standsIn)) continue;
      const lack = isOnPad(key) ? 'a button on the pad' : 'a key';
      const message = `taking ${key} leaves the ${control} control without ${lack}. Add a key-${control} line.`;
      mistakes.push({ line: owner.line, message });
    }
  }
  // A line that asks for Select means it on every pad. The default line asks for nothing.
  const asksForSelect =
    owners.get('PadSelect')?.control === 'coin' && keys.coin.join() !== DEFAULT_CONFIG.keys.coin.join();
  if (asksForSelect && !owners.has(RAW_SELECT)) keys.coin = [...keys.coin, RAW_SELECT];
  return { keys, mistakes };
}
