import { extname } from 'node:path';
import type { Command } from 'commander';
import type { ModelId } from '../../emu/machines/model.ts';
import { checkWritable, writeOut } from '../../emu/node/files.ts';
import { encodePicture, PICTURE_FORMATS, type PictureFormat } from '../../emu/pictures/formats.ts';
import type { Palette } from '../../emu/video/palette.ts';
import { startHeadless } from '../programs/headless.ts';
import { makeRecord } from '../table/record.ts';
import type { Language } from '../text/phrase.ts';
import { languageOption, machineOption } from './flags.ts';
import { oneGameOf, takingGames, type GamesOptions } from './games.ts';
import { printReport } from './output.ts';
import { UsageError } from './usage-error.ts';
import { BUILT_IN } from '../games/built-in.ts';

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
  checkWritable(out);
  const table = oneGameOf(paths, options);
  const { machine } = startHeadless(BUILT_IN, { record: makeRecord(table), settings: { machine: model, language } });
  machine.settle();
  const frame = machine.frame();
  writeOut(out, encodePicture(frame, format));
  const fields = { machine: machine.model.id, ...registersOf(frame.palette) };
  await printReport(table, { fields, lines: [`wrote ${out} (${machine.model.id})`] }, json);
}

export function addShotCommand(program: Command): void {
  takingGames(program.command('shot').description('save the settled screen of one game, with no browser'))
    .addOption(machineOption())
    .addOption(languageOption().default('en'))
    .requiredOption('--out <file>', 'a .png, .pi1, .neo or .pcx picture, or raw video memory as .bin')
    .action(shot);
}
