import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Machine } from '../../emu/machine.ts';
import type { ModelId } from '../../emu/machines/model.ts';
import { checkWritable, writeOut } from '../../emu/node/files.ts';
import { encodePicture, PICTURE_FORMATS, type PictureFormat } from '../../emu/pictures/formats.ts';
import type { Palette } from '../../emu/video/palette.ts';
import type { Collection, Listing } from '../collection/collection.ts';
import { startHeadless } from '../programs/headless.ts';
import type { Launch } from '../programs/launch.ts';
import type { Deal } from '../table/deal.ts';
import { makeRecord } from '../table/record.ts';
import type { Language } from '../text/phrase.ts';
import { machineOption } from './flags.ts';
import { languageOption } from './language-flag.ts';
import { checkSingle, gamesIn, listingNamed, optionsFor, takingGames, type GamesOptions } from './games.ts';
import { blaming, collectionFor } from './modules.ts';
import { printReport } from './output.ts';
import { UsageError } from './usage-error.ts';

interface ShotOptions extends GamesOptions {
  readonly machine?: ModelId;
  readonly language: Language;
  readonly upright?: boolean;
  readonly touch?: boolean;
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

/** A program may move for ever, so its picture is taken after this long at the latest. */
const PROGRAM_SECONDS = 5;

interface Subject {
  readonly listing: Listing;
  readonly deal: Deal;
  readonly launch: Launch;
}

function subjectOf(collection: Collection, paths: readonly string[], options: GamesOptions): Subject {
  const named = options.game === undefined ? undefined : listingNamed(collection, options.game);
  if (named?.kind === 'program' && paths.length === 0) {
    const [deal, last] = options.deal ?? [1, 1];
    checkSingle(last - deal + 1);
    optionsFor(named, options.options);
    return { listing: named, deal, launch: { game: named.id, deal } };
  }
  const games = gamesIn(collection, paths, options);
  checkSingle(games.count);
  const [[table], [listing]] = [games, games.listings];
  return { listing, deal: table.deal, launch: { record: makeRecord(table) } };
}

function settle(machine: Machine, { kind }: Listing): void {
  if (kind === 'game') return machine.settle();
  while (!machine.isSettled && machine.seconds < PROGRAM_SECONDS) machine.advance(1);
}

async function shot(paths: string[], options: ShotOptions): Promise<void> {
  const { out, language, machine: model = 'auto', json } = options;
  const format = formatOf(out);
  checkWritable(out);
  const collection = await collectionFor(options);
  const { listing, deal, launch } = subjectOf(collection, paths, options);
  const frame = blaming(listing, () => {
    const { machine } = startHeadless(
      collection,
      { ...launch, settings: { machine: model, language } },
      { turned: options.upright, touchScreen: options.touch },
    );
    settle(machine, listing);
    return machine.frame();
  });
  const { machine } = frame.palette;
  writeOut(out, encodePicture(frame, format));
  const fields = { machine, ...registersOf(frame.palette), rasters: frame.rasters?.map(registersOf) };
  const lines = [`wrote ${out} (${machine})`];
  if (frame.rasters && format === 'bin') lines.push('Video memory cannot hold the rasters. --json lists them.');
  await printReport({ rules: listing, deal }, { fields, lines }, json);
}

export function addShotCommand(program: Command): void {
  takingGames(program.command('shot').description('save the settled screen of one game, with no browser'))
    .addOption(machineOption())
    .addOption(languageOption().default('en'))
    .option('--upright', 'turn the monitor on its side, for a 200×320 picture')
    .option('--touch', 'the screen as a phone or a tablet shows it')
    .requiredOption('--out <file>', 'a .png, .pi1, .neo or .pcx picture, or raw video memory as .bin')
    .action(shot);
}
