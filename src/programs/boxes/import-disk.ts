import type { Files } from '../../../emu/disk/disk.ts';
import type { Collection, Listing } from '../../collection/collection.ts';
import { SAVES_FORMAT } from '../../table/saves.ts';
import { damagedFileInExport, parseDiskExport } from '../../table/storage/disk-export.ts';
import { parseFile } from '../../table/storage/format.ts';
import { plural, t } from '../../text/phrase.ts';
import { alert, DECLINE, DISMISS } from '../../ui/alert.ts';
import { knownFiles, savesFile } from '../files.ts';
import { tableOf } from '../play/attempt.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { exportDiskCommand } from './share.ts';

const gamesIn = (collection: Collection, files: Files): Listing[] =>
  collection.gameListings.filter((listing) => files.has(savesFile(listing).name));

/** For an export with no checksums: the first file that would not load. */
function unreadableFile(collection: Collection, files: Files): string | undefined {
  const malformed = knownFiles(collection).find(
    ({ name, format }) => parseFile(format, files.get(name)).state === 'damaged',
  );
  const unplayable = gamesIn(collection, files).find((listing) => {
    const game = collection.game(listing.id);
    const reading = parseFile(SAVES_FORMAT, files.get(savesFile(game.about).name));
    return reading.state === 'sound' && reading.content.saves.some(({ record }) => !tableOf(game, record));
  });
  return (malformed ?? (unplayable && savesFile(unplayable)))?.name;
}

function confirmImport(system: System, routes: Routes, files: Files): void {
  const replace = (): void => {
    routes.desktop();
    system.host.setBookmark(undefined);
    system.machine.disk.change((all) => {
      all.clear();
      for (const [name, text] of files) all.set(name, text);
    });
    system.applySettings();
    system.stage.tell(t('The disk has been imported.'));
  };
  alert(system.stage, {
    id: 'confirm-import',
    icon: 'question',
    title: t('Replace the disk?'),
    text: plural(
      files.size,
      '{count} file will replace all the games, scores and options that are here now.',
      '{count} files will replace all the games, scores and options that are here now.',
    ),
    choices: [
      { id: 'replace', label: t('Replace'), run: replace },
      { ...exportDiskCommand(system), label: t('Export first'), keepsOpen: true },
      DECLINE,
    ],
  });
}

/** Asks before it replaces the disk. Throws an `InputError` if the export cannot be used. */
export function offerImport(system: System, routes: Routes, bytes: Uint8Array): void {
  const { files, isVerified } = parseDiskExport(bytes);
  const run = (): void => confirmImport(system, routes, files);
  const { collection } = system;
  const check = (): void => {
    const unreadable = unreadableFile(collection, files);
    if (!unreadable) return run();
    // The file may have been damaged before it was exported, and the others are still worth having.
    alert(system.stage, {
      id: 'damaged-export',
      icon: 'stop',
      title: t('Damaged disk'),
      text: damagedFileInExport(unreadable).phrase,
      choices: [DISMISS, { id: 'import-rest', label: t('Import the rest…'), run }],
    });
  };
  const ids = gamesIn(collection, files).map(({ id }) => id);
  if (isVerified) run();
  else system.loader.load(ids, ['game'], check);
}
