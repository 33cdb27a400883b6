import type { Cancel } from '../../../emu/clock.ts';
import type { LoadedGame } from '../../collection/collection.ts';

import { unpackDeals } from '../../table/daily.ts';
import { makeRecord } from '../../table/record.ts';
import type { Move } from '../../table/rules.ts';
import type { CabinetContext } from '../context.ts';
import { Demonstration } from './demonstration.ts';
import { howToPlaySlide, marqueeSlide, scoresSlide, SlideScreen, titleSlide, type Slide } from './slides.ts';

/** Each game shows this many deals in turn. Their moves are cached, so the engines run only in the first rounds. */
const DEALS_SHOWN = 4;

/** The loop that runs while nobody plays. It writes nothing to the disk. */
export class Attract {
  /** How many games have been shown. After a visitor, the loop goes on with the next. */
  private turn = 0;
  private readonly lines = new Map<string, readonly Move[]>();
  private stopEngine?: Cancel;

  constructor(private readonly cabinet: CabinetContext) {}

  begin(): void {
    const { cabinet } = this;
    const games = cabinet.offer.listings;
    const game = cabinet.host.collection.game(games[this.turn % games.length].id);
    const round = Math.floor(this.turn / games.length);
    const deals = unpackDeals(game.fairDeals ?? '1').slice(0, DEALS_SHOWN);
    const deal = deals[round % deals.length];
    const showsEnding = (round + (this.turn % games.length)) % 2 === 1;
    this.turn++;
    const moves = this.prepare(game, deal);

    const scores = (): void => this.showSlide(scoresSlide(cabinet, game), () => this.begin());
    const demonstrate = (): void => {
      const line = moves();
      // The demonstration is skipped if the engine has not answered yet.
      if (line) new Demonstration(cabinet, game, { deal, moves: line, showsEnding }, scores).begin();
      else scores();
    };
    const explain = (): void => this.showSlide(howToPlaySlide(cabinet, game), demonstrate);
    this.showSlide(marqueeSlide(cabinet), () => this.showSlide(titleSlide(cabinet, game), explain));
  }

  private showSlide(slide: Slide, next: () => void): void {
    this.cabinet.show(new SlideScreen(this.cabinet, slide, next));
    if (slide.tune) this.cabinet.stage.machine.play(slide.tune());
  }

  /** Asks the engine to play a deal. The returned function gives the moves once they are known. */
  private prepare({ rules }: LoadedGame, deal: number): () => readonly Move[] | undefined {
    const record = makeRecord({ rules, deal, log: [] });
    this.stopEngine?.();
    this.stopEngine = this.lines.has(record)
      ? undefined
      : this.cabinet.system.solverRequests.inBackground('autoplay', record, (played) => {
          if (played) this.lines.set(record, played.moves);
        });
    return () => this.lines.get(record);
  }
}
