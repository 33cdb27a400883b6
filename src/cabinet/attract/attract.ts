import type { Cancel } from '../../../emu/clock.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import { gameOf } from '../games.ts';
import { unpackDeals } from '../../table/daily.ts';
import { makeRecord } from '../../table/record.ts';
import type { Move } from '../../table/rules.ts';
import type { Venue } from '../venue.ts';
import { Demonstration } from './demonstration.ts';
import { howToPlaySlide, marqueeSlide, scoresSlide, SlideScreen, titleSlide, type Slide } from './slides.ts';

/** Each game shows this many deals in turn. Their moves are kept, so the engines rest after the first rounds. */
const DEALS_SHOWN = 4;

/** The loop that runs while nobody plays. It writes nothing to the disk. */
export class Attract {
  /** How many games have been shown. After a visitor, the loop goes on with the next. */
  private turn = 0;
  private readonly lines = new Map<string, readonly Move[]>();
  private stopEngine?: Cancel;

  constructor(private readonly venue: Venue) {}

  begin(): void {
    const { venue } = this;
    const { games } = venue.config;
    const game = gameOf(games[this.turn % games.length]);
    const round = Math.floor(this.turn / games.length);
    const deals = unpackDeals(game.fairDeals ?? '1').slice(0, DEALS_SHOWN);
    const deal = deals[round % deals.length];
    const showsEnding = (round + (this.turn % games.length)) % 2 === 1;
    this.turn++;
    const moves = this.prepare(game, deal);

    const scores = (): void => this.showSlide(scoresSlide(venue, game), () => this.begin());
    const demonstrate = (): void => {
      const line = moves();
      // A slow or dead engine costs the loop one demonstration, and never a wait.
      if (line) new Demonstration(venue, game, { deal, moves: line, showsEnding }, scores).begin();
      else scores();
    };
    const explain = (): void => this.showSlide(howToPlaySlide(venue, game), demonstrate);
    this.showSlide(marqueeSlide(venue), () => this.showSlide(titleSlide(venue, game), explain));
  }

  private showSlide(slide: Slide, next: () => void): void {
    this.venue.show(new SlideScreen(this.venue, slide, next));
    if (slide.tune) this.venue.stage.machine.play(slide.tune());
  }

  /** Sets our player to work on a deal. The result gives its moves, once they are known. */
  private prepare({ rules }: LoadedGame, deal: number): () => readonly Move[] | undefined {
    const record = makeRecord({ rules, deal, log: [] });
    this.stopEngine?.();
    this.stopEngine = this.lines.has(record)
      ? undefined
      : this.venue.system.solverRequests.inBackground('autoplay', record, (played) => {
          if (played) this.lines.set(record, played.moves);
        });
    return () => this.lines.get(record);
  }
}
