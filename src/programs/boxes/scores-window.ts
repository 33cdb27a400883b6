import type { Palette } from '../../../emu/video/palette.ts';
import type { Rasters } from '../../../emu/video/rasters.ts';
import type { Listing } from '../../collection/collection.ts';
import { entriesFor, type ScoreEntry } from '../../table/scores.ts';
import { t, type Words } from '../../text/phrase.ts';
import { CLOSE } from '../../ui/button.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { TextEntry } from '../../ui/text-entry.ts';
import { scoresFile } from '../files.ts';
import { Gallery, type Exhibition } from '../gallery/gallery.ts';
import { roomPalette } from '../gallery/rooms.ts';
import { nameField, nameScore } from '../play/name-field.ts';
import { ENTER_A_NAME, rankingOf, unnamedScores } from '../play/naming.ts';
import type { System } from '../system.ts';
import { describeOptions, storedOptions } from './game-options.ts';
import { describeScores, resultText, tieRule } from './score-table.ts';

/** A table's options in words, if the game has any. */
export function describeTable({ collection }: System, listing: Listing, options = ''): Words | undefined {
  const rules = collection.part(listing.id, 'game')?.rules;
  return rules?.options && describeOptions(rules, storedOptions(rules, options));
}

/** The gallery of a game's score tables. The game must have been loaded. */
export class ScoresWindow implements Scene {
  readonly id = 'scores';
  readonly title: Words;
  private readonly stage: Stage;
  private readonly gallery: Gallery;
  /** The id of the entry to light up. */
  private newest?: string;

  constructor(
    private readonly system: System,
    private readonly listing: Listing,
    /** Which table shows, as a record spells its options. */
    private options = '',
  ) {
    this.stage = system.stage;
    this.title = listing.scoresTitle ?? t('{game} · High scores', { game: listing.name });
    this.gallery = new Gallery(this.stage, this, () => this.exhibition());
  }

  get palette(): Palette {
    return roomPalette(this.stage.machine.model.id);
  }

  targets(): Target[] {
    return this.gallery.targets();
  }

  draw(pen: Pen): void {
    this.gallery.draw(pen);
  }

  rasters(): Rasters | undefined {
    return this.gallery.rasters();
  }

  describe(): Words[] {
    const { options, notes, entries, ranking } = this.exhibition();
    return [options ?? [], notes, describeScores(entries, ranking)].flat();
  }

  back(): void {
    this.stage.close(this);
  }

  closed(): void {
    this.gallery.closed();
  }

  private exhibition(): Exhibition {
    const { system, listing, newest } = this;
    const rules = system.collection.part(listing.id, 'game')?.rules;
    return {
      listing,
      newest,
      entries: entriesFor(this.allEntries(), this.options),
      ranking: rankingOf(system.collection, listing),
      options: describeTable(system, listing, this.options),
      notes: [(rules && tieRule(rules)) ?? []].flat(),
      commands: [{ id: 'close', label: CLOSE, run: () => this.back() }, ...this.nameButtons(), ...this.tableButtons()],
    };
  }

  private nameButtons(): Command[] {
    const { system, listing, stage } = this;
    const [entry] = entriesFor(unnamedScores(system, listing), this.options);
    if (!entry) return [];
    const values = { score: resultText(entry), day: entry.day };
    const prompt = t('Your score of {score} on {day} has no name. Type one, or none to pass.', values);
    const done = (name: string): void => {
      if (name) nameScore(system, listing, entry, name);
      this.newest = entry.id;
    };
    const box = { id: 'name-entry', title: ENTER_A_NAME, prompt: () => prompt, promptLines: 2, done };
    const run = (): void => stage.open(new TextEntry(stage, { ...box, ...nameField(system, listing) }));
    return [{ id: 'name', label: ENTER_A_NAME, run }];
  }

  /** Steps through the sets of options that have scores. */
  private tableButtons(): Command[] {
    const { options } = this;
    const used = [...this.allEntries(), ...unnamedScores(this.system, this.listing)].map(
      (entry) => entry.options ?? '',
    );
    const tables = [...new Set([options, ...used])].sort();
    const run = (): void => {
      this.options = tables[(tables.indexOf(options) + 1) % tables.length];
    };
    return tables.length > 1 ? [{ id: 'more', label: t('Next table'), keys: ['PageDown', 'PadR'], run }] : [];
  }

  private allEntries(): ScoreEntry[] {
    return this.system.fileStore.read(scoresFile(this.listing)).entries;
  }
}
