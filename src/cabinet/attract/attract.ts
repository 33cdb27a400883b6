import type { Cancel } from '../../../emu/clock.ts';
import type { Listing, LoadedGame } from '../../collection/collection.ts';

import { shippedDeals, unpackDeals } from '../../table/daily.ts';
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
    cabinet.stage.machine.music.stop();
    if (games.length === 0) return this.showSlide(marqueeSlide(cabinet), () => this.begin());
    const [place, round] = [this.turn % games.length, Math.floor(this.turn / games.length)];
    const listing = games[place];
    this.turn++;
    const scores = (): void => this.showSlide(scoresSlide(cabinet, listing), () => this.begin());
    const demonstrate =
      cabinet.system.guard(listing, () => this.plan(listing, round, (round + place) % 2 === 1, scores)) ?? scores;
    const help = cabinet.host.collection.help(listing.id);
    const explain = help?.length
      ? (): void => this.showSlide(howToPlaySlide(cabinet, listing, help), demonstrate)
      : demonstrate;
    this.showSlide(marqueeSlide(cabinet), () => this.showSlide(titleSlide(cabinet, listing), explain));
  }

  /** Starts work on a demonstration, and returns what shows it. Undefined if the game has no computer player. */
  private plan({ id, kind }: Listing, round: number, showsEnding: boolean, next: () => void): (() => void) | undefined {
    const { cabinet } = this;
    const game = kind === 'game' ? cabinet.host.collection.game(id) : undefined;
    if (!game?.engineFeatures?.includes('demonstrations')) return undefined;
    const packed = shippedDeals(game);
    const deals = packed ? unpackDeals(packed) : [];
    const deal = deals.length > 0 ? deals[round % Math.min(deals.length, DEALS_SHOWN)] : 1 + (round % DEALS_SHOWN);
    const knownMoves = this.prepare(game, deal);
    return () => {
      const moves = knownMoves();
      // The demonstration is skipped if the engine has not answered yet.
      if (moves) new Demonstration(cabinet, game, { deal, moves, showsEnding }, next).begin();
      else next();
    };
  }

  private showSlide(slide: Slide, next: () => void): void {
    this.cabinet.show(new SlideScreen(this.cabinet, slide, next));
    if (slide.tune) this.cabinet.stage.machine.play(slide.tune());
  }

  /** Asks the engine to play a deal. The returned function gives the moves once they are known. */
  private prepare({ rules, winnableDeals }: LoadedGame, deal: number): () => readonly Move[] | undefined {
    const record = makeRecord({ rules, deal, log: [] });
    // The computer player wins a fair deal, but may lose one that is only winnable.
    const task = winnableDeals ? 'solution' : 'autoplay';
    this.stopEngine?.();
    this.stopEngine = this.lines.has(record)
      ? undefined
      : this.cabinet.system.solverRequests.inBackground(task, record, (played) => {
          if (played) this.lines.set(record, played.moves);
        });
    return () => this.lines.get(record);
  }
}
