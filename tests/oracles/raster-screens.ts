// Finds the ST screens that have rasters, by playing the input scripts.
import { basename, join } from 'node:path';
import { findScripts } from '../../emu/node/layout.ts';
import { loadScript } from '../../emu/node/load.ts';
import { Playback } from '../../emu/script/player.ts';
import type { Frame } from '../../emu/video/frame.ts';
import { BUILT_IN } from '../../src/games/built-in.ts';
import { catalogueOf } from '../../src/scripting/catalogue.ts';
import { testFrame, testRasters } from '../unit/pictures/frames.ts';

export const SCRIPTS = findScripts(join(import.meta.dirname, '../screens')).scripts;

/** A test card with nearly all 512 colours comes first. */
export async function* rasterScreens(files: readonly string[]): AsyncGenerator<{ name: string; frame: Frame }> {
  const rasters = testRasters('st');
  yield { name: 'test card', frame: { ...testFrame('st'), palette: rasters[0], rasters } };
  for (const file of files) {
    const { script, program } = await loadScript(file, catalogueOf(BUILT_IN));
    if (script.machines.length > 0 && !script.machines.includes('st')) continue;
    for (const { name, frame } of new Playback(script, program, 'st').finish())
      if (frame.rasters && frame.palette.machine === 'st') yield { name: `${basename(file)} ${name}`, frame };
  }
}
