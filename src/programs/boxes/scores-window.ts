import type { Size } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import { entriesFor, PLACES, type ScoreEntry } from '../../table/scores.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Command } from '../../ui/scene.ts';
import { TextEntry } from '../../ui/text-entry.ts';
import { isUpright, widestBox } from '../../ui/theme.ts';
import { Window, windowTrim } from '../../ui/window.ts';
import { scoresFile } from '../files.ts';
import { nameField, nameScore } from '../play/name-field.ts';
import { ENTER_A_NAME, rankingOf, unnamedScores } from '../play/naming.ts';
import type { System } from '../system.ts';
import { describeOptions, storedOptions } from './game-options.ts';
import { describeScores, drawScoreTable, resultText, RULE_HEIGHT, tieRule } from './score-table.ts';

const WIDTH = 314;

/** A game's ten places. It must have been loaded. */
export class ScoresWindow extends Window {
  readonly id = 'scores';
  readonly title: Words;
  /** The id of the entry to light up. */
  private newest?: string;

  constructor(
    private readonly system: System,
    private readonly listing: Listing,
    /** Which table shows, as a record spells its options. */
    private options = '',
  ) {
    super(system.stage, () => this.size());
    this.title = listing.scoresTitle ?? t('{game} · High scores', { game: listing.name });
  }

  describe(): Words[] {
    return [...this.notes(), ...describeScores(this.entries(), rankingOf(this.system.collection, this.listing))];
  }

  protected override buttons(): Command[] {
    return [...this.nameButtons(), ...this.tableButtons()];
  }

  protected drawBody(pen: Pen): void {
    const { body, newest } = this;
    const notes = this.notesHeight();
    // Under long notes, a place loses its second line.
    const fitting = Math.floor((body.height - notes - RULE_HEIGHT) / (PLACES + 1));
    const rowHeight = fitting >= this.rowHeight() ? this.rowHeight() : Math.min(fitting, LINE + 1);
    const ranking = rankingOf(this.system.collection, this.listing);
    const style = { ink: pen.roles.text, align: 'centre' } as const;
    if (notes > 0) pen.paragraph(joinWords(this.notes(), '\n'), { ...body, height: notes }, style);
    const area = { ...body, y: body.y + notes, height: body.height - notes };
    drawScoreTable(pen, area, { entries: this.entries(), ranking, rowHeight, newest });
  }

  private rowHeight(): number {
    return isUpright(this.stage.bounds) ? 2 * LINE : LINE + 1;
  }

  private size(): Size {
    const table = (PLACES + 1) * this.rowHeight() + RULE_HEIGHT;
    return { width: WIDTH, height: windowTrim(this.stage).height + this.notesHeight() + table + 1 };
  }

  private notesHeight(): number {
    const { stage } = this;
    const width = Math.min(WIDTH, widestBox(stage.tableBounds)) - windowTrim(stage).width;
    const lines = this.notes().flatMap((note) => NARROW.wrap(stage.read(note), width));
    return lines.length > 0 ? lines.length * LINE + 2 : 0;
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

  /** The options of this table, and how it ranks equal wins. */
  private notes(): Words[] {
    const rules = this.system.collection.part(this.listing.id, 'game')?.rules;
    const options = rules?.options && describeOptions(rules, storedOptions(rules, this.options));
    return [options ?? [], (rules && tieRule(rules)) ?? []].flat();
  }

  private allEntries(): ScoreEntry[] {
    return this.system.fileStore.read(scoresFile(this.listing)).entries;
  }

  private entries(): ScoreEntry[] {
    return entriesFor(this.allEntries(), this.options);
  }
}
