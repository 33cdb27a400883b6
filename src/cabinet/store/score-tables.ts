import * as v from 'valibot';
import type { LoadedGame } from '../../collection/collection.ts';
import { GAMES } from '../games.ts';
import { earnsPlace, PLACES, SCORE_ENTRY, withEntry, type ScoreEntry } from '../../table/scores.ts';
import type { FileStore, StoredFile } from '../../table/storage/file-store.ts';

export const INITIALS = 3;

const ENTRIES = v.pipe(v.array(SCORE_ENTRY), v.maxLength(PLACES));
const TABLES = v.object({ today: ENTRIES, allTime: ENTRIES });

export type Tables = v.InferOutput<typeof TABLES>;

const NO_SCORES: Tables = { today: [], allTime: [] };

const tablesFile = ({ about: { fileStem } }: LoadedGame): StoredFile<Tables> => ({
  name: `${fileStem}.TOP`,
  format: { version: 1, schema: TABLES, empty: NO_SCORES },
});

const BLOCKED_FILE: StoredFile<{ names: string[] }> = {
  name: 'BLOCKED.INF',
  format: {
    version: 1,
    schema: v.object({ names: v.array(v.string()) }),
    empty: { names: ['ASS', 'CON', 'CUL', 'CUM', 'FAG', 'FCK', 'FDP', 'FUC', 'FUK', 'KKK', 'NIG', 'SEX', 'TIT'] },
  },
};

const LETTERS_LIKE_DIGITS = 'OIZEASGTBG';

/** `A55` reads as `ASS`, so one block covers both. */
const asItReads = (name: string): string =>
  name.toUpperCase().replace(/\d/g, (digit) => LETTERS_LIKE_DIGITS[Number(digit)]);

/** Each game's ten best of today and of all time, and the names that may not enter them. */
export class ScoreTables {
  constructor(
    private readonly fileStore: FileStore,
    private readonly today: () => string,
  ) {}

  get blocked(): readonly string[] {
    return this.fileStore.read(BLOCKED_FILE).names;
  }

  /** Every name on show, in alphabetical order. */
  get names(): string[] {
    const entries = GAMES.flatMap((game) => Object.values(this.of(game)).flat());
    return [...new Set(entries.map(({ name }) => name))].sort();
  }

  of(game: LoadedGame): Tables {
    return onDay(this.fileStore.read(tablesFile(game)), this.today());
  }

  hasPlaceFor(game: LoadedGame, entry: ScoreEntry): boolean {
    return Object.values(this.of(game)).some((entries) => earnsPlace(game.rules, entries, entry));
  }

  enter(game: LoadedGame, entry: ScoreEntry): void {
    this.fileStore.update(tablesFile(game), (tables) => ({
      today: withEntry(game.rules, onDay(tables, entry.day).today, entry),
      allTime: withEntry(game.rules, tables.allTime, entry),
    }));
  }

  isBlocked(name: string): boolean {
    return this.blocked.some((blocked) => asItReads(blocked) === asItReads(name));
  }

  /** Its scores go too. */
  block(name: string): void {
    this.fileStore.update(BLOCKED_FILE, ({ names }) => ({ names: [...new Set([...names, name])].sort() }));
    this.keepOnly((entry) => asItReads(entry.name) !== asItReads(name));
  }

  unblock(name: string): void {
    this.fileStore.update(BLOCKED_FILE, ({ names }) => ({ names: names.filter((other) => other !== name) }));
  }

  remove(name: string): void {
    this.keepOnly((entry) => entry.name !== name);
  }

  clear(): void {
    this.keepOnly(() => false);
  }

  private keepOnly(stays: (entry: ScoreEntry) => boolean): void {
    for (const game of GAMES) {
      this.fileStore.update(tablesFile(game), ({ today, allTime }) => ({
        today: today.filter(stays),
        allTime: allTime.filter(stays),
      }));
    }
  }
}

const onDay = (tables: Tables, day: string): Tables => ({
  ...tables,
  today: tables.today.filter((entry) => entry.day === day),
});
