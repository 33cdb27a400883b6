import type { Cancel } from '../../emu/clock.ts';
import type { InputEvent } from '../../emu/input/events.ts';
import type { Machine } from '../../emu/machine.ts';
import type { Listing } from '../collection/collection.ts';
import type { ModuleError } from '../collection/module-error.ts';
import { t, type Phrase } from '../text/phrase.ts';
import type { Stage } from '../ui/stage.ts';
import { Application } from '../programs/application.ts';
import { Attract } from './attract/attract.ts';
import type { CabinetConfig } from './config/config.ts';
import { DoublePress, type Press } from './double-press.ts';
import { BEAT_SECONDS } from './look/arcade.ts';
import { Offer } from './offer.ts';
import { Panel } from './panel.ts';
import { ScreenSaver, STILL_SECONDS } from './screen-saver.ts';
import { ServiceScreen } from './service/service-screen.ts';
import { showCursor, steer } from './steering.ts';
import { Accounts } from './store/accounts.ts';
import { FaultLog } from './store/fault-log.ts';
import { PinLock } from './store/pin-lock.ts';
import { ScoreTables } from './store/score-tables.ts';
import { OperatorSettings } from './store/settings.ts';
import type { CabinetHost, RawInputScene, Screen, CabinetContext } from './context.ts';
import { Countdown } from './visitor/countdown.ts';
import { FaultNotice } from './visitor/fault-notice.ts';
import { VisitorProgram } from './visitor/visitor-program.ts';
import { GameMenu } from './visitor/game-menu.ts';
import { clearRescues, recoverVisit, openVisit } from './visitor/visits.ts';
import { VisitorGame } from './visitor/visitor-game.ts';

/** What the address may override. */
export type AddressSettings = Partial<Pick<CabinetConfig, 'machine' | 'display' | 'language'>>;

/** Runs the collection as an unattended, coin-operated machine. */
export class Cabinet extends Application implements CabinetContext {
  readonly stage: Stage;
  readonly settings: OperatorSettings;
  readonly panel: Panel;
  readonly accounts: Accounts;
  readonly tables: ScoreTables;
  readonly faults: FaultLog;
  readonly lock: PinLock;
  readonly offer = new Offer(this);
  private readonly attractMode = new Attract(this);
  private readonly doublePress: DoublePress;
  private screen?: Screen;
  /** The program whose run the service menu has interrupted. */
  private suspended?: VisitorProgram;
  private shownAt = 0;
  private attendedAt = 0;
  /** True from power-on until the first screen has been shown in full. */
  private isBooting = true;
  private hasStarted = false;
  private stopBeating?: Cancel;

  /** It shows nothing until `start`. */
  constructor(
    private readonly machine: Machine,
    readonly host: CabinetHost,
    file: CabinetConfig,
    fromAddress: AddressSettings = {},
  ) {
    super(machine, host);
    const { fileStore, stage } = this.system;
    this.stage = stage;
    this.settings = new OperatorSettings(fileStore, file, fromAddress);
    this.panel = new Panel(machine, () => this.config.keys);
    this.doublePress = new DoublePress(machine);
    this.accounts = new Accounts(fileStore, () => this.config.coinsPerCredit);
    this.tables = new ScoreTables(fileStore, () => host.today());
    this.faults = new FaultLog(fileStore, () => host.now());
    this.lock = new PinLock(fileStore, machine, () => this.config.pin);
    for (const problem of host.collection.problems) this.faults.add(problem.en);
  }

  get config(): CabinetConfig {
    return this.settings.config;
  }

  get age(): number {
    return this.machine.seconds - this.shownAt;
  }

  record(): string {
    return this.screen instanceof VisitorGame ? this.screen.record : (this.accounts.state.visit?.record ?? '');
  }

  /** Builds the screen from the stored state, at power-on and after a fault. */
  start(): void {
    this.isBooting = !this.hasStarted;
    this.hasStarted = true;
    this.suspended = undefined;
    this.beatSoon();
    this.machine.after(0, () => this.noteBooted());
    recoverVisit(this);
    this.doublePress.end();
  }

  show(screen: Screen): void {
    const { machine, stage } = this;
    const isForOthers = screen.audience !== this.screen?.audience;
    if (isForOthers) machine.sound?.stop();
    if (isForOthers) machine.music.stop();
    if (isForOthers || screen instanceof GameMenu) this.host.forgetAnnouncements?.();
    // With no dealing animation to wait for, the visitor's next press is meant for the game.
    if (screen instanceof VisitorGame && stage.preferences().reducedMotion) this.doublePress.end();
    else this.doublePress.screenChanged();
    this.screen = screen;
    this.shownAt = this.attendedAt = machine.seconds;
    this.applySettings();
    stage.show(screen, { fade: true });
    showCursor(stage, this.panel);
    if (screen.audience === 'passers-by') machine.mouse.receive({ type: 'leave' });
  }

  applySettings(): void {
    const { machine, display, language, volume, music, attractSound, rotation, overscan } = this.config;
    const muted = this.screen?.audience === 'passers-by' && !attractSound;
    this.system.override({ machine, display, language, volume, music, muted });
    this.system.goHome(this.screen?.home ?? 'st');
    this.host.mountScreen({ rotation, overscan });
    void this.offer.load();
  }

  attract(): void {
    this.attractMode.begin();
  }

  offerGames(): void {
    this.show(new GameMenu(this));
  }

  resume(): void {
    const { suspended } = this;
    const { visit } = this.accounts.state;
    this.suspended = undefined;
    if (suspended) suspended.resume();
    else if (visit) openVisit(this, visit);
    else this.attract();
  }

