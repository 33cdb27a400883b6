import type { Game } from '../../games/game.ts';
import { readRecord } from '../../games/rulebook.ts';
import { withoutProgress, withProgress, type Progress, type Snapshot } from '../../table/progress.ts';
import { makeRecord } from '../../table/record.ts';
import type { Move } from '../../table/rules.ts';
import { findSave, hasSameMoves, isOutOfDate, scoreId, statisticsId, type Save } from '../../table/saves.ts';
import { hasRankedScore } from '../../table/scores.ts';
import { dealKey, isPracticeFor, withSighting } from '../../table/seen-deals.ts';
import { outcomeOf } from '../../table/statistics.ts';
import { Table, UNDO } from '../../table/table.ts';
import { InputError } from '../../text/input-error.ts';
import { RESUME_FILE, savesFile, scoresFile, seenDealsFile, statisticsFile } from '../files.ts';
import type { System } from '../system.ts';

export const revealsCards = ({ rules }: Game, moves: readonly Move[]): boolean =>
  rules.hidesCards && moves.includes(UNDO);

/** Undefined if the record is damaged, or is of another game. */
export function tableOf({ rules }: Game, record: string): Table | undefined {
  try {
    const table = readRecord(record);
    return table.rules === rules ? table : undefined;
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
    readonly game: Game,
    public table: Table,
    /** What this tab last wrote or read. */
    public save: Save,
    /** Its moves came from a link or a file. */
    readonly isImported = false,
  ) {
    this.deal = dealKey(table.cards);
  }

  get facts(): Save {
    return this.save;
  }

  /** True while the statistics have no result for it. A restart or a second go at a daily may already have one. */
  get isUndecided(): boolean {
    const statistics = this.system.keeper.read(statisticsFile(this.game));
    return (outcomeOf(statistics, statisticsId(this.save), this.save.day) ?? 'open') === 'open';
  }

  /** Makes this the game to resume, in this tab and in a new one. */
  makeCurrent(): void {
    const { rules, deal } = this.table;
    const { id, kind, day } = this.save;
    this.system.host.setBookmark({ game: rules.id, id, kind, day, record: makeRecord({ rules, deal, log: [] }) });
    this.update({});
  }

  moved(moves: readonly Move[]): void {
    this.update({ begun: true, concluded: false, practice: this.save.practice || revealsCards(this.game, moves) });
    this.system.host.played();
  }

  /** Makes the deal practice from now on, in every tab. A game that is already over keeps its result. */
  markPractice(): void {
    const { deal, save } = this;
    const { keeper } = this.system;
    const file = seenDealsFile(this.game);
    const seen = keeper.read(file);
    if (withSighting(seen, deal, save, true) !== seen)
      keeper.update(file, (all) => withSighting(all, deal, save, true));
    if (this.table.status === 'playing' && !save.practice) this.update({ practice: true });
  }

  /** Starts the deal again. Like undo, that can leave the player knowing hidden cards. */
  restart(moves: readonly Move[] = []): void {
    const { rules, deal, log } = this.table;
    if (log.length === 0 && moves.length === 0) return;
    const practice = this.save.practice || moves.length > 0 || rules.hidesCards;
    this.table = new Table(rules, deal, moves);
    this.update({ practice, concluded: false, restarts: this.save.restarts + 1 });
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
    const { keeper } = this.system;
    const known = this.save;
    const saves = keeper.read(savesFile(this.game));
    const stored = findSave(saves, known.id);
    if (isOutOfDate(saves, known)) {
      const table = stored && tableOf(this.game, stored.record);
      // A result that this tab is showing stays on the screen.
      if (!table) return this.table.status === 'playing' ? 'ended' : undefined;
      this.table = table;
    }
    this.save = stored ?? known;
    if (this.table.status === 'playing' && isPracticeFor(keeper.read(seenDealsFile(this.game)), this.deal, known))
      this.save = { ...this.save, practice: true };
    return hasSameMoves(this.save, known) ? undefined : 'moved';
  }

  private update(changes: Partial<Save>): void {
    const { keeper } = this.system;
    const known = this.save;
    const snapshot = this.snapshot({ ...known, ...changes, record: makeRecord(this.table) });
    const { entries } = keeper.read(scoresFile(this.game));
    this.change((progress) => withProgress(progress, snapshot, known, entries));
    const stored = findSave(keeper.read(savesFile(this.game)), known.id);
    // If the change was dropped, `catchUp` sees the difference.
    this.save = stored && hasSameMoves(stored, snapshot.save) ? stored : snapshot.save;
    const game = this.game.rules.id;
    keeper.update(RESUME_FILE, (resume) => (resume.game === game ? resume : { game }));
  }

  private change(edit: (progress: Progress) => Progress): void {
    const { game } = this;
    this.system.keeper.updateTogether<Progress>([savesFile(game), statisticsFile(game), seenDealsFile(game)], edit);
  }

  private snapshot(save: Save): Snapshot {
    const { table } = this;
    const { rules, status, score } = table;
    const deal = typeof table.deal === 'number' ? table.deal : undefined;
    const entry = hasRankedScore(table)
      ? { id: scoreId(save), name: '', score, won: status === 'won', deal, day: this.system.host.today() }
      : undefined;
    return { rules, deal: this.deal, save, outcome: status === 'playing' ? 'open' : status, entry };
  }
}
