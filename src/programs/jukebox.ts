import type { Machine } from '../../emu/machine.ts';
import type { Tune } from '../../emu/sound/tune.ts';
import type { Collection, Listing } from '../collection/collection.ts';
import type { Music } from '../collection/game.ts';
import { SOUNDS } from '../ui/sounds.ts';

interface Owner {
  readonly machine: Machine;
  readonly collection: Collection;
  readonly settings: { readonly music: boolean };
  guard<Result>(listing: Listing, action: () => Result): Result | undefined;
}

/** Plays the tunes that games declare. Nothing on the screen waits for one to be fetched. */
export class Jukebox {
  /** The game on the table, until it is won. */
  private game?: Listing;
  private tableTune?: Tune;
  private winTune?: Tune;
  /** Counts the changes, so that a tune which comes after the next one is dropped. */
  private turn = 0;

  constructor(private readonly system: Owner) {}

  /** A table is shown. Music that it shares with the last one plays on. */
  sitDown(game: Listing): void {
    this.stop(this.winTune);
    this.game = game;
    this.turn++;
    this.followSetting();
  }

  /** Ends the table's tunes, and any that its view has started. */
  leave(winPlaysOut = false): void {
    const { machine } = this.system;
    this.game = undefined;
    this.turn++;
    if (machine.music.tune !== this.tableTune && !(winPlaysOut && machine.music.tune === this.winTune))
      machine.music.stop();
    // The next table may be about to open.
    if (this.tableTune) machine.after(0, () => this.followSetting());
  }

  win(game: Listing): void {
    const { machine } = this.system;
    this.game = undefined;
    this.turn++;
    this.followSetting();
    this.withTune(game, 'win', (tune) => machine.play((this.winTune = tune) ?? SOUNDS.win));
  }

  followSetting(): void {
    const { system, game } = this;
    const play = (offered?: Tune): void => {
      const tune = system.settings.music ? offered : undefined;
      if (tune === this.tableTune) return;
      this.stop(this.tableTune);
      this.tableTune = tune;
      if (tune) system.machine.music.play(tune);
    };
    if (game && system.settings.music) this.withTune(game, 'table', play);
    else play();
  }

  private stop(tune: Tune | undefined): void {
    const { machine } = this.system;
    if (tune === machine.music.tune) machine.music.stop();
  }

  /** Gives undefined if the game has no such tune, or if it cannot be fetched. */
  private withTune(game: Listing, name: keyof Music, use: (tune?: Tune) => void): void {
    const { system, turn } = this;
    const { collection, machine } = system;
    const ids = collection.musicSources(game.id);
    const find = (): void => {
      const make = ids.map((id) => collection.part(id, 'music')?.[name]).find(Boolean);
      if (turn === this.turn) use(make && system.guard(game, make));
    };
    if (ids.every((id) => collection.isLoaded(id, ['music']))) find();
    else void collection.loadMusic(game.id).then(() => machine.after(0, find));
  }
}
