import type { ModelId } from '../../../emu/machines/model.ts';
import { rect } from '../../../emu/video/geometry.ts';
import type { Listing, LoadedGame } from '../../collection/collection.ts';
import { makeRecord } from '../../table/record.ts';
import type { Move } from '../../table/rules.ts';
import type { ClockState } from '../../table/saves.ts';
import { RESIGN, TIMEOUT, type GameTable } from '../../table/table.ts';
import { t, type Words } from '../../text/phrase.ts';
import { menu } from '../../ui/menu.ts';
import { MESSAGE_HEIGHT } from '../../ui/overlays.ts';
import { NARROW, type Pen } from '../../ui/pen.ts';
import type { Command, Target } from '../../ui/scene.ts';
import { Adviser } from '../../programs/play/adviser.ts';
import { markTheEnd, resultOf } from '../../programs/play/ending.ts';
import { GuideOffer, type GuideContext } from '../../programs/play/guide-offer.ts';
import { dealNote, PRACTICE_NOTE } from '../../programs/play/notes.ts';
import { TableScene } from '../../programs/play/table-scene.ts';
import {
  CONTROL_NAMES,
  drawPrompts,
  MENU_BY_START,
  promptLine,
  promptsFor,
  secondActionPrompt,
  type Prompt,
} from '../look/prompts.ts';
import type { Visit } from '../store/accounts.ts';
import type { Screen, CabinetContext } from '../context.ts';
import { offerLastUndo, visitorCommands, type VisitorScene } from './commands.ts';
import { reviewIdleness } from './countdown.ts';
import { concludeVisit, outcomeOfTable } from './game-over.ts';

/** Undo and free redeals would otherwise make one credit last for ever. */
export const MOST_MOVES = 1500;

/** The game that a credit buys: one deal, with no restart. */
export class VisitorGame extends TableScene implements Screen, VisitorScene {
  readonly id = 'game';
  readonly audience = 'visitor';
  readonly interactive = true;
  readonly home: ModelId;
  readonly adviser: Adviser;
  practice: boolean;
  readonly listing: Listing;
  /** Any visitor may be new, so the guide is offered with every game and nothing is stored. */
  readonly guideContext: GuideContext = {
    done: () => void (this.wantsGuide = false),
    secondButton: () => {
      const { inUse } = this.cabinet.panel;
      return inUse === 'touch' ? undefined : CONTROL_NAMES[inUse].back;
    },
  };
  private wantsGuide = true;
  private readonly guideOffer: GuideOffer;
  private isEnding = false;
  /** The targets' labels while nothing is selected. A difference shows that a choice is half made. */
  private labelsAtRest?: string;

  constructor(
    readonly cabinet: CabinetContext,
    game: LoadedGame,
    readonly table: GameTable,
    private readonly visit: Visit,
  ) {
    super(cabinet.stage, game);
    this.listing = game.about;
    this.home = game.about.machine;
    this.practice = visit.practice;
    this.adviser = new Adviser(cabinet.system, this, () => this.markPractice());
    this.guideOffer = new GuideOffer(cabinet.system, this, this.guideContext, () => this.wantsGuide);
  }

  get record(): string {
    return makeRecord(this.table);
  }

  begin(): void {
    if (this.visit.initials !== undefined) return this.showResult();
    this.cabinet.show(this);
    this.cabinet.system.jukebox.sitDown(this.listing);
    this.present();
    this.labelsAtRest = this.labels();
    if (this.view.menuAnchor || this.cabinet.panel.hasPointer) this.stage.tell(promptLine(this.prompts()));
  }

  markPractice(): void {
    this.practice = true;
    this.cabinet.accounts.updateVisit({ practice: true });
  }

  conclude(): void {
    this.isEnding = true;
    markTheEnd(this, this.cabinet.system, () => this.showResult());
  }

  notes(): Words[] {
    const note = this.practice ? PRACTICE_NOTE : dealNote(this.table.deal);
    const { inUse } = this.cabinet.panel;
    if (!this.view.menuAnchor || inUse === 'trackball' || inUse === 'touch') return [note];
    // A game with its own panel has no bar for the prompts, so button 2's goes among the notes.
    const control = CONTROL_NAMES[inUse].back;
    return [note, this.goesBack() ? t('{control} → back', { control }) : t('{control} → menu', { control })];
  }

  wait(loading: Promise<unknown>, done: () => void): void {
    this.cabinet.system.loader.wait(loading, done);
  }

  openMenu(): void {
    const { menuAnchor } = this.view;
    if (this.table.status !== 'playing') return;
    menu(this.stage, {
      id: 'game-menu',
      title: this.title,
      commands: () => visitorCommands(this),
      anchor: menuAnchor,
      closesOnLeaving: menuAnchor !== undefined,
    });
  }

  shortcuts(): Command[] {
    return this.table.status === 'playing' ? [this.menuCommand(), ...visitorCommands(this)] : [];
  }

