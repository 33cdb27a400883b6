import type { ModelId } from '../../../emu/machines/model.ts';
import { rect } from '../../../emu/video/geometry.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import { makeRecord } from '../../table/record.ts';
import { RESIGN, type GameTable } from '../../table/table.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import { TABLE_HEIGHT } from '../../ui/theme.ts';
import { menu } from '../../ui/menu.ts';
import { MESSAGE_HEIGHT } from '../../ui/overlays.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command } from '../../ui/scene.ts';
import { Adviser } from '../../programs/play/adviser.ts';
import { markTheEnd, resultOf } from '../../programs/play/ending.ts';
import { dealNote, PRACTICE_NOTE } from '../../programs/play/notes.ts';
import { TableScene } from '../../programs/play/table-scene.ts';
import { CHOOSE, drawPrompts, MENU, promptLine, promptsFor, type Prompt } from '../look/prompts.ts';
import type { Visit } from '../store/books.ts';
import type { Screen, Venue } from '../venue.ts';
import { offerLastUndo, visitorCommands, type Visiting } from './commands.ts';
import { Countdown } from './countdown.ts';
import { concludeVisit } from './farewell.ts';

/** Undo and free redeals would otherwise make one credit last for ever. */
export const MOST_MOVES = 1500;

/** The game that a credit buys: one deal, with no restart. */
export class VisitorGame extends TableScene implements Screen, Visiting {
  readonly id = 'game';
  readonly audience = 'visitor';
  readonly interactive = true;
  readonly home: ModelId;
  readonly adviser: Adviser;
  practice: boolean;
  private countdown?: Countdown;
  private isEnding = false;
  /** How the targets read while no card is chosen. */
  private labelsAtRest = '';

  constructor(
    readonly venue: Venue,
    game: LoadedGame,
    readonly table: GameTable,
    private readonly visit: Visit,
  ) {
    super(venue.stage, game);
    this.home = game.about.machine;
    this.practice = visit.practice;
    this.adviser = new Adviser(venue.system, this, () => this.markPractice());
  }

  get record(): string {
    return makeRecord(this.table);
  }

  begin(): void {
    if (this.visit.initials !== undefined) return this.leaveTable();
    this.venue.show(this);
    this.present();
    this.labelsAtRest = this.labels();
    if (this.view.menuAnchor || this.venue.panel.points) this.stage.tell(promptLine(this.prompts()));
  }

  markPractice(): void {
    this.practice = true;
    this.venue.books.note({ practice: true });
  }

  conclude(): void {
    this.isEnding = true;
    markTheEnd(this, () => this.leaveTable());
  }

  notes(): Words[] {
    const note = this.practice ? PRACTICE_NOTE : dealNote(this.table.deal);
    // A game with no bar has room in its own panel for the one prompt that leads to the rest.
    const toMenu = this.view.menuAnchor && !this.venue.panel.points ? this.prompts().slice(-1) : [];
    return [note, ...toMenu.map((prompt) => joinWords(prompt, ' → '))];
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
    const { venue, stage } = this;
    const { idleSeconds, countdownSeconds } = venue.config;
    // A finished game is not left alone while its count and its celebration are watched.
    if (unattended < idleSeconds || this.isEnding) return;
    const secondsLeft = Math.ceil(idleSeconds + countdownSeconds - unattended);
    if (secondsLeft <= 0) {
      venue.books.finish('left');
      return venue.attract();
    }
    if (stage.scene !== this.countdown) stage.open((this.countdown = new Countdown(venue)));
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
    return this.view.menuAnchor ? super.messageTop() : this.bounds.y + TABLE_HEIGHT - MESSAGE_HEIGHT;
  }

  override closed(): void {
    super.closed();
    this.adviser.stop();
  }

  protected barCommands(): Command[] {
    const hasBar = !this.view.menuAnchor && this.venue.panel.points && this.table.status === 'playing';
    return hasBar ? visitorCommands(this) : [];
  }

  protected moved(): void {
    const { venue, visit } = this;
    this.adviser.cancelHint();
    this.labelsAtRest = this.labels();
    venue.books.note({ record: this.record, seconds: visit.seconds + Math.round(venue.age), rescues: 0 });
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

  private leaveTable(): void {
    const { venue, game, table, practice } = this;
    concludeVisit(venue, { id: this.visit.id, game, table, practice, result: resultOf(this) });
  }

  /** A game with its own panel shows its modes there, and has no chosen card. */
  private labels(): string {
    return this.view.menuAnchor ? '' : JSON.stringify(this.view.targets().map(({ label }) => label));
  }

  /** Button 2 first closes a box, clears a hint's marks or puts back a chosen card. */
  private prompts(): Prompt[] {
    const goesBack = this.stage.scene !== this || this.marks.length > 0 || this.labels() !== this.labelsAtRest;
    return promptsFor(this.venue.panel.inUse, CHOOSE, goesBack ? t('back') : MENU);
  }

  private menuCommand(): Command {
    return { id: 'menu', label: t('Menu'), keys: ['PadStart'], run: () => this.openMenu() };
  }
}
