import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeOut } from '../../emu/node/files.ts';
import { encodePng } from '../../emu/pictures/png.ts';
import type { PlainShot } from '../../emu/web/recorder/replay.ts';

/** Saves a recorder's script in a folder, with what the page showed as its references. Returns the script. */
export async function saveRecording(page: Page, recorder: string, folder: string, model: string) {
  const script = await page.evaluate<string>(`${recorder}.script()`);
  writeOut(join(folder, 'recording.script'), script);
  for (const { name, pixels, palette } of await page.evaluate<PlainShot[]>(`${recorder}.shots()`)) {
    const png = encodePng({ width: 320, height: 200 }, Uint8Array.from(pixels), palette);
    writeOut(join(folder, `references/recording/${name}.${model}.png`), png);
  }
  return script;
}
