import type { InputEvent } from '../../emu/input/events.ts';
import type { Machine } from '../../emu/machine.ts';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import type { Listing, LoadedGame, PartName } from '../collection/collection.ts';
import { gameNamedIn } from '../collection/records.ts';
import { parseOptions, type Options } from '../table/options.ts';
import { fieldsOfRecord, makeRecord, tableOfFields } from '../table/record.ts';
import { isInProgress } from '../table/saves.ts';
import type { GameTable } from '../table/table.ts';
import { InputError } from '../text/input-error.ts';
import { joinWords, t, type Phrase } from '../text/phrase.ts';
import { warn } from '../ui/alert.ts';
import { Application, isProgramScene } from './application.ts';
import { chooseOptions, chosenOptions } from './boxes/game-options.ts';
import { keysCommand } from './boxes/help.ts';
import { muteCommand } from './boxes/options.ts';
import { saveScreenshot } from './boxes/share.ts';
import { kindOfFile } from './file-kind.ts';
import type { FileKind, Host } from './host.ts';
import type { Launch } from './launch.ts';
import type { Attempt } from './play/attempt.ts';
import {
  attemptAsPlayed,
  bookmarkedAttempt,
  dailyAttempt,
  importedAttempt,
  lastGame,
  numberedAttempt,
  unfinishedAttempts,
  unfinishedSaves,
} from './play/attempts.ts';
import { dealNewAttempt } from './play/new-deal.ts';
import { PlayScene } from './play/play-scene.ts';
import { ReplayScene } from './play/replay-scene.ts';
import { openReplay, REPLAY_TITLE } from './play/review.ts';
import { playedLine } from './play/take-over.ts';
import { DESKTOP_MACHINE, type Routes } from './routes.ts';
import type { ModuleError } from '../collection/module-error.ts';
import { loadedScreens, type Screens } from './screens-loader.ts';

const SET_ASIDE = t('Your other game is kept under Saved games.');
const EMPTY_FILE = t('This file is empty. It holds neither a disk export nor a record.');

/** The collection as a home computer: a desktop, and the games that it leads to. */
export class Patience extends Application implements Routes {
  private playing?: PlayScene;

  constructor(machine: Machine, host: Host, launch: Launch = {}) {
    super(machine, host, launch.settings);
    const { system } = this;
    const nextMachine = (): void =>
      system.change({ machine: MODEL_IDS[(MODEL_IDS.indexOf(machine.model.id) + 1) % MODEL_IDS.length] });
    system.stage.shortcuts = [
      keysCommand(system.stage),
      { id: 'machine', label: '', keys: ['F4'], run: nextMachine },
      { ...muteCommand(system), keys: ['F8'] },
      { id: 'screenshot', label: '', keys: ['F9'], run: () => saveScreenshot(system, 'png') },
    ];
    system.goHome(DESKTOP_MACHINE);
    machine.disk.listen(() => this.onTheTable()?.catchUp());
    this.start(launch);
    const { problems } = system.collection;
    if (problems.length > 0) this.report(joinWords(problems.slice(0, 3), '\n'));
  }

  record(): string {
    const table = (this.system.stage.scenes.find((scene) => scene instanceof ReplayScene) ?? this.playing)?.table;
    return table ? makeRecord(table) : '';
  }

  override input(event: InputEvent): void {
    // At the first sign of a player, so that boxes open at once and the game can end even if the connection goes.
    const scene = this.onTheTable();
    if (scene) this.system.loader.prefetch(scene.game.about.id);
    super.input(event);
  }

  /** Goes where an address leads. With nowhere named, that is the last game if it `resumes`, or else the desktop. */
  follow(launch: Launch, resumes = true): void {
    const { system } = this;
    const { record, shared, problems = [] } = launch;
    const last = this.onTheTable()?.game.about ?? (resumes ? lastGame(system) : undefined);
    const displaced = this.onTheTable()?.attempt.save.id ?? (last && unfinishedSaves(system, last).at(0)?.id);
    const arrive = (attempt?: Attempt, troubles = problems, then?: () => void): void => {
      if (attempt) this.putOnTable(attempt, last && displaced ? { listing: last, id: displaced } : undefined);
      else if (troubles.length > 0) this.desktop();
      else system.loader.withScreens(({ startUp }) => startUp(system.stage, 'DESKTOP', () => this.desktop()));
      then?.();
      if (troubles.length > 0) this.report(joinWords(troubles.slice(0, 3), '\n'));
    };
    const withoutRecord = (troubles: readonly Phrase[]): void => {
      const listing = system.collection.listing(launch.game);
      if (listing?.kind === 'program') {
        const seed = typeof launch.deal === 'number' ? launch.deal : undefined;
        return this.startProgram(listing, seed, () => troubles.length > 0 && this.report(joinWords(troubles, '\n')));
      }
      if (listing) return this.followTo(listing, launch, (attempt, more) => arrive(attempt, [...troubles, ...more]));
      if (!last || !displaced) return arrive(undefined, troubles);
      system.withGame(last.id, (game) => arrive(unfinishedAttempts(system, game).at(0), troubles));
    };
    if (record === undefined) return withoutRecord(problems);

    system.host.forgetLink();
    const replay = (): void => {
      const scene = this.onTheTable();
      const line = scene ? playedLine(scene) : [];
      if (scene && line.length > 0) openReplay(scene, REPLAY_TITLE, line, line.length);
    };
    const show = (table: GameTable): void =>
      shared ? arrive(importedAttempt(system, table), problems, replay) : arrive(attemptAsPlayed(system, table));
    this.withRecord(record, show, (trouble) => withoutRecord([...problems, trouble]));
  }

