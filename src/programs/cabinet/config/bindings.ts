/** Joins the keys that a file names to the defaults of the controls that it leaves out. */
import { isPadKey } from '../../../../emu/input/events.ts';
import { CABINET_CONTROLS, DEFAULT_CONFIG, type CabinetConfig, type CabinetControl } from './config.ts';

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
      if (!owner || keys[control].some((other) => isPadKey(other) === isPadKey(key))) continue;
      const lack = isPadKey(key) ? 'a button on the pad' : 'a key';
      const message = `taking ${key} leaves the ${control} control without ${lack}. Add a key-${control} line.`;
      mistakes.push({ line: owner.line, message });
    }
  }
  return { keys, mistakes };
}
