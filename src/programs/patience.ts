import type { Files } from '../../emu/disk/disk.ts';
import type { Machine } from '../../emu/machine.ts';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import type { Game } from '../games/game.ts';
import { gameOf, GAMES } from '../games/games.ts';
import { readRecord } from '../games/rulebook.ts';
import { makeRecord } from '../table/record.ts';
import { looksLikeDiskExport, parseDiskExport } from '../table/storage/disk-export.ts';
import { InputError } from '../text/input-error.ts';
import { joinWords, say, type Phrase } from '../text/phrase.ts';
import { alert, DECLINE, warn } from '../ui/alert.ts';
import { Application } from './application.ts';
import { keysCommand } from './boxes/help.ts';
import { muteCommand } from './boxes/options.ts';
import { exportDiskCommand, saveScreenshot } from './boxes/share.ts';
import { Desktop } from './desktop/desktop.ts';
import { RESUME_FILE } from './files.ts';
import type { Host } from './host.ts';
import type { Launch } from './launch.ts';
import { Attempt } from './play/attempt.ts';
import { PlayScene } from './play/play-scene.ts';
import { ReplayScene } from './play/replay-scene.ts';
import { openReplay, playedLine, REPLAY_TITLE } from './play/review.ts';
import { HOME_MACHINES, type ProgramName, type Routes } from './routes.ts';
import { startUp } from './start-up.ts';
import { showTitle } from './title.ts';
import { VariationsMenu } from './variations-menu.ts';

const SET_ASIDE = say('Your other game is kept under Saved games.', "L'autre partie est gardée dans Parties en cours.");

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
    this.follow(launch);
  }

  record(): string {
    const table = (this.system.stage.scenes.find((scene) => scene instanceof ReplayScene) ?? this.playing)?.table;
    return table ? makeRecord(table) : '';
  }

  /** Goes where an address leads. With nowhere named, that is the last game or else the desktop. */
  follow({ game, deal, record, shared, problems = [] }: Launch): void {
    const { system } = this;
    const troubles = [...problems];
    const last = this.lastGame();
    const named =
      record === undefined
        ? undefined
        : this.orTrouble(
            () => this.attemptOn(record, shared),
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
  open(bytes: Uint8Array): void {
    this.orTrouble(
      () =>
        looksLikeDiskExport(bytes) ? this.offerImport(parseDiskExport(bytes)) : this.play(this.attemptOn(bytes, true)),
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
      program === 'xvn' ? this.play(Attempt.latestOrNew(system, gameOf('xvn'))) : this.variationsMenu();
    const title = (): void => showTitle(system.stage, program, start);
    system.goHome(HOME_MACHINES[program]);
    if (system.machine.model === before) title();
    else startUp(system.stage, program.toUpperCase().slice(0, 8), title);
  }

  play(attempt: Attempt): void {
    const onTheTable = this.system.stage.scenes[0] === this.playing ? this.lastGame() : undefined;
    this.system.host.forgetLink();
    this.seat(attempt, onTheTable?.facts.id === this.playing?.attempt.facts.id ? onTheTable : undefined);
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

  private seat(attempt: Attempt, displaced?: Attempt): void {
    const { system } = this;
    system.goHome(HOME_MACHINES[attempt.game.program]);
    this.playing = new PlayScene(system, this, attempt);
    system.stage.show(this.playing);
    this.playing.present();
    if (displaced?.facts.begun && displaced.facts.id !== attempt.facts.id) system.stage.tell(SET_ASIDE);
  }

  private variationsMenu(from?: Game): void {
    this.system.host.forgetLink();
    this.system.stage.show(new VariationsMenu(this.system, this, from?.rules.id), { fade: true });
  }

  private lastGame(): Attempt | undefined {
    const { game } = this.system.keeper.read(RESUME_FILE);
    const last = GAMES.find(({ rules }) => rules.id === game);
    return last && Attempt.unfinished(this.system, last).at(0);
  }

  private attemptFor(game: Game, deal: Launch['deal']): Attempt {
    const { system } = this;
    if (deal === 'daily') return Attempt.daily(system, game, system.host.today());
    return deal ? Attempt.numbered(system, game, deal) : Attempt.latestOrNew(system, game);
  }

  private attemptOn(record: string | Uint8Array, fromElsewhere = false): Attempt {
    const table = readRecord(record);
    return Attempt.on(this.system, gameOf(table.rules.id), table, 'chosen', fromElsewhere);
  }

  private offerImport(files: Files): void {
    const { system } = this;
    const replace = (): void => {
      this.desktop();
      system.machine.disk.change((all) => {
        all.clear();
        for (const [name, text] of files) all.set(name, text);
      });
      system.applySettings();
      system.stage.tell(say('The disk has been imported.', 'Le disque a été importé.'));
    };
    alert(system.stage, {
      id: 'confirm-import',
      icon: 'question',
      title: say('Replace the disk?', 'Remplacer le disque ?'),
      text: say(
        `Files to import: ${files.size}. They will replace all the games, scores and options that are here now.`,
        `Fichiers à importer : ${files.size}. Ils remplaceront les parties, les scores et les options actuels.`,
      ),
      choices: [
        { id: 'replace', label: say('Replace', 'Remplacer'), run: replace },
        { ...exportDiskCommand(system), label: say('Export first', "Exporter d'abord"), keepsOpen: true },
        DECLINE,
      ],
    });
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