  /** Takes a record or a disk export that the player has opened, dropped or pasted. */
  open(bytes: Uint8Array, expected?: FileKind): void {
    const { system } = this;
    const kind = kindOfFile(bytes, expected);
    const report = (trouble: Phrase): void => this.report(trouble);
    if (!kind) report(EMPTY_FILE);
    else if (kind === 'disk')
      system.loader.withScreens(({ offerImport }) => orTrouble(() => offerImport(system, this, bytes), report));
    else this.withRecord(bytes, (table) => this.play(importedAttempt(system, table)), report);
  }

  desktop(from?: Listing): void {
    const { system } = this;
    system.loader.withScreens(({ Desktop }) => {
      system.host.forgetLink();
      system.goHome(DESKTOP_MACHINE);
      system.stage.show(new Desktop(system, this, from), { fade: true });
    });
  }

  launch(listing: Listing): void {
    const { system } = this;
    const { stage, machine, collection } = system;
    const start = (): void => (listing.kind === 'suite' ? this.showSuite(listing) : this.resume(listing));
    this.withParts(listing, ['title', 'game'], ({ showTitle, startUp }) => {
      const before = machine.model;
      const title = collection.part(listing.id, 'title');
      const open = (): void => (title ? system.guard(listing, () => showTitle(stage, listing, title, start)) : start());
      system.goHome(listing.machine);
      if (machine.model === before) open();
      else startUp(stage, listing.id.toUpperCase().slice(0, 8), open);
    });
  }

  run(listing: Listing, seed?: number): void {
    this.system.host.forgetLink();
    this.startProgram(listing, seed);
  }

  resume(listing: Listing): void {
    const { system } = this;
    if (listing.kind === 'program') return this.run(listing);
    system.withGame(listing.id, (game) => {
      const [latest] = unfinishedAttempts(system, game);
      const options = chosenOptions(system, game);
      if (latest) this.play(latest);
      else if (game.rules.options)
        chooseOptions(
          system,
          game,
          options,
          (chosen) => this.deal(game, chosen),
          () => this.leave(listing),
        );
      else this.deal(game, options);
    });
  }

  play(attempt: Attempt): void {
    const scene = this.onTheTable();
    this.system.host.forgetLink();
    this.putOnTable(attempt, scene && { listing: scene.game.about, id: scene.attempt.save.id });
  }

  deal(game: LoadedGame, options: Options, leaveLast?: () => void): void {
    dealNewAttempt(this.system, game, options, (attempt) => {
      if (!attempt) {
        // A title would only lead back here.
        if (!this.onTheTable()) this.leave(game.about);
        return;
      }
      leaveLast?.();
      this.play(attempt);
    });
  }

  leave(listing: Listing): void {
    const suite = this.system.collection.listing(listing.suite);
    if (suite) this.showSuite(suite, listing);
    else this.desktop(listing);
  }

  report(trouble: Phrase): void {
    const { stage, loader } = this.system;
    // A screen that is still to come would take the warning away with it, and so would a start-up or a title.
    loader.whenDone(() => {
      for (let skips = 0; stage.scene.anyInput && skips < 30; skips++) stage.scene.anyInput();
      if (stage.scenes[0].id === 'blank' && loadedScreens()) this.desktop();
      // With nothing behind the warning, closing it tries for the desktop again.
      loader.whenDone(() => warn(stage, trouble, undefined, () => stage.scene.id === 'blank' && this.desktop()));
    });
  }

  recover(error: unknown): boolean {
    return this.system.blame(this.shownListing(), error);
  }

