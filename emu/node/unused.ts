/** Which pictures no script takes, and which of those the kit made and so may delete. */
import { lstatSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { MODEL_IDS } from '../machines/model.ts';
import { MOST_PICTURE_BYTES, PictureError } from '../pictures/formats.ts';
import { viewOf, type Picture } from '../pictures/picture.ts';
import { readChunks } from '../pictures/png-chunks.ts';
import { decodePng } from '../pictures/png-reader.ts';
import { SCREEN, UPRIGHT_SCREEN } from '../video/geometry.ts';
import { stPalette } from '../video/palette.ts';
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

const ST_LEVELS = new Set(stPalette(Array.from({ length: 16 }, (_, entry) => entry & 7)).colours.flat());

/** Rasters are saved with each colour on show, in order of first appearance. Only an ST's can be too many for a palette. */
function isFlattenedRasters({ rgb, indexed }: Picture): boolean {
  const colours = [...new Set(rgb)];
  if (indexed) return colours.join() === indexed.palette.join();
  const isOfAnSt = (colour: number): boolean => [16, 8, 0].every((shift) => ST_LEVELS.has((colour >> shift) & 0xff));
  return colours.length > 256 && colours.every(isOfAnSt);
}

/** The screen's size, eight bits deep, a machine's colours, and none of the chunks that other programs add. */
function hasOurForm(path: string): boolean {
  try {
    if (!lstatSync(path).isFile()) return false;
    const bytes = readUpTo(path, MOST_PICTURE_BYTES);
    const [header, ...rest] = readChunks(bytes);
    if (header?.data.length !== 13) return false;
    const entries = rest.at(0)?.name === 'PLTE' ? rest[0].data.length / 3 : 0;
    const view = viewOf(header.data);
    return (
      [SCREEN, UPRIGHT_SCREEN].some(
        ({ width, height }) => view.getUint32(0) === width && view.getUint32(4) === height,
      ) &&
      view.getUint8(8) === 8 &&
      rest.slice(entries > 0 ? 1 : 0).every(({ name }) => name === 'IDAT') &&
      ([4, 16].includes(entries) || isFlattenedRasters(decodePng(bytes)))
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
