/** The files that the programs keep on the disk. */
import * as v from 'valibot';
import type { Machine } from '../../emu/machine.ts';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import { DISPLAYS, type Display } from '../../emu/video/display.ts';
import { CARD_BACKS } from '../cards/backs.ts';
import type { Collection, Listing } from '../collection/collection.ts';
import { DEAL_CHOICES } from '../table/deal-kinds.ts';
import { GRADES } from '../table/grades.ts';
import { RESUME_FORMAT, SAVES_FORMAT, type Saves } from '../table/saves.ts';
import { SCORES_FORMAT, type ScoreEntry } from '../table/scores.ts';
import { SEEN_DEALS_FORMAT, type SeenDeals } from '../table/seen-deals.ts';
import { STATISTICS_FORMAT, type Statistics } from '../table/statistics.ts';
import type { StoredFile } from '../table/storage/file-store.ts';
import { LANGUAGES } from '../text/languages.ts';

/** `auto` is each program's home machine, the device's display, the browser's language, and the system's motion. */
const SETTINGS = v.object({
  machine: v.optional(v.picklist(['auto', ...MODEL_IDS]), 'auto'),
  display: v.optional(v.picklist(['auto', ...DISPLAYS]), 'auto'),
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  motion: v.optional(v.picklist(['auto', 'reduced', 'full']), 'auto'),
  volume: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)), 60),
  music: v.optional(v.boolean(), false),
  muted: v.optional(v.boolean(), false),
  deals: v.optional(v.picklist(DEAL_CHOICES), 'fair'),
  grade: v.optional(v.picklist(['any', ...GRADES]), 'any'),
  lamp: v.optional(v.boolean(), false),
  playsSafeCards: v.optional(v.boolean(), false),
  back: v.optional(v.picklist(CARD_BACKS), CARD_BACKS[0]),
  fourColourSuits: v.optional(v.boolean(), false),
  plainTable: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

/** Version 1 wrote `sharp` whether or not the player had chosen it. */
const STORED_SETTINGS = v.pipe(
  v.object({ version: v.number(), ...SETTINGS.entries }),
  v.transform(({ version, ...settings }): Settings =>
    version === 1 && settings.display === 'sharp' ? { ...settings, display: 'auto' } : settings,
  ),
);

export const SETTINGS_FILE: StoredFile<Settings> = {
  name: 'SETTINGS.INF',
  format: { version: 2, schema: STORED_SETTINGS, empty: v.parse(SETTINGS, {}) },
};

export const displayFor = ({ isTouchScreen }: Machine, display: Settings['display']): Display =>
  display === 'auto' ? (isTouchScreen ? 'fit' : 'sharp') : display;

export const RESUME_FILE: StoredFile<{ game?: string }> = { name: 'RESUME.INF', format: RESUME_FORMAT };

/** The games whose guide has been taken or turned down. */
export const GUIDES_FILE: StoredFile<{ done: string[] }> = {
  name: 'GUIDES.INF',
  format: { version: 1, schema: v.object({ done: v.array(v.string()) }), empty: { done: [] } },
};

/** The name that was last put to a score. */
export const PLAYER_FILE: StoredFile<{ name?: string }> = {
  name: 'PLAYER.INF',
  format: { version: 1, schema: v.object({ name: v.optional(v.string()) }), empty: {} },
};

export const scoresFile = ({ fileStem }: Listing): StoredFile<{ entries: ScoreEntry[] }> => ({
  name: `${fileStem}.SCR`,
  format: SCORES_FORMAT,
});

export const savesFile = ({ fileStem }: Listing): StoredFile<Saves> => ({
  name: `${fileStem}.SAV`,
  format: SAVES_FORMAT,
});

export const statisticsFile = ({ fileStem }: Listing): StoredFile<Statistics> => ({
  name: `${fileStem}.STA`,
  format: STATISTICS_FORMAT,
});

/** Variants of one game deal alike, so they share this file. */
export const seenDealsFile = (collection: Collection, listing: Listing): StoredFile<SeenDeals> => ({
  name: `${(collection.listing(listing.variant?.of) ?? listing).fileStem}.PRA`,
  format: SEEN_DEALS_FORMAT,
});

export const knownFiles = (collection: Collection): StoredFile<object>[] => [
  SETTINGS_FILE,
  RESUME_FILE,
  GUIDES_FILE,
  PLAYER_FILE,
  ...collection.playable.flatMap((listing) => [
    scoresFile(listing),
    savesFile(listing),
    statisticsFile(listing),
    seenDealsFile(collection, listing),
  ]),
];