  takeCoin(): void {
    this.accounts.takeCoin();
    this.wake();
    this.stage.message = undefined;
    this.stage.sound('coin');
  }

  override input(event: InputEvent): void {
    const isPerson = this.panel.notice(event);
    if (isPerson) this.attendedAt = this.machine.seconds;
    // A fault that follows an input must not lead to a refund, since the visitor could repeat it.
    if (isPerson || (event.type === 'keydown' && !event.repeat)) clearRescues(this);
    const isTaken =
      this.takesAsRawInput(event) ||
      this.takesAsSwitch(event) ||
      this.takesAsDoublePress(event) ||
      this.takesAsWaking(event, isPerson);
    if (!isTaken) this.deliver(event, isPerson);
    this.review();
    this.followProgram();
  }

  /** The machine calls this with anything that is thrown. Only an added module's fault is handled here. */
  recover(error: unknown): boolean {
    return this.system.blame(this.screen?.listing, error);
  }

  override tick(): void {
    super.tick();
    this.noteBooted();
  }

  protected report(trouble: Phrase): void {
    this.faults.add(trouble.en);
  }

  protected override moduleFailed(listing: Listing, { source, cause }: ModuleError): void {
    const { screen } = this;
    this.faults.add(`${listing.id} (${source}) failed: ${String(cause)}`, cause);
    this.offer.noteFailure(listing.id);
    if (screen instanceof VisitorProgram) screen.forgive();
    const isVisited = this.accounts.state.visit?.game === listing.id && screen?.audience !== 'operator';
    if (!isVisited && screen?.listing?.id !== listing.id) return this.tellOfFailure(listing);
    const leave = (): void => (isVisited ? this.show(new FaultNotice(this, listing)) : this.attract());
    try {
      leave();
    } catch {
      // Its view threw again as it was closed, and is off the stage now.
      leave();
    }
  }

  /** For a module that fails in the game menu or the service menu, which stay as they are. */
  private tellOfFailure({ name }: Listing): void {
    if (this.screen?.audience === 'passers-by') return;
    if (this.screen instanceof GameMenu) this.stage.close(this.stage.scene);
    this.stage.tell(t('{name} has a fault.', { name }));
  }

  private deliver(event: InputEvent, isPerson: boolean): void {
    const program = this.followProgram();
    if (program instanceof VisitorProgram) program.control(event, isPerson);
    else if ('key' in event) steer(this.stage, this.panel, event, this.screen?.audience === 'operator');
    else this.stage.input(event);
  }

  private openService(): void {
    const { screen } = this;
    if (screen instanceof VisitorProgram) this.suspended = screen.suspend();
    new ServiceScreen(this).begin();
  }

  /** Once the game has been shown again, the restart is not counted as its fault, so power cuts earn no refund. */
  private noteBooted(): void {
    if (!this.isBooting || this.stage.isAnimating()) return;
    this.isBooting = false;
    clearRescues(this);
  }

  private takesAsRawInput(event: InputEvent): boolean {
    const { scene } = this.stage;
    return 'rawInput' in scene && (scene as RawInputScene).rawInput(event);
  }

  /** The coin and service switches work on every screen. */
  private takesAsSwitch(event: InputEvent): boolean {
    const control = event.type === 'keydown' && !event.repeat ? this.panel.controlOf(event) : undefined;
    if (control === 'coin') this.takeCoin();
    else if (control === 'service') {
      if (this.screen?.audience === 'operator') this.resume();
      else this.openService();
    }
    const isSwitch = control === 'coin' || control === 'service';
    if (isSwitch) this.doublePress.end();
    return isSwitch;
  }

  private takesAsDoublePress(event: InputEvent): boolean {
    if (event.type !== 'down' && (event.type !== 'keydown' || event.repeat)) return false;
    const press = this.pressOf(event);
    if (!press) this.doublePress.end();
    return press !== undefined && this.doublePress.isRepeat(press) && !this.isIdle();
  }

  private pressOf(event: InputEvent): Press | undefined {
    const { x, y } = this.machine.mouse;
    if (!('key' in event)) return event.type === 'down' && event.button === 'left' ? { x, y } : undefined;
    const control = this.panel.controlOf(event);
    if (control === 'a' && this.panel.inUse === 'trackball') return { x, y };
    return control === 'a' || control === 'start' ? control : undefined;
  }

  /** The input that wakes the cabinet is consumed, so that it cannot spend a credit or make a move. */
  private takesAsWaking(event: InputEvent, isPerson: boolean): boolean {
    if (!this.isIdle()) return false;
    if (!isPerson) return true;
    this.wake();
    this.doublePress.screenChanged();
    if (event.type === 'move') this.doublePress.wokenByPointer();
    return true;
  }

  private isIdle(): boolean {
    const { scene } = this.stage;
    return this.screen?.audience === 'passers-by' || scene instanceof Countdown || scene instanceof ScreenSaver;
  }

  private wake(): void {
    if (this.screen?.audience === 'passers-by') this.offerGames();
    while (this.isIdle()) this.stage.close(this.stage.scene);
    showCursor(this.stage, this.panel);
  }

  /** A single timer drives every time-out, so a restart after a fault has only one to cancel. */
  private beatSoon(): void {
    this.stopBeating?.();
    this.stopBeating = this.machine.after(BEAT_SECONDS, () => {
      this.beatSoon();
      this.review();
    });
  }

  private review(): void {
    const unattended = (): number => this.machine.seconds - this.attendedAt;
    this.screen?.review(unattended());
    if (unattended() >= STILL_SECONDS && !this.isIdle()) this.stage.open(new ScreenSaver(this));
  }
}