  /** The game's save stays as it was after its last sound move. */
  protected override moduleFailed(listing: Listing, error: ModuleError): void {
    if (this.shownListing()?.id === listing.id) {
      try {
        this.desktop();
      } catch {
        // Its view failed again as it was closed, and is off the stage now.
        this.desktop();
      }
    }
    super.moduleFailed(listing, error);
  }

  private startProgram(listing: Listing, seed: number | undefined, then?: () => void): void {
    const { system } = this;
    this.withParts(listing, ['default'], ({ DesktopProgram }) => {
      system.host.setBookmark(undefined);
      system.goHome(listing.machine);
      const scene = new DesktopProgram(system, this, listing, seed);
      system.stage.show(scene);
      system.guard(listing, () => scene.start());
      then?.();
    });
  }

  private start(launch: Launch): void {
    const { system } = this;
    const { bookmark } = system.host;
    // The address may be a link that was shown for copying. `deal=daily` means today's, whatever the tab held.
    const listing = launch.deal === 'daily' ? undefined : system.collection.listing(bookmark?.game);
    if (!bookmark || listing?.kind !== 'game') return this.follow(launch);
    system.withGame(listing.id, (game) => {
      const own = bookmarkedAttempt(system, game, bookmark);
      if (!own) return this.follow(launch, false);
      if (launch.record !== undefined) system.host.forgetLink();
      this.putOnTable(own);
    });
  }

  /** Finds the attempt that an address asks for. Options that cannot be read give way to the player's own. */
  private followTo(
    listing: Listing,
    { deal, options: text }: Launch,
    arrive: (attempt: Attempt | undefined, troubles: readonly Phrase[]) => void,
  ): void {
    const { system } = this;
    system.withGame(listing.id, (game) => {
      const troubles: Phrase[] = [];
      const note = (trouble: Phrase): void => void troubles.push(trouble);
      const asked = text === undefined ? undefined : orTrouble(() => parseOptions(game.rules, text), note);
      if (typeof deal === 'number') return arrive(numberedAttempt(system, game, deal, asked), troubles);
      const daily = deal === 'daily' ? dailyAttempt(system, game, system.host.today()) : undefined;
      if (deal === 'daily' && !daily) note(t('{name} has no daily deal.', { name: listing.name }));
      const found = daily ?? unfinishedAttempts(system, game, asked).at(0);
      if (found) return arrive(found, troubles);
      dealNewAttempt(system, game, asked ?? chosenOptions(system, game), (attempt) => arrive(attempt, troubles));
    });
  }

  /** Loads the game that a record names, and then reads the rest of it. */
  private withRecord(
    source: string | Uint8Array,
    use: (table: GameTable) => void,
    onTrouble: (trouble: Phrase) => void,
  ): void {
    const { system } = this;
    const fields = orTrouble(() => fieldsOfRecord(source), onTrouble);
    const listing = fields && orTrouble(() => gameNamedIn(system.collection, fields), onTrouble);
    if (!fields || !listing) return;
    system.withGame(listing.id, ({ rules }) => {
      const table = orTrouble(() => tableOfFields(rules, fields), onTrouble);
      if (table) use(table);
    });
  }

  private withParts({ id }: Listing, parts: readonly PartName[], use: (screens: Screens) => void): void {
    const { loader } = this.system;
    loader.withScreens((screens) => loader.load([id], parts, () => use(screens)));
  }

  private shownListing(): Listing | undefined {
    const [scene] = this.system.stage.scenes;
    return isProgramScene(scene) ? scene.listing : this.onTheTable()?.game.about;
  }

  private onTheTable(): PlayScene | undefined {
    return this.system.stage.scenes[0] === this.playing ? this.playing : undefined;
  }

  private putOnTable(attempt: Attempt, displaced?: { listing: Listing; id: string }): void {
    const { system } = this;
    system.goHome(attempt.game.about.machine);
    // It may have been listed in a menu before another tab played on.
    attempt.catchUp();
    attempt.makeCurrent();
    this.playing = new PlayScene(system, this, attempt);
    system.stage.show(this.playing);
    this.playing.present();
    this.playing.catchUp();
    if (!displaced || displaced.id === attempt.save.id) return;
    const kept = unfinishedSaves(system, displaced.listing).find(({ id }) => id === displaced.id);
    if (kept && isInProgress(kept)) system.stage.tell(SET_ASIDE);
  }

  private showSuite(suite: Listing, from?: Listing): void {
    const { system } = this;
    this.withParts(suite, ['title'], ({ SuiteMenu }) => {
      system.host.forgetLink();
      system.stage.show(new SuiteMenu(system, this, suite, from?.variant?.of ?? from?.id), { fade: true });
    });
  }
}

function orTrouble<Result>(action: () => Result, onTrouble: (trouble: Phrase) => void): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    onTrouble(error.phrase);
    return undefined;
  }
}
