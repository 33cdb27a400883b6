import type { Files } from '../../../emu/disk/disk.ts';
import { GAMES } from '../../games/games.ts';
import { SAVES_FORMAT } from '../../table/saves.ts';
import { damagedFileInExport, parseDiskExport } from '../../table/storage/disk-export.ts';
import { parseFile } from '../../table/storage/format.ts';
import { say } from '../../text/phrase.ts';
import { alert, DECLINE, DISMISS } from '../../ui/alert.ts';
import { knownFiles, savesFile } from '../files.ts';
import { tableOf } from '../play/attempt.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { exportDiskCommand } from './share.ts';

/** For an export with no checksums: the first file that would not load. */
function unreadableFile(files: Files): string | undefined {
  const malformed = knownFiles().find(({ name, format }) => parseFile(format, files.get(name)).state === 'damaged');
  const unplayable = GAMES.find((game) => {
    const reading = parseFile(SAVES_FORMAT, files.get(savesFile(game).name));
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
    system.stage.tell(say('The disk has been imported.', 'Le disque a été importé.'));
  };
  alert(system.stage, {
    id: 'confirm-import',
    icon: 'question',
    title: say('Replace the disk?', 'Remplacer le disque ?'),
    text: say(
      `Files to import: ${files.size}. They will replace all the games, scores and options that are here now.`,
      `Fichiers à importer : ${files.size}. Ils remplaceront les parties, les scores et les options actuels.`,
    ),
    choices: [
      { id: 'replace', label: say('Replace', 'Remplacer'), run: replace },
      { ...exportDiskCommand(system), label: say('Export first', "Exporter d'abord"), keepsOpen: true },
      DECLINE,
    ],
  });
}

/** Asks before it replaces the disk. Throws an `InputError` if the export cannot be used. */
export function offerImport(system: System, routes: Routes, bytes: Uint8Array): void {
  const { files, isVerified } = parseDiskExport(bytes);
  const run = (): void => confirmImport(system, routes, files);
  const unreadable = isVerified ? undefined : unreadableFile(files);
  if (!unreadable) return run();
  // The file may have been damaged before it was exported, and the others are still worth having.
  alert(system.stage, {
    id: 'damaged-export',
    icon: 'stop',
    title: say('Damaged disk', 'Disque abîmé'),
    text: damagedFileInExport(unreadable).phrase,
    choices: [DISMISS, { id: 'import-rest', label: say('Import the rest…', 'Importer le reste…'), run }],
  });
}
