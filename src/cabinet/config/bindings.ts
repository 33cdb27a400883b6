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

/** A line may take a default key from another control, unless that leaves it with no key or no pad button. */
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
      // Most cabinets have one slot, so the second slot's key may be taken, and does not replace the first's.
      const standsIn = (other: string): boolean => other !== SECOND_COIN && isOnPad(other) === isOnPad(key);
      if (!owner || key === SECOND_COIN || keys[control].some(standsIn)) continue;
      const lack = isOnPad(key) ? 'a button on the pad' : 'a key';
      const message = `taking ${key} leaves the ${control} control without ${lack}. Add a key-${control} line.`;
      mistakes.push({ line: owner.line, message });
    }
  }
  // A key-coin line that names Select also wires it on pads of unknown layout, unless it is the default line.
  const asksForSelect =
    owners.get('PadSelect')?.control === 'coin' && keys.coin.join() !== DEFAULT_CONFIG.keys.coin.join();
  if (asksForSelect && !owners.has(RAW_SELECT)) keys.coin = [...keys.coin, RAW_SELECT];
  return { keys, mistakes };
}
