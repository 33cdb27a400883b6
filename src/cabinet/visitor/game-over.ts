/** From the end of a game, through the initials and the score tables, back to the start. */
import type { ModelId } from '../../../emu/machines/model.ts';
import type { Rasters } from '../../../emu/video/rasters.ts';
import type { Listing, LoadedGame } from '../../collection/collection.ts';
import type { ProgramResult } from '../../collection/game.ts';
import { hasRankedScore, resultOfTable, type Result, type ScoreEntry } from '../../table/scores.ts';
import type { GameTable } from '../../table/table.ts';
import { joinWords, t, tIn, type Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { HallOfFame } from '../look/hall-of-fame.ts';
import type { Screen, CabinetContext } from '../context.ts';
import type { Visit } from '../store/accounts.ts';
import type { Scored, Tables } from '../store/score-tables.ts';
import { InitialsScreen } from './initials.ts';

/** So that the presses that ended the game do not dismiss its result. */
const IGNORE_INPUT_SECONDS = 0.6;

/** How a game or a program ended. */
export interface Outcome extends Result {
  readonly id: string;
  readonly game: Scored;
  readonly practice: boolean;
}

export function outcomeOfTable(game: LoadedGame, table: GameTable, { id, practice, clock }: Visit): Outcome {
  return { id, game, practice, ...resultOfTable(table, clock?.seconds) };
}

function entryOf({ host }: CabinetContext, outcome: Outcome, name: string): ScoreEntry {
  const { game: _game, practice: _practice, ...result } = outcome;
  return { ...result, name, day: host.today() };
}

/** Enters the score if it has a name that is allowed, and counts the game. */
export function closeVisit(cabinet: CabinetContext, outcome: Outcome, name: string): void {
  if (name && !cabinet.tables.isBlocked(name)) cabinet.tables.enter(outcome.game, entryOf(cabinet, outcome, name));
  cabinet.accounts.finish(outcome.won ? 'won' : 'lost');
}

/** The visit stays stored until its score is entered, so that a fault at the initials loses nothing. */
export function concludeVisit(cabinet: CabinetContext, outcome: Outcome, result: Words): void {
  const { game, score, won, practice } = outcome;
  const headline = won ? t('You win!') : tIn('cabinet', 'Game over');
  const done = (name: string): void => {
    closeVisit(cabinet, outcome, name);
    cabinet.show(new GameOverScreen(cabinet, outcome, joinWords([headline, result], ' · ')));
  };
  const isRanked = !practice && hasRankedScore({ rules: game.rules, status: won ? 'won' : 'lost', score });
  if (!isRanked || !cabinet.tables.hasPlaceFor(game, entryOf(cabinet, outcome, ''))) return done('');
  cabinet.accounts.updateVisit({ initials: cabinet.accounts.state.visit?.initials ?? '' });
  cabinet.show(new InitialsScreen(cabinet, { home: game.about.machine, headline, result, done }));
}

export function concludeProgram(
  cabinet: CabinetContext,
  about: Listing,
  { score, won }: ProgramResult,
  result: Words = t('Score: {score}.', { score }),
): void {
  const id = cabinet.accounts.state.visit?.id ?? '';
  concludeVisit(cabinet, { id, game: { about, rules: about }, score, won, practice: false }, result);
}

class GameOverScreen implements Screen {
  readonly id = 'farewell';
  readonly audience = 'visitor';
  readonly home: ModelId;
  private readonly hall: HallOfFame;

  constructor(
    private readonly cabinet: CabinetContext,
    private readonly outcome: Outcome,
    readonly title: Words,
  ) {
    this.home = outcome.game.about.machine;
    this.hall = new HallOfFame(cabinet, outcome.game.about, this.id);
  }

  targets(): Target[] {
    return [];
  }

  anyInput(): void {
    if (this.cabinet.age >= IGNORE_INPUT_SECONDS) this.cabinet.offerGames();
  }

  draw(pen: Pen): void {
    this.hall.draw(pen, this.tables(), { id: this.outcome.id, result: this.title });
  }

  rasters(): Rasters | undefined {
    return this.hall.rasters();
  }

  describe(): Words[] {
    return this.hall.describe(this.tables());
  }

  review(unattended: number): void {
    if (unattended >= this.cabinet.config.menuSeconds) this.cabinet.attract();
  }

  private tables(): Tables {
    return this.cabinet.tables.of(this.outcome.game, this.outcome.options);
  }
}
