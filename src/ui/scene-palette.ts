import type { Machine } from '../../emu/machine.ts';
import type { Palette } from '../../emu/video/palette.ts';
import { PAINTS } from './paints.ts';
import type { Scene } from './scene.ts';

const loadedForScenes = new WeakMap<Machine, Palette | undefined>();

/** Loads the highest scene's palette, and the toolkit's once that has gone. One from other code is left alone. */
export function followPalette(machine: Machine, scenes: readonly Scene[]): void {
  const own = scenes.map(({ palette }) => palette).findLast(Boolean);
  const [before, usual] = [loadedForScenes.get(machine), PAINTS[machine.model.id].palette];
  const isOurs = machine.palette === before || machine.palette === usual;
  const wanted = isOurs || (own && own !== before) ? (own ?? usual) : machine.palette;
  loadedForScenes.set(machine, own);
  if (wanted !== machine.palette) machine.setPalette(wanted);
}
