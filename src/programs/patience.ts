import type { Machine } from '../../emu/machine.ts';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import type { Game } from '../games/game.ts';
import { gameOf } from '../games/games.ts';
import { readRecord } from '../games/rulebook.ts';
import { makeRecord } from '../table/record.ts';
import { isInProgress } from '../table/saves.ts';
import { InputError } from '../text/input-error.ts';
import { joinWords, say, type Phrase } from '../text/phrase.ts';
import { warn } from '../ui/alert.ts';
import { Application } from './application.ts';
import { keysCommand } from './boxes/help.ts';
import { offerImport } from './boxes/import-disk.ts';
import { muteCommand } from './boxes/options.ts';
import { saveScreenshot } from './boxes/share.ts';
import { Desktop } from './desktop/desktop.ts';
import { kindOfFile } from './file-kind.ts';
import type { FileKind, Host } from './host.ts';
import type { Launch } from './launch.ts';
import type { Attempt } from './play/attempt.ts';
import {
  attemptAsPlayed,
  bookmarkedAttempt,
  dailyAttempt,
  importedAttempt,
  lastAttempt,
  latestOrNewAttempt,
  numberedAttempt,
  unfinishedAttempts,
} from './play/attempts.ts';
import { PlayScene } from './play/play-scene.ts';
import { ReplayScene } from './play/replay-scene.ts';
import { openReplay, REPLAY_TITLE } from './play/review.ts';
import { playedLine } from './play/take-over.ts';
import { HOME_MACHINES, type ProgramName, type Routes } from './routes.ts';
import { startUp } from './start-up.ts';
import { showTitle } from './title.ts';
import { VariationsMenu } from './variations-menu.ts';

const SET_ASIDE = say('Your other game is kept under Saved games.', "L'autre partie est gardée dans Parties en cours.");

const EMPTY_FILE = say(
  'This file is empty. It holds neither a disk export nor a record.',
  'Ce fichier est vide. Il ne contient ni disque exporté ni partie.',
);

/** The whole collection: the desktop, Variations and XVN. */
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
    system.goHome(HOME_MACHINES.desktop);
    machine.disk.listen(() => this.onTheTable()?.catchUp());
    this.start(launch);
  }

  record(): string {
    const table = (this.system.stage.scenes.find((scene) => scene instanceof ReplayScene) ?? this.playing)?.table;
    return table ? makeRecord(table) : '';
  }

  /** Goes where an address leads. With nowhere named, that is the last game if it `resumes`, or else the desktop. */
  follow({ game, deal, record, shared, problems = [] }: Launch, resumes = true): void {
    const { system } = this;
    const troubles = [...problems];
    const last = this.onTheTable()?.attempt ?? (resumes ? lastAttempt(system) : undefined);
    const named =
      record === undefined
        ? undefined
        : this.orTrouble(
            () => (shared ? importedAttempt : attemptAsPlayed)(system, readRecord(record)),
            (trouble) => troubles.push(trouble),
          );
    const attempt = named ?? (game ? this.attemptFor(gameOf(game), deal) : last);
    if (attempt) this.seat(attempt, last);
    else if (troubles.length > 0) this.desktop();
    else startUp(system.stage, 'DESKTOP', () => this.desktop());
    if (record !== undefined) system.host.forgetLink();
    if (named && shared && named.table.canUndo && this.playing) {
      const line = playedLine(this.playing);
      openReplay(this.playing, REPLAY_TITLE, line, line.length);
    }
    if (troubles.length > 0) this.report(joinWords(troubles.slice(0, 3), '\n'));
  }

  /** Takes a record or a disk export that the player has opened, dropped or pasted. */
  open(bytes: Uint8Array, expected?: FileKind): void {
    const { system } = this;
    const kind = kindOfFile(bytes, expected);
    if (!kind) return this.report(EMPTY_FILE);
    this.orTrouble(
      () =>
        kind === 'disk' ? offerImport(system, this, bytes) : this.play(importedAttempt(system, readRecord(bytes))),
      (trouble) => this.report(trouble),
    );
  }

  desktop(): void {
    this.system.host.forgetLink();
    this.system.goHome(HOME_MACHINES.desktop);
    this.system.stage.show(new Desktop(this.system, this), { fade: true });
  }

  launch(program: ProgramName): void {
    const { system } = this;
    const before = system.machine.model;
    const start = (): void =>
      program === 'xvn' ? this.play(latestOrNewAttempt(system, gameOf('xvn'))) : this.variationsMenu();
    const title = (): void => showTitle(system.stage, program, start);
    system.goHome(HOME_MACHINES[program]);
    if (system.machine.model === before) title();
    else startUp(system.stage, program.toUpperCase().slice(0, 8), title);
  }

  play(attempt: Attempt): void {
    this.system.host.forgetLink();
    this.seat(attempt, this.onTheTable()?.attempt);
  }

  leave(game: Game): void {
    if (game.program === 'xvn') this.desktop();
    else this.variationsMenu(game);
  }

  report(trouble: Phrase): void {
    const { stage } = this.system;
    // A start-up or a title would take the warning away with it when it ends.
    for (let skips = 0; stage.scene.anyInput && skips < 30; skips++) stage.scene.anyInput();
    warn(stage, trouble);
  }

  private start(launch: Launch): void {
    const { system } = this;
    const { host } = system;
    const { bookmark } = host;
    // The address may be a link that was shown for copying. `deal=daily` means today's, whatever the tab held.
    const own = bookmark && launch.deal !== 'daily' ? bookmarkedAttempt(system, bookmark) : undefined;
    if (!own) return this.follow(launch, !bookmark);
    if (launch.record !== undefined) host.forgetLink();
    this.seat(own);
  }

  private onTheTable(): PlayScene | undefined {
    return this.system.stage.scenes[0] === this.playing ? this.playing : undefined;
  }

  private seat(attempt: Attempt, displaced?: Attempt): void {
    const { system } = this;
    system.goHome(HOME_MACHINES[attempt.game.program]);
    // It may have been listed in a menu before another tab played on.
    attempt.catchUp();
    attempt.makeCurrent();
    this.playing = new PlayScene(system, this, attempt);
    system.stage.show(this.playing);
    this.playing.present();
    this.playing.catchUp();
    if (!displaced || displaced.save.id === attempt.save.id) return;
    const kept = unfinishedAttempts(system, displaced.game).find(({ save }) => save.id === displaced.save.id);
    if (kept && isInProgress(kept.save)) system.stage.tell(SET_ASIDE);
  }

  private variationsMenu(from?: Game): void {
    this.system.host.forgetLink();
    this.system.stage.show(new VariationsMenu(this.system, this, from?.rules.id), { fade: true });
  }

  private attemptFor(game: Game, deal: Launch['deal']): Attempt {
    const { system } = this;
    if (deal === 'daily') return dailyAttempt(system, game, system.host.today());
    return deal ? numberedAttempt(system, game, deal) : latestOrNewAttempt(system, game);
  }

  private orTrouble<Result>(action: () => Result, onTrouble: (trouble: Phrase) => void): Result | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onTrouble(error.phrase);
      return undefined;
    }
  }
}
