import type { Game } from '../../games/game.ts';
import { readRecord } from '../../games/rulebook.ts';
import { dailyDeal } from '../../table/daily.ts';
import type { DealKind } from '../../table/deal-kinds.ts';
import { makeRecord } from '../../table/record.ts';
import type { Move } from '../../table/rules.ts';
import { withoutSave, withSave, type Save } from '../../table/saves.ts';
import { hasRankedScore } from '../../table/scores.ts';
import { noteGame, type Outcome } from '../../table/statistics.ts';
import { Table, UNDO } from '../../table/table.ts';
import { InputError } from '../../text/input-error.ts';
import { RESUME_FILE, savesFile, statisticsFile } from '../files.ts';
import type { System } from '../system.ts';

type Facts = Omit<Save, 'record'>;

const revealsCards = ({ rules }: Game, moves: readonly Move[]): boolean => rules.hidesCards && moves.includes(UNDO);

/** A player's go at one deal, through any restarts. It keeps its save and its line of the statistics up to date. */
export class Attempt {
  private noted?: string;

  private constructor(
    private readonly system: System,
    readonly game: Game,
    public table: Table,
    public facts: Facts,
    /** What this tab last wrote or read. */
    private saved?: Save,
  ) {}

  /** `fromElsewhere`: nobody knows how its moves so far were found, so any at all make it practice. */
  static on(system: System, game: Game, table: Table, kind: DealKind, fromElsewhere = false): Attempt {
    const practice = fromElsewhere ? table.log.length > 0 : revealsCards(game, table.log);
    const concluded = table.status !== 'playing';
    return new Attempt(system, game, table, { id: system.newId(), kind, practice, begun: false, concluded });
  }

  static newDeal(system: System, game: Game): Attempt {
    const kind = system.settings.deals;
    return Attempt.on(system, game, new Table(game.rules, system.dealer.next(game.rules, kind)), kind);
  }

  /** The game in progress on this deal, if there is one, and otherwise a new one. */
  static numbered(system: System, game: Game, deal: number): Attempt {
    const inProgress = Attempt.unfinished(system, game).find(({ table }) => table.deal === deal);
    return inProgress ?? Attempt.on(system, game, new Table(game.rules, deal), 'chosen');
  }

  /** A day's deal counts once. Where cards are hidden, a second go at it is practice. */
  static daily(system: System, game: Game, day: string): Attempt {
    const inProgress = Attempt.unfinished(system, game).find(({ facts }) => facts.day === day);
    if (inProgress) return inProgress;
    const attempt = Attempt.on(system, game, new Table(game.rules, dailyDeal(game.rules, day)), 'daily');
    const practice = game.rules.hidesCards && day in system.keeper.read(statisticsFile(game)).daily;
    attempt.facts = { ...attempt.facts, id: `daily-${day}`, day, practice };
    return attempt;
  }

  static latestOrNew(system: System, game: Game): Attempt {
    return Attempt.unfinished(system, game).at(0) ?? Attempt.newDeal(system, game);
  }

  /** The latest first. */
  static unfinished(system: System, game: Game): Attempt[] {
    const file = savesFile(game);
    return system.keeper.read(file).saves.flatMap((save) => {
      if (save.concluded) return [];
      const { record, ...facts } = save;
      const table = tableOf(record);
      if (table?.rules === game.rules) return [new Attempt(system, game, table, facts, save)];
      system.keeper.salvage(file, ({ saves }) => ({ saves: withoutSave(saves, save) }));
      return [];
    });
  }

  /** It is on the table now, so it is the game that the bare address resumes. */
  take(): void {
    const game = this.game.rules.id;
    this.system.keeper.update(RESUME_FILE, () => ({ game }));
    this.update({});
  }

  moved(moves: readonly Move[]): void {
    this.update({ begun: true, concluded: false, practice: this.facts.practice || revealsCards(this.game, moves) });
  }

  markPractice(): void {
    if (!this.facts.practice) this.update({ practice: true });
  }

  /** Starts the deal again. Like undo, that can leave the player knowing hidden cards. */
  restart(moves: readonly Move[] = []): void {
    const { rules, deal, log } = this.table;
    const practice = this.facts.practice || moves.length > 0 || (rules.hidesCards && log.length > 0);
    this.table = new Table(rules, deal, moves);
    this.update({ practice, concluded: this.table.status !== 'playing' });
  }

  conclude(): void {
    this.update({ concluded: true });
  }

  /** The player has chosen to drop it. If it was begun and not won, it counts as lost. */
  abandon(): void {
    const { saved } = this;
    this.note('lost');
    this.system.keeper.update(savesFile(this.game), ({ saves }) => ({ saves: withoutSave(saves, saved) }));
  }

  private update(changes: Partial<Facts>): void {
    this.facts = { ...this.facts, ...changes };
    const previous = this.saved;
    const save = { ...this.facts, record: makeRecord(this.table) };
    this.saved = save;
    this.system.keeper.update(savesFile(this.game), ({ saves }) => ({ saves: withSave(saves, save, previous) }));
    const { status } = this.table;
    this.note(status === 'playing' ? 'open' : status === 'won' && save.practice ? 'assisted' : status);
  }

  private note(outcome: Outcome): void {
    const { id, kind, day, begun, practice } = this.facts;
    const score = !practice && hasRankedScore(this.table) ? this.table.score : undefined;
    if (!begun || this.noted === `${outcome} ${score}`) return;
    this.noted = `${outcome} ${score}`;
    const { rules } = this.game;
    this.system.keeper.update(statisticsFile(this.game), (all) =>
      noteGame(rules, all, { id, kind, outcome, score }, day),
    );
  }
}

function tableOf(record: string): Table | undefined {
  try {
    return readRecord(record);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
