import type { Machine } from '../../emu/machine.ts';
import type { ModelId } from '../../emu/machines/model.ts';
import { Random } from '../../emu/random.ts';
import type { Display } from '../../emu/video/display.ts';
import { PAINTS } from '../ui/paints.ts';
import { FileStore } from '../table/storage/file-store.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Preferences } from '../ui/preferences.ts';
import { Stage } from '../ui/stage.ts';
import { Dealer } from './dealer.ts';
import { SolverRequests } from './solver-requests.ts';
import { displayFor, SETTINGS_FILE, type Settings } from './files.ts';
import type { Host } from './host.ts';
import { Jukebox } from './jukebox.ts';
import { Loader } from './loader.ts';
import { spoken } from '../cards/spoken.ts';
import type { Collection, Listing, LoadedGame } from '../collection/collection.ts';
import { ModuleError } from '../collection/module-error.ts';

/** What every program shares: the stage, the disk, the settings and the engines. */
export class System {
  readonly stage: Stage;
  readonly fileStore: FileStore;
  readonly random: Random;
  readonly solverRequests: SolverRequests;
  readonly dealer: Dealer;
  readonly collection: Collection;
  readonly loader: Loader;
  readonly jukebox: Jukebox = new Jukebox(this);
  /** The machine to use while the setting is `auto`. */
  private home: ModelId = 'st';
  private merged?: { sources: readonly unknown[]; settings: System['settings'] };

  /**
   * `overrides` hold until the player changes the same setting, and are not stored.
   * `onTrouble` hears, once each and between other events, of what has gone wrong with the disk.
   */
  constructor(
    readonly machine: Machine,
    readonly host: Host,
    private overrides: Partial<Settings>,
    onTrouble: (trouble: Phrase) => void,
    private readonly onModuleFailure: (listing: Listing, error: ModuleError) => void,
  ) {
    this.stage = new Stage(machine, () => this.preferences());
    this.stage.canTurn = true;
    this.fileStore = new FileStore(machine.disk, (trouble) => machine.after(0, () => onTrouble(trouble)));
    this.random = new Random(host.seed);
    this.solverRequests = new SolverRequests(machine, host.solvers);
    this.dealer = new Dealer(this.random, this.solverRequests);
    this.collection = host.collection;
    this.loader = new Loader(this.stage, host.collection, onTrouble);
  }

  /** Calls `use` when the game has been loaded, which may be at once. */
  withGame(id: string, use: (game: LoadedGame) => void): void {
    this.loader.load([id], ['game'], () =>
      this.guard(this.collection.listing(id), () => use(this.collection.game(id))),
    );
  }

  /** Runs code that calls into a module. If that is an added one and it throws, the player is told and play goes on. */
  guard<Result>(listing: Listing | undefined, action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if (!this.blame(listing, error)) throw error;
      return undefined;
    }
  }

  /** Returns false for an error of our own, and for one that the host has passed on. */
  blame(listing: Listing | undefined, cause: unknown): boolean {
    if (!listing?.source || cause instanceof ModuleError) return false;
    const error = new ModuleError(listing.source, cause);
    if (this.host.moduleFailed) this.host.moduleFailed(error);
    else console.error(error.message, cause);
    this.onModuleFailure(listing, error);
    return true;
  }

  /** Every word that is drawn asks for these, so they are merged only when they change. */
  get settings(): Settings & { display: Display } {
    const { machine, overrides, merged } = this;
    const stored = this.fileStore.read(SETTINGS_FILE);
    const sources = [stored, overrides, machine.isTouchScreen];
    if (merged?.sources.every((source, at) => source === sources[at])) return merged.settings;
    const chosen = { ...stored, ...overrides };
    this.merged = { sources, settings: { ...chosen, display: displayFor(machine, chosen.display) } };
    return this.merged.settings;
  }

  change(changes: Partial<Settings>): void {
    this.overrides = Object.fromEntries(Object.entries(this.overrides).filter(([name]) => !(name in changes)));
    this.fileStore.update(SETTINGS_FILE, (settings) => ({ ...settings, ...changes }));
    this.applySettings();
  }

  /** Changes settings until power-off, without storing them. */
  override(changes: Partial<Settings>): void {
    this.overrides = { ...this.overrides, ...changes };
    this.applySettings();
  }

  /** Moves to a program's home machine, unless the player has chosen one for all. */
  goHome(home: ModelId): void {
    this.home = home;
    this.applySettings();
  }

  /** A random name for an attempt. */
  newId(): string {
    return this.random.next().toString(36) + this.random.next().toString(36);
  }

  /** Brings the machine and the host into line with the settings. */
  applySettings(): void {
    const { machine, host } = this;
    const settings = this.settings;
    const model = settings.machine === 'auto' ? this.home : settings.machine;
    if (model !== machine.model.id) {
      machine.sound?.stop();
      machine.setModel(model);
    }
    machine.setPalette(PAINTS[model].palette);
    machine.setRasters(undefined);
    machine.sound?.setVolume(settings.muted ? 0 : settings.volume / 100);
    this.jukebox.followSetting();
    host.setDisplay(settings.display);
    this.loader.followLanguage();
  }

  private preferences(): Preferences {
    const { settings } = this;
    const { language, motion } = settings;
    return {
      language: language === 'auto' ? this.host.language : language,
      reducedMotion: motion === 'auto' ? this.host.prefersReducedMotion() : motion === 'reduced',
      settings,
      spell: spoken,
    };
  }
}
