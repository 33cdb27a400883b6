import type { Disk } from '../../emu/disk/disk.ts';
import type { Collection } from '../collection/collection.ts';
import { RESUME_FILE, SETTINGS_FILE } from '../programs/files.ts';
import type { Launch } from '../programs/launch.ts';
import { parseFile } from '../table/storage/format.ts';
import type { StoredFile } from '../table/storage/file-store.ts';
import { loadLanguage } from '../text/catalogues.ts';
import { chooseLanguage } from '../text/languages.ts';
import { readBookmark } from './address.ts';

async function peek<Content extends object>(
  disk: Promise<Disk>,
  { name, format }: StoredFile<Content>,
): Promise<Content> {
  const reading = parseFile(format, (await disk).read(name));
  return reading.state === 'sound' ? reading.content : format.empty;
}

/** Fetches the game and the language of the first screen, so that it is drawn once. A failure is met again later. */
export async function preload(collection: Collection, launch: Launch, disk: Promise<Disk>): Promise<void> {
  const game = async (): Promise<void> => {
    const linked = /^game: (\S+)/m.exec(launch.record ?? '')?.[1];
    const id = readBookmark()?.game ?? linked ?? launch.game ?? (await peek(disk, RESUME_FILE)).game;
    if (id) await collection.load(id, ['game']);
  };
  const language = async (): Promise<void> => {
    const chosen = launch.settings?.language ?? (await peek(disk, SETTINGS_FILE)).language;
    await loadLanguage(chosen === 'auto' ? chooseLanguage(navigator.languages) : chosen);
  };
  await Promise.allSettled([game(), language()]);
}
