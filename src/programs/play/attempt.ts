import type { LoadedGame } from '../../collection/collection.ts';
import { withoutProgress, withProgress, type Progress, type Snapshot } from '../../table/progress.ts';
import { fieldsOfRecord, makeRecord, tableOfFields } from '../../table/record.ts';
import type { Move } from '../../table/rules.ts';
import {
  findSave,
  hasSameMoves,
  isOutOfDate,
  scoreId,
  statisticsId,
  type ClockState,
  type Save,
} from '../../table/saves.ts';
import { hasRankedScore, resultOfTable, type ScoreEntry } from '../../table/scores.ts';
import { dealKey, isPracticeFor, withSighting } from '../../table/seen-deals.ts';
import { outcomeOf } from '../../table/statistics.ts';
import type { GameTable } from '../../table/table.ts';
import { InputError } from '../../text/input-error.ts';
import { RESUME_FILE, savesFile, scoresFile, seenDealsFile, statisticsFile } from '../files.ts';
import type { System } from '../system.ts';

/** Undefined if the record is damaged, or is of another game. */
export function tableOf({ rules }: LoadedGame, record: string): GameTable | undefined {
  try {
    const fields = fieldsOfRecord(record);
    return fields.get('game')?.words[0].text === rules.id ? tableOfFields(rules, fields) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A player's go at one deal, through any restarts. It keeps its save, statistics and practice mark on the disk. */
export class Attempt {
  private readonly deal: string;

  constructor(
    private readonly system: System,
    readonly game: LoadedGame,
    public table: GameTable,
    /** What this tab last wrote or read. */
    public save: Save,
    /** Its moves came from a link or a file. */
    readonly isImported = false,
  ) {
    this.deal = dealKey(table);
  }

  /** True while the statistics have no result for it. A restart or a second go at a daily may already have one. */
  get isUndecided(): boolean {
    const statistics = this.system.fileStore.read(statisticsFile(this.game.about));
    return (outcomeOf(statistics, statisticsId(this.save), this.save.day) ?? 'open') === 'open';
  }

  /** Present if the game is over with a score that can be ranked. */
  get entry(): ScoreEntry | undefined {
    return this.snapshot(this.save).entry;
  }

  /** Makes this the game to resume, in this tab and in a new one. */
  makeCurrent(): void {
    const { table } = this;
    const { id, kind, day } = this.save;
    this.system.host.setBookmark({ game: table.rules.id, id, kind, day, record: makeRecord(table, []) });
    this.update({});
  }

  moved(clock?: ClockState): void {
    this.update({
      begun: true,
      concluded: false,
      clock,
      practice: this.save.practice || this.table.hasPeeked,
    });
    this.system.host.played();
  }

  storeClock(clock: ClockState): void {
    this.update({ clock });
  }

  /** Makes the deal practice from now on, in every tab. A game that is already over keeps its result. */
  markPractice(): void {
    const { deal, save } = this;
    const { fileStore } = this.system;
    const file = seenDealsFile(this.system.collection, this.game.about);
    const seen = fileStore.read(file);
    if (withSighting(seen, deal, save, true) !== seen)
      fileStore.update(file, (all) => withSighting(all, deal, save, true));
    if (this.table.status === 'playing' && !save.practice) this.update({ practice: true });
  }

  /** Starts the deal again. Like undo, that can leave the player knowing hidden cards. */
  restart(moves: readonly Move[] = []): void {
    const { log } = this.table;
    if (log.length === 0 && moves.length === 0) return;
    const practice = this.save.practice || moves.length > 0 || this.table.hasRevealed();
    this.table = this.table.after(moves);
    this.update({ practice, concluded: false, clock: undefined, restarts: this.save.restarts + 1 });
  }

  conclude(): void {
    this.update({ concluded: true });
  }

  abandon(): void {
    const snapshot = this.snapshot(this.save);
    this.change((progress) => withoutProgress(progress, snapshot));
  }

  /** Takes in what other tabs have done with this game, and says what that was. */
  catchUp(): 'moved' | 'ended' | undefined {
    const { fileStore } = this.system;
    const known = this.save;
    const saves = fileStore.read(savesFile(this.game.about));
    const stored = findSave(saves, known.id);
    if (isOutOfDate(saves, known)) {
      const table = stored && tableOf(this.game, stored.record);
      // A result that this tab is showing stays on the screen.
      if (!table) return this.table.status === 'playing' ? 'ended' : undefined;
      this.table = table;
    }
    this.save = stored ?? known;
    if (
      this.table.status === 'playing' &&
      isPracticeFor(fileStore.read(seenDealsFile(this.system.collection, this.game.about)), this.deal, known)
    )
      this.save = { ...this.save, practice: true };
    return hasSameMoves(this.save, known) ? undefined : 'moved';
  }

  private update(changes: Partial<Save>): void {
    const { fileStore } = this.system;
    const known = this.save;
    const snapshot = this.snapshot({ ...known, ...changes, record: makeRecord(this.table) });
    const { entries } = fileStore.read(scoresFile(this.game.about));
    this.change((progress) => withProgress(progress, snapshot, known, entries));
    const stored = findSave(fileStore.read(savesFile(this.game.about)), known.id);
    // If the change was dropped, `catchUp` sees the difference.
    this.save = stored && hasSameMoves(stored, snapshot.save) ? stored : snapshot.save;
    const game = this.game.rules.id;
    fileStore.update(RESUME_FILE, (resume) => (resume.game === game ? resume : { game }));
  }

  private change(edit: (progress: Progress) => Progress): void {
    const { game } = this;
    this.system.fileStore.updateTogether<Progress>(
      [savesFile(game.about), statisticsFile(game.about), seenDealsFile(this.system.collection, game.about)],
      edit,
    );
  }

  private snapshot(save: Save): Snapshot {
    const { table } = this;
    const { rules, status } = table;
    const deal = typeof table.deal === 'number' ? table.deal : undefined;
    const entry = hasRankedScore(table)
      ? {
          id: scoreId(save),
          name: '',
          ...resultOfTable(table, save.clock?.seconds),
          deal,
          day: this.system.host.today(),
        }
      : undefined;
    return { rules, deal: this.deal, save, outcome: status === 'playing' ? 'open' : status, entry };
  }
}
