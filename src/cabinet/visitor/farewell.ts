/** From the end of a game, through the initials and the score tables, back to the start. */
import type { ModelId } from '../../../emu/machines/model.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import { hasRankedScore, type ScoreEntry } from '../../table/scores.ts';
import type { GameTable } from '../../table/table.ts';
import { joinWords, t, tIn, type Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { drawCoinLine, drawLights, drawLine, FOOT_LINE, hotInk } from '../look/arcade.ts';
import { describeHallOfFame, drawHallOfFame } from '../look/hall-of-fame.ts';
import type { Screen, Venue } from '../venue.ts';
import { InitialsScreen } from './initials.ts';

/** The presses that ended the game must not sweep its result away. */
const DEAF_SECONDS = 0.6;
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

function entryOf({ host }: Venue, { id, table }: Played, name: string): ScoreEntry {
  return { id, name, score: table.score, won: table.status === 'won', day: host.today() };
}

/** Enters the score if it has a name that is allowed, and counts the game. */
export function closeVisit(venue: Venue, played: Played, name: string): void {
  const entry = entryOf(venue, played, name);
  if (name && !venue.tables.isBlocked(name)) venue.tables.enter(played.game, entry);
  venue.books.finish(entry.won ? 'won' : 'lost');
}

/** The game stays in the books until its score is safe, so a fault at the initials costs nothing. */
export function concludeVisit(venue: Venue, finished: FinishedGame): void {
  const { id, game, table, practice, result } = finished;
  const entry = entryOf(venue, finished, '');
  const headline = entry.won ? t('You win!') : tIn('cabinet', 'Game over');
  const done = (name: string): void => {
    closeVisit(venue, finished, name);
    venue.show(new Farewell(venue, game, id, joinWords([headline, result], ' · ')));
  };
  if (practice || !hasRankedScore(table) || !venue.tables.hasPlaceFor(game, entry)) return done('');
  venue.books.note({ initials: venue.books.accounts.visit?.initials ?? '' });
  venue.show(new InitialsScreen(venue, { home: game.about.machine, headline, result, done }));
}

class Farewell implements Screen {
  readonly id = 'farewell';
  readonly audience = 'visitor';
  readonly home: ModelId;

  constructor(
    private readonly venue: Venue,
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
    if (this.venue.age >= DEAF_SECONDS) this.venue.offerGames();
  }

  draw(pen: Pen): void {
    drawLights(pen, this.venue);
    drawHallOfFame(pen, this.venue, this.game, this.entryId);
    if (Math.floor(this.venue.age / TURN_SECONDS) % 2 === 1) drawCoinLine(pen, this.venue, FOOT_LINE);
    else drawLine(pen, this.title, FOOT_LINE.y, hotInk(pen.paints));
  }

  describe(): Words[] {
    return describeHallOfFame(this.venue, this.game);
  }

  review(unattended: number): void {
    if (unattended >= this.venue.config.menuSeconds) this.venue.attract();
  }
}
