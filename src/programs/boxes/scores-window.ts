import { inset, rect, shifted, type Rect } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import { entriesFor, PLACES, timeText, type ScoreEntry } from '../../table/scores.ts';
import { t, tIn, type Words } from '../../text/phrase.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { Command } from '../../ui/scene.ts';
import { isUpright } from '../../ui/theme.ts';
import { Window } from '../../ui/window.ts';
import { scoresFile } from '../files.ts';
import { askName, ENTER_A_NAME, nameScore, rankingOf, unnamedScores } from '../play/naming.ts';
import type { System } from '../system.ts';
import { optionsText, type Options } from '../../table/options.ts';
import { describeOptions, storedOptions } from './game-options.ts';

const HIGH_SCORES = t('High scores');
const ROW_HEIGHT = 11;

/** Of a place in the table, and of the line of options above it. */
const rowHeight = (bounds: Rect): number => ROW_HEIGHT + (isUpright(bounds) ? LINE : 0);

/** The time in a game that ranks by time, and otherwise the score. */
export const resultText = ({ score, seconds }: ScoreEntry): string =>
  seconds === undefined ? String(score) : timeText(seconds);

/** A heading and ten places. The entry with the id `newest` is lit. Upright, the deal and date go on a second line. */
function drawScoreTable(pen: Pen, area: Rect, entries: readonly ScoreEntry[], byTime: boolean, newest?: string): void {
  const { roles, bold } = pen;
  const height = rowHeight(pen.bounds);
  const row = (index: number, left: number, width: number): Rect =>
    rect(area.x + left, area.y + index * height + (index > 0 ? 2 : 0), width, ROW_HEIGHT);
  const detail = (index: number, left: number, width: number): Rect =>
    height > ROW_HEIGHT ? shifted(row(index, left, width), -124, LINE) : row(index, left, width);
  const heading = { ink: roles.heading, align: 'right' } as const;
  pen.text(t('Name'), row(0, 22, 96), { ink: roles.heading });
  pen.text(byTime ? t('Time') : t('Score'), row(0, 120, 40), heading);
  pen.text(tIn('a column of deal numbers', 'Deal'), detail(0, 174, 54), heading);
  pen.text(t('Date'), detail(0, 232, 52), heading);
  pen.surface.fill(rect(area.x, area.y + height, area.width, 1), roles.text);
  for (let place = 1; place <= PLACES; place++) {
    const entry = entries.at(place - 1);
    const lit = entry !== undefined && entry.id === newest;
    if (lit) pen.surface.fill(inset({ ...row(place, 0, area.width), height }, -1, 0), roles.activePaper);
    const right = { ink: lit ? roles.activeText : roles.text, align: 'right' } as const;
    pen.text(String(place), row(place, 0, 16), { ...right, font: bold });
    if (!entry) {
      pen.text('· · · · · · · ·', row(place, 22, 96), { ink: roles.faintText });
      continue;
    }
    const name = row(place, 22, 97);
    pen.surface.clipped(name, () =>
      pen.text(entry.name, { ...name, width: area.width - 22 }, { ink: right.ink, font: bold }),
    );
    pen.text(resultText(entry), row(place, 120, 40), {
      ...right,
      font: pen.fontFor(resultText(entry), 40),
      shorten: true,
    });
    if (entry.won) pen.text('★', row(place, 162, 10), { ink: lit ? right.ink : roles.heading });
    pen.text(String(entry.deal ?? ''), detail(place, 174, 54), right);
    pen.text(entry.day, detail(place, 232, 52), right);
  }
}

export const describeScores = (entries: readonly ScoreEntry[]): Words[] =>
  entries.length === 0
    ? [t('No scores yet.')]
    : entries.map((entry, index) => `${index + 1}. ${entry.name}, ${resultText(entry)}, ${entry.day}`);

interface ScoresView {
  /** Which table to show first, as a record spells its options. */
  readonly options?: string;
  /** The id of the entry to light up. */
  readonly newest?: string;
  readonly afterwards?: () => void;
}

/** A game must have been loaded. */
export class ScoresWindow extends Window {
  readonly id = 'scores';
  readonly title: Words;

  constructor(
    private readonly system: System,
    private readonly listing: Listing,
    private shown: ScoresView = {},
  ) {
    const hasOptions = system.collection.part(listing.id, 'game')?.rules.options !== undefined;
    const { bounds } = system.stage;
    const height = 45 + (PLACES + 1) * rowHeight(bounds) + (hasOptions ? rowHeight(bounds) : 0);
    super(system.stage, { width: 304, height });
    this.title = listing.scoresTitle ?? t('{game} · High scores', { game: listing.name });
  }

  override back(): void {
    super.back();
    this.shown.afterwards?.();
  }

  describe(): Words[] {
    return [...this.optionsLine(), ...describeScores(this.entries())];
  }

  protected override buttons(): Command[] {
    return [...this.nameButtons(), ...this.tableButtons()];
  }

  protected drawBody(pen: Pen): void {
    const { body, system } = this;
    const [line] = this.optionsLine();
    const height = line ? rowHeight(pen.bounds) : 0;
    const style = { ink: pen.roles.text, align: 'centre', shorten: true } as const;
    if (line) pen.paragraph(line, { ...body, y: body.y + 1, height }, style);
    const { ranksByTime = false } = rankingOf(system.collection, this.listing);
    drawScoreTable(pen, { ...body, y: body.y + height }, this.entries(), ranksByTime, this.shown.newest);
  }

  private nameButtons(): Command[] {
    const { system, listing } = this;
    const [entry] = entriesFor(unnamedScores(system, listing), this.shown.options);
    if (!entry) return [];
    const values = { score: resultText(entry), day: entry.day };
    const prompt = t('Your score of {score} on {day} has no name. Type one, or none to pass.', values);
    const done = (name: string): void => {
      if (name) nameScore(system, listing, entry, name);
      this.shown = { ...this.shown, newest: entry.id };
    };
    const run = (): void => askName(system, { title: ENTER_A_NAME, prompt: () => prompt, promptLines: 2, done });
    return [{ id: 'name', label: ENTER_A_NAME, run }];
  }

  /** Steps through the sets of options that have scores. */
  private tableButtons(): Command[] {
    const { options = '' } = this.shown;
    const used = [...this.allEntries(), ...unnamedScores(this.system, this.listing)].map(
      (entry) => entry.options ?? '',
    );
    const tables = [...new Set([options, ...used])].sort();
    const run = (): void => {
      this.shown = { ...this.shown, options: tables[(tables.indexOf(options) + 1) % tables.length] };
    };
    return tables.length > 1 ? [{ id: 'more', label: t('Next table'), keys: ['PageDown', 'PadR'], run }] : [];
  }

  private optionsLine(): Words[] {
    const rules = this.system.collection.part(this.listing.id, 'game')?.rules;
    return rules?.options ? [describeOptions(rules, storedOptions(rules, this.shown.options))] : [];
  }

  private allEntries(): ScoreEntry[] {
    return this.system.fileStore.read(scoresFile(this.listing)).entries;
  }

  private entries(): ScoreEntry[] {
    return entriesFor(this.allEntries(), this.shown.options);
  }
}

export function scoresCommand(system: System, listing: Listing, chosen?: Options): Command {
  const open = (): void => {
    const rules = system.collection.part(listing.id, 'game')?.rules;
    system.stage.open(new ScoresWindow(system, listing, { options: rules && optionsText(rules, chosen) }));
  };
  return { id: 'scores', label: HIGH_SCORES, run: () => system.loader.load([listing.id], ['game'], open) };
}
