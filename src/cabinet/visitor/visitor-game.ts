import type { ModelId } from '../../../emu/machines/model.ts';
import { rect } from '../../../emu/video/geometry.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import { makeRecord } from '../../table/record.ts';
import { RESIGN, type GameTable } from '../../table/table.ts';
import { t, type Words } from '../../text/phrase.ts';
import { menu } from '../../ui/menu.ts';
import { MESSAGE_HEIGHT } from '../../ui/overlays.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command } from '../../ui/scene.ts';
import { Adviser } from '../../programs/play/adviser.ts';
import { markTheEnd, resultOf } from '../../programs/play/ending.ts';
import { dealNote, PRACTICE_NOTE } from '../../programs/play/notes.ts';
import { TableScene } from '../../programs/play/table-scene.ts';
import { CONTROL_NAMES, drawPrompts, promptLine, promptsFor, type Prompt } from '../look/prompts.ts';
import type { Visit } from '../store/accounts.ts';
import type { Screen, CabinetContext } from '../context.ts';
import { offerLastUndo, visitorCommands, type VisitorScene } from './commands.ts';
import { Countdown } from './countdown.ts';
import { concludeVisit } from './game-over.ts';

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
  private countdown?: Countdown;
  private isEnding = false;
  /** The targets' labels while nothing is selected. A difference shows that a choice is half made. */
  private labelsAtRest = '';

  constructor(
    readonly cabinet: CabinetContext,
    game: LoadedGame,
    readonly table: GameTable,
    private readonly visit: Visit,
  ) {
    super(cabinet.stage, game);
    this.home = game.about.machine;
    this.practice = visit.practice;
    this.adviser = new Adviser(cabinet.system, this, () => this.markPractice());
  }

  get record(): string {
    return makeRecord(this.table);
  }

  begin(): void {
    if (this.visit.initials !== undefined) return this.showResult();
    this.cabinet.show(this);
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
    markTheEnd(this, () => this.showResult());
  }

  notes(): Words[] {
    const note = this.practice ? PRACTICE_NOTE : dealNote(this.table.deal);
    const { inUse } = this.cabinet.panel;
    if (!this.view.menuAnchor || inUse === 'trackball' || inUse === 'touch') return [note];
    // A game with its own panel has no bar for the prompts, so button 2's goes among the notes.
    const control = CONTROL_NAMES[inUse].back;
    return [note, this.goesBack() ? t('{control} → back', { control }) : t('{control} → menu', { control })];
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
    const { cabinet, stage } = this;
    const { idleSeconds, countdownSeconds } = cabinet.config;
    // The count and the celebration that end a game need no input.
    if (unattended < idleSeconds || this.isEnding) return;
    const secondsLeft = Math.ceil(idleSeconds + countdownSeconds - unattended);
    if (secondsLeft <= 0) {
      cabinet.accounts.finish('left');
      return cabinet.attract();
    }
    if (stage.scene !== this.countdown) stage.open((this.countdown = new Countdown(cabinet)));
    this.countdown.count(secondsLeft);
  }

  override draw(pen: Pen): void {
    super.draw(pen);
    if (this.view.menuAnchor || this.barCommands().length > 0) return;
    const bar = this.barArea();
    pen.surface.fill(bar, pen.paints.black);
    drawPrompts(pen, this.prompts(), rect(bar.x, bar.y === 0 ? 0 : bar.y + 1, bar.width, bar.height - 1));
  }

  override messageTop(): number {
    return this.view.menuAnchor ? super.messageTop() : this.bounds.y + this.stage.tableBounds.height - MESSAGE_HEIGHT;
  }

  override closed(): void {
    super.closed();
    this.adviser.stop();
  }

  protected barCommands(): Command[] {
    const hasBar = !this.view.menuAnchor && this.cabinet.panel.hasPointer && this.table.status === 'playing';
    return hasBar ? visitorCommands(this) : [];
  }

  protected moved(): void {
    const { cabinet, visit } = this;
    this.adviser.cancelHint();
    this.labelsAtRest = this.labels();
    cabinet.accounts.updateVisit({ record: this.record, seconds: visit.seconds + Math.round(cabinet.age), rescues: 0 });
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

  private showResult(): void {
    const { cabinet, game, table, practice } = this;
    concludeVisit(cabinet, { id: this.visit.id, game, table, practice, result: resultOf(this) });
  }

  /** Empty for a game with its own panel, which shows its mode there. */
  private labels(): string {
    return this.view.menuAnchor ? '' : JSON.stringify(this.view.targets().map(({ label }) => label));
  }

  /** Button 2 first closes a box, clears a hint's marks or puts back a chosen card. */
  private goesBack(): boolean {
    return this.stage.scene !== this || this.marks.length > 0 || this.labels() !== this.labelsAtRest;
  }

  private prompts(): Prompt[] {
    return promptsFor(this.cabinet.panel.inUse, 'choose', this.goesBack() ? 'back' : 'menu');
  }

  private menuCommand(): Command {
    return { id: 'menu', label: t('Menu'), keys: ['PadStart'], run: () => this.openMenu() };
  }
}
