/** Which pictures no script takes, and which of those the kit made and so may delete. */
import { lstatSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { MODEL_IDS } from '../machines/model.ts';
import { MOST_PICTURE_BYTES, PictureError } from '../pictures/formats.ts';
import { viewOf } from '../pictures/picture.ts';
import { readChunks } from '../pictures/png-chunks.ts';
import { SCREEN, UPRIGHT_SCREEN } from '../video/geometry.ts';
import { FileError, readUpTo } from './files.ts';
import { looseName, referencesOf } from './layout.ts';

interface Taker {
  readonly file: string;
  /** Undefined if the script could not be read. It may then need any picture in its folder. */
  readonly references?: readonly string[];
}

/** A picture that differs from a reference only in letter case stands in for it, unless the reference is there too. */
export function unusedAmong(pictures: readonly string[], scripts: readonly Taker[]): string[] {
  const present = new Set(pictures);
  const named = new Set(scripts.flatMap(({ file, references }) => references ?? referencesOf(file)));
  const sought = new Set([...named].filter((path) => !present.has(path)).map(looseName));
  return pictures.filter(
    (path) => !named.has(path) && !sought.has(looseName(path)) && !sought.has(looseName(dirname(path))),
  );
}

const REFERENCE_NAME = new RegExp(`^[\\p{L}\\p{M}\\p{N}_-]+(\\.(?:${MODEL_IDS.join('|')}))?\\.png$`, 'u');

/** The screen's size, a byte a pixel, a machine's 4 or 16 colours, and none of the chunks that other programs add. */
function hasOurForm(path: string): boolean {
  try {
    if (!lstatSync(path).isFile()) return false;
    const [header, palette, ...rest] = readChunks(readUpTo(path, MOST_PICTURE_BYTES));
    if (header?.data.length !== 13 || palette?.name !== 'PLTE') return false;
    const view = viewOf(header.data);
    return (
      [SCREEN, UPRIGHT_SCREEN].some(
        ({ width, height }) => view.getUint32(0) === width && view.getUint32(4) === height,
      ) &&
      view.getUint8(8) === 8 &&
      [4, 16].includes(palette.data.length / 3) &&
      rest.every(({ name }) => name === 'IDAT')
    );
  } catch (error) {
    if (error instanceof PictureError || error instanceof FileError) return false;
    throw error;
  }
}

/** `lowrez shot` writes the same form, so far from any script a picture must also have a machine in its name. */
export function isOurReference(path: string, scripts: readonly string[]): boolean {
  const [name, machine] = REFERENCE_NAME.exec(basename(path)) ?? [];
  const isBesideScripts = scripts.some((file) => dirname(referencesOf(file)) === dirname(dirname(path)));
  return name !== undefined && (isBesideScripts || machine !== undefined) && hasOurForm(path);
}
