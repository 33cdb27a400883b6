import * as v from 'valibot';
import type { Listing } from '../../collection/collection.ts';
import type { Ranking } from '../../table/rules.ts';
import { earnsPlace, entriesFor, SCORE_ENTRY, withEntry, type ScoreEntry } from '../../table/scores.ts';
import type { FileStore, StoredFile } from '../../table/storage/file-store.ts';

export const INITIALS = 3;

const ENTRIES = v.array(SCORE_ENTRY);
const TABLES = v.object({ today: ENTRIES, allTime: ENTRIES });

export type Tables = v.InferOutput<typeof TABLES>;

const NO_SCORES: Tables = { today: [], allTime: [] };

const EXTENSION = '.TOP';

/** Since version 2 an entry may have a time and options, and each set of options has its own ten places. Version 3 adds tie-breaks. */
const fileNamed = (name: string): StoredFile<Tables> => ({
  name,
  format: { version: 3, schema: TABLES, empty: NO_SCORES },
});

const tablesFile = ({ about }: Pick<Scored, 'about'>): StoredFile<Tables> => fileNamed(about.fileStem + EXTENSION);

/** A game or a program, with the order of its scores. */
export interface Scored {
  readonly about: Listing;
  readonly rules: Ranking;
}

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
const withDigitsAsLetters = (name: string): string =>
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
    const entries = this.files.flatMap((file) => Object.values(onDay(this.fileStore.read(file), this.today())).flat());
    return [...new Set(entries.map(({ name }) => name))].sort();
  }

  /** Includes those of games that have left the collection, so that a blocked name cannot return with one. */
  private get files(): StoredFile<Tables>[] {
    return this.fileStore.disk
      .names()
      .filter((name) => name.endsWith(EXTENSION))
      .map(fileNamed);
  }

  /** Under every set of options. */
  allOf(game: Pick<Scored, 'about'>): Tables {
    return onDay(this.fileStore.read(tablesFile(game)), this.today());
  }

  of(game: Pick<Scored, 'about'>, options?: string): Tables {
    const { today, allTime } = this.allOf(game);
    return { today: entriesFor(today, options), allTime: entriesFor(allTime, options) };
  }

  hasPlaceFor(game: Scored, entry: ScoreEntry): boolean {
    return Object.values(this.allOf(game)).some((entries) => earnsPlace(game.rules, entries, entry));
  }

  enter(game: Scored, entry: ScoreEntry): void {
    this.fileStore.update(tablesFile(game), (tables) => ({
      today: withEntry(game.rules, onDay(tables, entry.day).today, entry),
      allTime: withEntry(game.rules, tables.allTime, entry),
    }));
  }

  isBlocked(name: string): boolean {
    return this.blocked.some((blocked) => withDigitsAsLetters(blocked) === withDigitsAsLetters(name));
  }

  /** Also removes the name's scores. */
  block(name: string): void {
    this.fileStore.update(BLOCKED_FILE, ({ names }) => ({ names: [...new Set([...names, name])].sort() }));
    this.keepOnly((entry) => withDigitsAsLetters(entry.name) !== withDigitsAsLetters(name));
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
    for (const file of this.files) {
      this.fileStore.update(file, ({ today, allTime }) => ({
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