  back(): void {
    this.adviser.cancelHint();
    if (!this.backOut()) this.openMenu();
  }

  review(unattended: number): void {
    // The count and the celebration that end a game need no input.
    if (!this.isEnding) reviewIdleness(this.cabinet, unattended);
  }

  override draw(pen: Pen): void {
    super.draw(pen);
    if (this.view.menuAnchor || this.barCommands().length > 0) return;
    const bar = this.barArea();
    pen.surface.fill(bar, pen.paints.black);
    drawPrompts(pen, this.prompts(), rect(bar.x, bar.y === 0 ? 0 : bar.y + 1, bar.width, bar.height - 1));
  }

  override targets(): Target[] {
    return [...super.targets(), ...this.guideOffer.targets(this.messageLine())];
  }

  override messageTop(): number {
    return this.guideOffer.messageTop(this.messageLine());
  }

  override closed(): void {
    // The win tune goes on under the initials.
    this.cabinet.system.jukebox.leave(true);
    this.adviser.stop();
    this.clock.stop();
    if (this.clock.state) this.storeClock(this.clock.state);
    super.closed();
  }

  protected override isHidden(): boolean {
    return this.cabinet.host.isHidden();
  }

  protected override storedClock(): ClockState | undefined {
    return this.cabinet.accounts.state.visit?.clock;
  }

  protected override storeClock(clock: ClockState): void {
    this.cabinet.accounts.updateVisit({ clock });
  }

  protected barCommands(): Command[] {
    const hasBar = !this.view.menuAnchor && this.cabinet.panel.hasPointer && this.table.status === 'playing';
    if (!hasBar) return [];
    // A view may have a button of its own for one of them.
    const onTable = new Set(this.view.targets().map(({ id }) => id));
    const commands = visitorCommands(this).filter(({ id }) => !onTable.has(id));
    const width = NARROW.measure(commands.map(({ label }) => this.stage.read(label)).join('  '));
    return width <= this.barArea().width ? commands : [this.menuCommand()];
  }

  protected moved([move]: readonly Move[]): void {
    const { cabinet, visit } = this;
    this.adviser.cancelHint();
    // Between two levels the targets are not those of play.
    this.labelsAtRest = this.view.holdsClock?.() ? undefined : this.labels();
    // A time-out is the clock's move, and does not show that the visitor is there.
    const byVisitor = move === TIMEOUT ? {} : { seconds: visit.seconds + Math.round(cabinet.age), rescues: 0 };
    cabinet.accounts.updateVisit({ record: this.record, clock: this.clock.state, ...byVisitor });
  }

  protected rested(): void {
    const { table, game, stage } = this;
    const hasMovesLeft = table.log.length < MOST_MOVES;
    if (table.status === 'playing') return hasMovesLeft ? this.view.settled?.() : void this.play(RESIGN);
    // The pointer may have opened the menu while the last card was in the air.
    for (const over of stage.scenes.slice(1)) stage.close(over);
    const isBlocked = !game.rules.hidesInformation && table.status === 'lost' && !table.resigned && table.canUndo;
    if (isBlocked && hasMovesLeft) offerLastUndo(this);
    else this.conclude();
  }

  private messageLine(): number {
    return this.view.menuAnchor ? super.messageTop() : this.bounds.y + this.stage.tableBounds.height - MESSAGE_HEIGHT;
  }

  private showResult(): void {
    const { cabinet, game, table } = this;
    concludeVisit(cabinet, outcomeOfTable(game, table, cabinet.accounts.state.visit ?? this.visit), resultOf(this));
  }

  /** Empty for a game with its own panel, which shows its mode there, and for one with no choice to cancel. */
  private labels(): string {
    return this.view.menuAnchor || !this.view.cancel
      ? ''
      : JSON.stringify(this.view.targets().map(({ label }) => label));
  }

  /** Button 2 first closes a box, clears a hint's marks, puts back a chosen card or goes on to the next level. */
  private goesBack(): boolean {
    const hasChoice = this.labelsAtRest !== undefined && this.labels() !== this.labelsAtRest;
    return this.stage.scene !== this || this.marks.length > 0 || hasChoice || (this.view.holdsClock?.() ?? false);
  }

  private prompts(): Prompt[] {
    const { inUse } = this.cabinet.panel;
    const { scene, focus } = this.stage;
    const second = scene === this ? focus.among(this.targets())?.second : undefined;
    if (!second || inUse === 'touch') return promptsFor(inUse, 'choose', this.goesBack() ? 'back' : 'menu');
    const prompts = [...promptsFor(inUse, 'choose'), secondActionPrompt(inUse, second.label)];
    // Button 2 is taken, so Start is the way to the menu, unless there is a bar to point at.
    return inUse === 'trackball' ? prompts : [...prompts.slice(1), MENU_BY_START];
  }

  private menuCommand(): Command {
    return { id: 'menu', label: t('Menu'), keys: ['PadStart'], run: () => this.openMenu() };
  }
}
