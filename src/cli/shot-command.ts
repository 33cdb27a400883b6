import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { MODEL_IDS, type ModelId } from '../../emu/machines/model.ts';
import { writeOut } from '../../emu/node/files.ts';
import { encodePicture, PICTURE_FORMATS, type PictureFormat } from '../../emu/pictures/formats.ts';
import type { Palette } from '../../emu/video/palette.ts';
import { startHeadless } from '../programs/headless.ts';
import { makeRecord } from '../table/record.ts';
import { LANGUAGES, type Language } from '../text/phrase.ts';
import { oneGameOf, takingGames, type GamesOptions } from './games.ts';
import { printReport } from './output.ts';
import { UsageError } from './usage-error.ts';

interface ShotOptions extends GamesOptions {
  readonly machine?: ModelId;
  readonly language: Language;
  readonly out: string;
}

function formatOf(path: string): PictureFormat {
  const format = PICTURE_FORMATS.find((known) => `.${known}` === extname(path).toLowerCase());
  if (format) return format;
  throw new UsageError(`${path}: the name must end in ${PICTURE_FORMATS.map((known) => `.${known}`).join(', ')}.`);
}

/** What a raw dump needs beside it to be shown again. */
function registersOf(palette: Palette): object {
  if (palette.machine === 'st') return { words: palette.words };
  return palette.machine === 'pc'
    ? { palette: palette.registers }
    : { mode: palette.mode, colourSelect: palette.colourSelect };
}

async function shot(paths: string[], options: ShotOptions): Promise<void> {
  const { out, language, machine: model = 'auto', json } = options;
  const format = formatOf(out);
  const table = oneGameOf(paths, options);
  const { machine } = startHeadless({ record: makeRecord(table), settings: { machine: model, language } });
  machine.settle();
  const frame = machine.frame();
  writeOut(out, encodePicture(frame, format));
  const fields = { machine: machine.model.id, ...registersOf(frame.palette) };
  await printReport(table, { fields, lines: [`wrote ${out} (${machine.model.id})`] }, json);
}

export const machineOption = (): Option =>
  new Option('--machine <name>', "the machine (default: the game's home)").choices(MODEL_IDS);

export function addShotCommand(program: Command): void {
  takingGames(program.command('shot').description('save the settled screen of one game, with no browser'))
    .addOption(machineOption())
    .addOption(new Option('--language <code>', 'the language on the screen').choices(LANGUAGES).default('en'))
    .requiredOption('--out <file>', 'a .png, .pi1, .neo or .pcx picture, or raw video memory as .bin')
    .action(shot);
}
