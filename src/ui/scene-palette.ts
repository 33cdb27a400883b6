import type { Machine } from '../../emu/machine.ts';
import type { Palette } from '../../emu/video/palette.ts';
import { PAINTS } from './paints.ts';
import type { Scene } from './scene.ts';

const loadedForScenes = new WeakMap<Machine, Palette | undefined>();

/** Loads the highest scene's palette, and the toolkit's once that has gone. A program's own is left alone. */
export function followPalette(machine: Machine, scenes: readonly Scene[]): void {
  const own = scenes.map(({ palette }) => palette).findLast(Boolean);
  const wasLoaded = machine.palette === loadedForScenes.get(machine);
  const wanted = own ?? (wasLoaded ? PAINTS[machine.model.id].palette : machine.palette);
  loadedForScenes.set(machine, own);
  if (wanted !== machine.palette) machine.setPalette(wanted);
}
