import type { Cancel } from '../../../emu/clock.ts';
import type { InputEvent } from '../../../emu/input/events.ts';
import type { Machine } from '../../../emu/machine.ts';
import type { Phrase } from '../../text/phrase.ts';
import type { Stage } from '../../ui/stage.ts';
import { Application } from '../application.ts';
import { Attract } from './attract/attract.ts';
import type { CabinetConfig } from './config/config.ts';
import { BEAT_SECONDS } from './look/arcade.ts';
import { Panel } from './panel.ts';
import { ScreenSaver, STILL_SECONDS } from './screen-saver.ts';
import { ServiceScreen } from './service/service-screen.ts';
import { isTyping, showCursor, steer } from './steering.ts';
import { Books } from './store/books.ts';
import { FaultLog } from './store/fault-log.ts';
import { Lock } from './store/lock.ts';
import { ScoreTables } from './store/score-tables.ts';
import { OperatorSettings } from './store/settings.ts';
import type { CabinetHost, Probe, Screen, Venue } from './venue.ts';
import { Countdown } from './visitor/countdown.ts';
import { GameMenu } from './visitor/game-menu.ts';
import { rescueVisit, seatVisitor } from './visitor/seating.ts';
import { VisitorGame } from './visitor/visitor-game.ts';

/** A click this soon after the pointer woke the cabinet was aimed at the screen before. */
const WAKING_SECONDS = 0.3;

/** What the address may override. */
export type AddressSettings = Partial<Pick<CabinetConfig, 'machine' | 'display' | 'language'>>;

/** The games as a coin-operated machine that looks after itself. */
export class Cabinet extends Application implements Venue {
  readonly stage: Stage;
  readonly settings: OperatorSettings;
  readonly panel: Panel;
  readonly books: Books;
  readonly tables: ScoreTables;
  readonly faults: FaultLog;
  readonly lock: Lock;
  private readonly attractMode = new Attract(this);
  private screen?: Screen;
  private shownAt = 0;
  private attendedAt = 0;
  private wokenAt = -Infinity;
  private stopBeating?: Cancel;

  /** It shows nothing until `start`. */
  constructor(
    private readonly machine: Machine,
    readonly host: CabinetHost,
    file: CabinetConfig,
    fromAddress: AddressSettings = {},
  ) {
    super(machine, host);
    const { keeper, stage } = this.system;
    this.stage = stage;
    this.settings = new OperatorSettings(keeper, file, fromAddress);
    this.panel = new Panel(machine, () => this.config.keys);
    this.books = new Books(keeper, () => this.config.coinsPerCredit);
    this.tables = new ScoreTables(keeper, () => host.today());
    this.faults = new FaultLog(keeper, () => host.now());
    this.lock = new Lock(keeper, machine, () => this.config.pin);
  }

  get config(): CabinetConfig {
    return this.settings.config;
  }

  get age(): number {
    return this.machine.seconds - this.shownAt;
  }

  record(): string {
    return this.screen instanceof VisitorGame ? this.screen.record : (this.books.accounts.visit?.record ?? '');
  }

  /** Builds the screen from what the disk holds. It is how the cabinet comes on, and how it gets over a fault. */
  start(): void {
    this.beatSoon();
    rescueVisit(this);
  }

  show(screen: Screen): void {
    const { machine, stage } = this;
    if (screen.audience !== this.screen?.audience) machine.sound?.stop();
    this.screen = screen;
    this.shownAt = this.attendedAt = machine.seconds;
    this.applySettings();
    stage.show(screen, { fade: true });
    showCursor(stage, this.panel);
    if (screen.audience === 'passers-by') machine.mouse.receive({ type: 'leave' });
  }

  applySettings(): void {
    const { machine, display, language, volume, attractSound, rotation, overscan } = this.config;
    const muted = this.screen?.audience === 'passers-by' && !attractSound;
    this.system.override({ machine, display, language, volume, muted });
    this.system.goHome(this.screen?.home ?? 'st');
    this.host.mountScreen({ rotation, overscan });
  }

  attract(): void {
    this.attractMode.begin();
  }

  offerGames(): void {
    this.show(new GameMenu(this));
  }

  resume(): void {
    if (this.books.accounts.visit) seatVisitor(this);
    else this.attract();
  }

  override input(event: InputEvent): void {
    const isPerson = this.panel.notice(event);
    if (isPerson) this.attendedAt = this.machine.seconds;
    if (!this.takesAsOperator(event) && !this.takesAsSwitch(event) && !this.takesAsWaking(event, isPerson)) {
      if ('key' in event) steer(this.stage, this.panel, event);
      else this.stage.input(event);
    }
    this.review();
  }

  protected report(trouble: Phrase): void {
    this.faults.add(trouble.en);
  }

  /** The operator tests switches and types digits, which must not count as coins. */
  private takesAsOperator(event: InputEvent): boolean {
    const { scene } = this.stage;
    if (this.screen?.audience !== 'operator') return false;
    if ('probe' in scene) return (scene as Probe).probe(event);
    const types = scene.field !== undefined && 'key' in event && isTyping(event);
    if (types) this.stage.input(event);
    return types;
  }

  /** The coin and service switches work on every screen. */
  private takesAsSwitch(event: InputEvent): boolean {
    const control = event.type === 'keydown' && !event.repeat ? this.panel.controlOf(event) : undefined;
    if (control === 'coin') {
      this.books.takeCoin();
      this.wake();
      this.stage.message = undefined;
      this.stage.sound('coin');
    } else if (control === 'service') {
      if (this.screen?.audience === 'operator') this.resume();
      else new ServiceScreen(this).begin();
    }
    return control === 'coin' || control === 'service';
  }

  /** What wakes the cabinet does nothing else, so that nobody spends a credit or moves a card unawares. */
  private takesAsWaking(event: InputEvent, isPerson: boolean): boolean {
    const { seconds } = this.machine;
    if (this.isDozing()) {
      if (isPerson) this.wake();
      if (isPerson && event.type === 'move') this.wokenAt = seconds;
      return true;
    }
    const wasAimedEarlier = event.type === 'down' && seconds - this.wokenAt < WAKING_SECONDS;
    if (wasAimedEarlier) this.wokenAt = -Infinity;
    return wasAimedEarlier;
  }

  private isDozing(): boolean {
    const { scene } = this.stage;
    return this.screen?.audience === 'passers-by' || scene instanceof Countdown || scene instanceof ScreenSaver;
  }

  private wake(): void {
    if (this.screen?.audience === 'passers-by') this.offerGames();
    while (this.isDozing()) this.stage.close(this.stage.scene);
    showCursor(this.stage, this.panel);
  }

  /** One timer keeps all of the cabinet's time, so a fault cannot leave a stray one behind. */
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
    if (unattended() >= STILL_SECONDS && !this.isDozing()) this.stage.open(new ScreenSaver(this));
  }
}
