/** Disk A as the desktops show it: the stored files, and folders of programs and texts that come from the collection. */
import type { Collection, Listing } from '../../collection/collection.ts';
import { joinWords, plural, t, type Phrase, type Words } from '../../text/phrase.ts';
import type { Command } from '../../ui/scene.ts';
import { exportDiskCommand } from '../boxes/share.ts';
import {
  GUIDES_FILE,
  PLAYER_FILE,
  RESUME_FILE,
  savesFile,
  scoresFile,
  seenDealsFile,
  SETTINGS_FILE,
  statisticsFile,
} from '../files.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { programId, programsOf } from './programs.ts';

/** Folders go by their names, and none holds another. */
export const ROOT = '';
export const GAMES = 'GAMES';
export const READ_ME = 'READ.ME';

export interface DiskEntry {
  /** Of its target. No two on the disk share one. */
  readonly id: string;
  readonly name: string;
  readonly folder: string;
  /** Only a `stored` file is really on the disk, so no other can be deleted. */
  readonly kind: 'folder' | 'program' | 'text' | 'stored';
  /** What it is, in a few words. */
  readonly purpose: Words;
  /** The program that it starts or tells of. */
  readonly listing?: Listing;
  readonly bytes?: number;
  /** Starts a program. */
  readonly run?: () => void;
}

export const pathOf = (folder: string, name = ''): string => `A:\\${[folder, name].filter(Boolean).join('\\')}`;

/** For a screen reader. */
export const labelOf = ({ name, folder, purpose, listing }: DiskEntry): Words =>
  folder === GAMES && listing ? (listing.desktop?.label ?? listing.name) : joinWords([name, purpose], ', ');

export function totalOf(entries: readonly DiskEntry[]): Phrase {
  const bytes = entries.reduce((sum, entry) => sum + (entry.bytes ?? 0), 0);
  const items = plural(entries.length, '{count} item', '{count} items');
  return bytes > 0 ? joinWords([items, plural(bytes, '{count} byte used', '{count} bytes used')], ', ') : items;
}

function purposesIn(collection: Collection): Map<string, Phrase> {
  return new Map([
    [SETTINGS_FILE.name, t('The options.')],
    [RESUME_FILE.name, t('Which game to resume.')],
    [GUIDES_FILE.name, t('Which guides are no longer offered.')],
    [PLAYER_FILE.name, t('The name to offer for a high score.')],
    // Reversed, so that a file which variants share goes by the name of the first.
    ...collection.playable.toReversed().flatMap((listing) => {
      const game = listing.name;
      return [
        [scoresFile(listing).name, t('{game}: the high scores.', { game })],
        [savesFile(listing).name, t('{game}: the games in progress.', { game })],
        [statisticsFile(listing).name, t('{game}: the statistics.', { game })],
        [seenDealsFile(collection, listing).name, t('{game}: the deals that you have seen.', { game })],
      ] as const;
    }),
  ]);
}

const folderOf = ({ fileStem }: Listing): string => (fileStem === GAMES ? `${GAMES}.1` : fileStem);

function fixedEntries(system: System, routes: Routes, extension: string): DiskEntry[] {
  const { collection, host } = system;
  const programs = programsOf(collection);
  const entry = (kind: DiskEntry['kind'], folder: string, name: string, purpose: Words): DiskEntry => {
    const id = kind === 'folder' ? `${name}/` : folder === ROOT ? name : `${folder}/${name}`;
    return { id, name, folder, kind, purpose };
  };
  const program = (folder: string, listing: Listing): DiskEntry => ({
    ...entry('program', folder, `${listing.fileStem}.${extension}`, listing.name),
    listing,
    run: () => routes.launch(listing),
  });
  const tool = (stem: string, { id, label, run }: Command): DiskEntry => ({
    ...entry('program', ROOT, `${stem}.${extension}`, label),
    id,
    run,
  });
  const text = (folder: string, listing?: Listing): DiskEntry => ({
    ...entry('text', folder, READ_ME, t('About {name}', { name: listing?.name ?? 'Low Rez Patience' })),
    listing,
  });
  // A module that has joined a suite is a program of its own, with a story of its own.
  const owners = collection.listings.filter(
    (listing) => programs.includes(listing) || listing.source !== undefined || collection.has(listing.id, 'readme'),
  );
  return [
    entry('folder', ROOT, GAMES, t('All the programs')),
    ...programs.map((listing) => ({ ...program(GAMES, listing), id: programId(listing) })),
    ...owners.flatMap((listing) => {
      const folder = folderOf(listing);
      const members = collection.playable.filter((member) => member.suite === listing.id && !owners.includes(member));
      return [
        { ...entry('folder', ROOT, folder, listing.name), listing },
        text(folder, listing),
        ...[listing, ...members].map((each) => program(folder, each)),
      ];
    }),
    text(ROOT),
    tool('EXPORT', exportDiskCommand(system)),
    tool('IMPORT', { id: 'import-disk', label: t('Import a disk…'), run: () => host.chooseFile('disk') }),
  ];
}

export class Drive {
  /** Folders, programs and texts. */
  readonly fixed: readonly DiskEntry[];
  private readonly purposes: Map<string, Phrase>;

  /** `extension` is that of this system's programs. */
  constructor(
    private readonly system: System,
    routes: Routes,
    extension: string,
  ) {
    this.fixed = fixedEntries(system, routes, extension);
    this.purposes = purposesIn(system.collection);
  }

  get folders(): string[] {
    return [ROOT, ...this.fixed.filter(({ kind }) => kind === 'folder').map(({ name }) => name)];
  }

  list(folder: string): DiskEntry[] {
    const fixed = this.fixed.filter((entry) => entry.folder === folder);
    return folder === ROOT ? [...fixed, ...this.stored()] : fixed;
  }

  private stored(): DiskEntry[] {
    const { disk } = this.system.machine;
    return disk.names().map((name) => {
      // An imported disk may hold files of any name, even that of another target.
      const isPlain = /^[A-Z\d-]+\.[A-Z\d]+$/.test(name) && name !== READ_ME;
      const unknown = /\.B\d+$/.test(name) ? t('A damaged file that was set aside.') : t('A data file.');
      return {
        id: isPlain ? name : `stored-${name}`,
        name,
        folder: ROOT,
        kind: 'stored',
        purpose: this.purposes.get(name) ?? unknown,
        bytes: disk.read(name)?.length,
      };
    });
  }
}
