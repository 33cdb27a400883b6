import type { Disk } from '../../emu/disk/disk.ts';
import type { Collection } from '../collection/collection.ts';
import { RESUME_FILE, SETTINGS_FILE } from '../programs/files.ts';
import type { Bookmark } from '../programs/host.ts';
import type { Launch } from '../programs/launch.ts';
import { loadScreens } from '../programs/screens-loader.ts';
import { parseFile } from '../table/storage/format.ts';
import type { StoredFile } from '../table/storage/file-store.ts';
import { loadLanguage } from '../text/catalogues.ts';
import { chooseLanguage } from '../text/languages.ts';

/** Reads a stored file before the program has started. */
export async function peek<Content extends object>(
  disk: Promise<Disk>,
  { name, format }: StoredFile<Content>,
): Promise<Content> {
  const reading = parseFile(format, (await disk).read(name));
  return reading.state === 'sound' ? reading.content : format.empty;
}

/** Fetches the code and the language of the first screen, so that it is drawn once. A failure is met again later. */
export async function preload(
  collection: Collection,
  launch: Launch,
  disk: Promise<Disk>,
  bookmark?: Bookmark,
): Promise<void> {
  const linked = /^game: (\S+)/m.exec(launch.record ?? '')?.[1];
  const id = bookmark?.game ?? linked ?? launch.game ?? (await peek(disk, RESUME_FILE)).game ?? '';
  const isGame = collection.listing(id)?.kind === 'game';
  const folders = [...collection.messageFolders(id), ...(isGame ? [] : ['screens'])];
  const language = async (): Promise<void> => {
    const chosen = launch.settings?.language ?? (await peek(disk, SETTINGS_FILE)).language;
    await loadLanguage(chosen === 'auto' ? chooseLanguage(navigator.languages) : chosen, folders);
  };
  const screens = async (): Promise<void> => {
    const { preloadDesktop } = await loadScreens();
    if (!collection.listing(id))
      await preloadDesktop(launch.settings?.machine ?? (await peek(disk, SETTINGS_FILE)).machine);
  };
  await Promise.allSettled([collection.load(id, [isGame ? 'game' : 'default']), isGame || screens(), language()]);
}
