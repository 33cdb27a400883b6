/** From the end of a game, through the initials and the score tables, back to the start. */
import type { ModelId } from '../../../emu/machines/model.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import { hasRankedScore, type ScoreEntry } from '../../table/scores.ts';
import type { GameTable } from '../../table/table.ts';
import { joinWords, t, tIn, type Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { drawCoinLine, drawLights, drawLine, FOOT_LINE, accentInk } from '../look/arcade.ts';
import { describeHallOfFame, drawHallOfFame } from '../look/hall-of-fame.ts';
import type { Screen, CabinetContext } from '../context.ts';
import { InitialsScreen } from './initials.ts';

/** So that the presses that ended the game do not dismiss its result. */
const IGNORE_INPUT_SECONDS = 0.6;
/** The result and the call to play again take turns on the last line. */
const TURN_SECONDS = 4;

export interface FinishedGame {
  readonly id: string;
  readonly game: LoadedGame;
  readonly table: GameTable;
  readonly practice: boolean;
  readonly result: Words;
}

type Played = Pick<FinishedGame, 'id' | 'game' | 'table'>;

function entryOf({ host }: CabinetContext, { id, table }: Played, name: string): ScoreEntry {
  return { id, name, score: table.score, won: table.status === 'won', day: host.today() };
}

/** Enters the score if it has a name that is allowed, and counts the game. */
export function closeVisit(cabinet: CabinetContext, played: Played, name: string): void {
  const entry = entryOf(cabinet, played, name);
  if (name && !cabinet.tables.isBlocked(name)) cabinet.tables.enter(played.game, entry);
  cabinet.accounts.finish(entry.won ? 'won' : 'lost');
}

/** The visit stays stored until its score is entered, so that a fault at the initials loses nothing. */
export function concludeVisit(cabinet: CabinetContext, finished: FinishedGame): void {
  const { id, game, table, practice, result } = finished;
  const entry = entryOf(cabinet, finished, '');
  const headline = entry.won ? t('You win!') : tIn('cabinet', 'Game over');
  const done = (name: string): void => {
    closeVisit(cabinet, finished, name);
    cabinet.show(new GameOverScreen(cabinet, game, id, joinWords([headline, result], ' · ')));
  };
  if (practice || !hasRankedScore(table) || !cabinet.tables.hasPlaceFor(game, entry)) return done('');
  cabinet.accounts.updateVisit({ initials: cabinet.accounts.state.visit?.initials ?? '' });
  cabinet.show(new InitialsScreen(cabinet, { home: game.about.machine, headline, result, done }));
}

class GameOverScreen implements Screen {
  readonly id = 'farewell';
  readonly audience = 'visitor';
  readonly home: ModelId;

  constructor(
    private readonly cabinet: CabinetContext,
    private readonly game: LoadedGame,
    private readonly entryId: string,
    readonly title: Words,
  ) {
    this.home = game.about.machine;
  }

  targets(): Target[] {
    return [];
  }

  anyInput(): void {
    if (this.cabinet.age >= IGNORE_INPUT_SECONDS) this.cabinet.offerGames();
  }

  draw(pen: Pen): void {
    drawLights(pen, this.cabinet);
    drawHallOfFame(pen, this.cabinet, this.game, this.entryId);
    if (Math.floor(this.cabinet.age / TURN_SECONDS) % 2 === 1) drawCoinLine(pen, this.cabinet, FOOT_LINE);
    else drawLine(pen, this.title, FOOT_LINE.y, accentInk(pen.paints));
  }

  describe(): Words[] {
    return describeHallOfFame(this.cabinet, this.game);
  }

  review(unattended: number): void {
    if (unattended >= this.cabinet.config.menuSeconds) this.cabinet.attract();
  }
}
