import type { ModelId } from '../../emu/machines/model.ts';
import { findChoice } from '../../emu/text.ts';
import { checksum } from '../table/storage/checksum.ts';
import { LANGUAGES } from '../text/languages.ts';
import { inLanguage, type Phrase } from '../text/phrase.ts';
import type { About, Game, GameModule, Parts } from './game.ts';

export type PartName = keyof Parts;

/** A module, of which some parts may still have to be fetched. */
export interface Entry extends GameModule {
  readonly loaders?: Partial<Record<PartName, () => Promise<Parts>>>;
  /** Where an added module came from, for messages. */
  readonly source?: string;
}

/** An `About` with its defaults filled in. */
export interface Listing extends About {
  readonly kind: 'game' | 'program' | 'suite';
  readonly machine: ModelId;
  readonly fileStem: string;
  readonly source?: string;
}

export interface LoadedGame<Position = unknown> extends Game<Position> {
  readonly about: Listing;
}

/** The same for ever, whatever else is in the collection, so that a game finds its saves again. */
export const fileStemOf = ({ id, fileStem }: About): string =>
  fileStem ?? (id.length <= 8 ? id : id.slice(0, 4) + checksum(id).slice(0, 4)).toUpperCase();

const offers = (entry: Entry, part: PartName): boolean => (entry[part] ?? entry.loaders?.[part]) !== undefined;

/** The games and programs on offer. Each shell is given one, and knows no game by name. */
export class Collection {
  /** Games, programs and suites, in the order of menus. */
  readonly listings: readonly Listing[];
  private readonly entries = new Map<string, Entry>();
  private readonly games = new Map<string, LoadedGame>();

  /** `problems` are about modules that could not be added. A shell shows or logs them, and plays on. */
  constructor(
    entries: readonly Entry[],
    readonly problems: readonly Phrase[] = [],
  ) {
    for (const entry of entries) {
      if (this.entries.has(entry.about.id)) throw new RangeError(`Two games have the id "${entry.about.id}".`);
      this.entries.set(entry.about.id, entry);
    }
    const placeOf = ({ about }: Entry): number => about.order ?? Number.MAX_SAFE_INTEGER;
    this.listings = entries
      .toSorted((first, second) => placeOf(first) - placeOf(second))
      .map((entry) => {
        const { about, source } = entry;
        const kind = offers(entry, 'game') ? 'game' : offers(entry, 'default') ? 'program' : 'suite';
        const machine = about.machine ?? this.entries.get(about.suite ?? '')?.about.machine ?? 'st';
        return { ...about, kind, machine, fileStem: fileStemOf(about), source };
      });
  }

  /** Games and programs. */
  get playable(): Listing[] {
    return this.listings.filter(({ kind }) => kind !== 'suite');
  }

  /** Games alone: those that have rules and records. */
  get gameListings(): Listing[] {
    return this.listings.filter(({ kind }) => kind === 'game');
  }

  /** A new collection, with more in it. */
  with(entries: readonly Entry[], problems: readonly Phrase[] = []): Collection {
    return new Collection([...this.entries.values(), ...entries], [...this.problems, ...problems]);
  }

  listing(id: string | undefined): Listing | undefined {
    return this.listings.find((listing) => listing.id === id);
  }

  /** Takes an id, or a name as a person types it in any language: `xvn`, `Quinzaine`, `Monte Carlo`, `Pyramide`. */
  find(text: string, among: readonly Listing[] = this.playable): Listing | undefined {
    const namesOf = ({ id, name }: Listing): string[] => [id, ...LANGUAGES.map((code) => inLanguage(name, code))];
    return among.find(({ id }) => id === text) ?? among.find((listing) => findChoice(text, namesOf(listing)));
  }

  /** The folders whose messages a game shows. Those of a catalogue are fetched with the game. */
  messageFolders(id: string): string[] {
    const listing = this.listing(id);
    return [id, listing?.basedOn ?? listing?.variant?.of ?? id];
  }

  /** The modules whose tunes a game plays, the first that has one first. */
  musicSources(id: string): string[] {
    const { variant, suite, basedOn } = this.listing(id) ?? {};
    return [id, variant?.of, suite, basedOn].flatMap((source) => source ?? []);
  }

  /** Settles even if some cannot be fetched. */
  loadMusic(id: string): Promise<unknown> {
    return Promise.allSettled(this.musicSources(id).map((source) => this.load(source, ['music'])));
  }

  /** True if the module has the part, loaded or not. */
  has(id: string, part: PartName): boolean {
    const entry = this.entries.get(id);
    return entry !== undefined && offers(entry, part);
  }

  /** A game's rules to read, as far as they have been loaded. */
  help(id: string): Game['help'] {
    return this.part(id, 'guide')?.help ?? this.part(id, 'game')?.help;
  }

  /** True if there is nothing to wait for: each part is here, or the module has no such part. */
  isLoaded(id: string, parts: readonly PartName[]): boolean {
    const entry = this.entries.get(id);
    return parts.every((part) => !entry?.loaders?.[part] || entry[part] !== undefined);
  }

  async load(id: string, parts: readonly PartName[]): Promise<void> {
    const missing = parts.filter((part) => !this.isLoaded(id, [part]));
    await Promise.all(
      missing.map(async (part) => {
        const loaded = await this.entries.get(id)?.loaders?.[part]?.();
        const entry = this.entries.get(id);
        if (entry && entry[part] === undefined) this.entries.set(id, { ...entry, [part]: loaded?.[part] });
      }),
    );
  }

  /** Undefined if the module has no such part, or if it has not been loaded. */
  part<Name extends PartName>(id: string, part: Name): Parts[Name] {
    return this.entries.get(id)?.[part];
  }

  /** Throws unless it has been loaded. */
  game(id: string): LoadedGame {
    const [game, about] = [this.part(id, 'game'), this.listing(id)];
    if (!game || !about) throw new RangeError(`The game "${id}" is not in the collection, or is not loaded.`);
    const loaded = this.games.get(id) ?? { ...game, about };
    this.games.set(id, loaded);
    return loaded;
  }
}
