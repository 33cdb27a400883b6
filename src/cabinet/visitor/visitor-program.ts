import type { InputEvent } from '../../../emu/input/events.ts';
import type { ModelId } from '../../../emu/machines/model.ts';
import type { Listing } from '../../collection/collection.ts';
import type { ProgramResult } from '../../collection/game.ts';
import { ProgramScene } from '../../programs/program/program-scene.ts';
import { LAST_DEAL } from '../../table/deal.ts';
import { t, type Words } from '../../text/phrase.ts';
import { alert } from '../../ui/alert.ts';
import type { CabinetContext, Screen } from '../context.ts';
import { GAP_SECONDS } from '../double-press.ts';
import { ProgramControls } from '../steering.ts';
import type { Visit } from '../store/accounts.ts';
import { reviewIdleness } from './countdown.ts';
import { concludeProgram } from './game-over.ts';

const WARNING_SECONDS = 60;

/** The run of a program that a credit buys. */
export class VisitorProgram extends ProgramScene implements Screen {
  readonly audience = 'visitor';
  readonly home: ModelId;
  private readonly controls: ProgramControls;
  /** Not counting the time under a box or the service menu. */
  private secondsRun = 0;
  private reviewedAt = 0;
  private hasWarned = false;
  private isCounted = false;
  private isSuspended = false;

  constructor(
    private readonly cabinet: CabinetContext,
    listing: Listing,
    private readonly visit: Visit,
  ) {
    const { system } = cabinet;
    super(system, listing, 1 + system.random.below(LAST_DEAL), (result) => this.conclude(result));
    this.home = listing.machine;
    this.controls = new ProgramControls(cabinet.panel, system.machine.mouse);
  }

  begin(): void {
    this.cabinet.show(this);
    // The machine is not settled while a repeat of the press that chose the program would be ignored.
    this.cabinet.stage.motions.start(GAP_SECONDS);
    this.start();
    this.receive(this.controls.pointer());
  }

  /** Takes an event as it came from the panel. A run counts against the credit from its first use by a person. */
  control(event: InputEvent, isPerson: boolean): void {
    if (isPerson && !this.isCounted) {
      this.isCounted = true;
      this.cabinet.accounts.updateVisit({ runs: (this.visit.runs ?? 0) + 1 });
    }
    for (const translated of this.controls.translate(event)) this.receive(translated);
  }

  /** A run that the program's own fault has ended is not counted. */
  forgive(): void {
    this.cabinet.accounts.updateVisit({ runs: this.visit.runs });
  }

  /** Keeps the run alive while the service menu has the screen, so that the service switch is not a restart. */
  suspend(): this {
    this.isSuspended = true;
    this.covered();
    return this;
  }

  resume(): void {
    this.isSuspended = false;
    this.reviewedAt = 0;
    this.cabinet.show(this);
  }

  review(unattended: number): void {
    const { cabinet } = this;
    if (this.isRunning) this.secondsRun += cabinet.age - this.reviewedAt;
    this.reviewedAt = cabinet.age;
    const secondsLeft = cabinet.config.programSeconds - this.secondsRun;
    if (this.isRunning && secondsLeft <= 0) return this.runOutOfTime();
    if (this.isRunning && secondsLeft <= WARNING_SECONDS && !this.hasWarned) this.warn();
    if (unattended >= cabinet.config.idleSeconds) this.storeSeconds(this.secondsRun - cabinet.config.idleSeconds);
    reviewIdleness(cabinet, unattended);
  }

  override closed(): void {
    if (!this.isSuspended) super.closed();
  }

  private storeSeconds(run: number): void {
    const { accounts } = this.cabinet;
    const seconds = this.visit.seconds + Math.max(0, Math.round(run));
    if (accounts.state.visit?.seconds !== seconds) accounts.updateVisit({ seconds });
  }

  private warn(): void {
    this.hasWarned = true;
    alert(this.cabinet.stage, {
      id: 'time-warning',
      icon: 'note',
      title: t('One minute left'),
      text: t('A game that is not finished by then has no score.'),
      choices: [{ id: 'cancel', label: t('Play on'), run: () => {} }],
    });
  }

  private runOutOfTime(): void {
    this.conclude({ score: 0, won: false }, t('The time is up.'));
  }

  private conclude(result: ProgramResult, words?: Words): void {
    this.storeSeconds(this.secondsRun);
    this.cabinet.accounts.updateVisit({ result });
    concludeProgram(this.cabinet, this.listing, result, words);
    this.cabinet.stage.sound(result.won ? 'win' : 'loss');
  }
}
