import { HEIGHT, type Point, type Rect } from '../../../emu/video/geometry.ts';
import { cardLabel } from '../../cards/card.ts';
import { STOCK_NAME } from '../../games/shared/screen/furniture.ts';
import type { Game, Seat, View } from '../../games/game.ts';
import { cardsOfMove, STOCK } from '../../games/shared/moves.ts';
import { refuse, type Move, type Refusal } from '../../table/rules.ts';
import { RESIGN, UNDO, type Table } from '../../table/table.ts';
import { joinWords, say, type Words } from '../../text/phrase.ts';
import { barTargets, drawBar } from '../../ui/bar.ts';
import { CardLayer, type Placed } from '../../ui/card-layer.ts';
import { CHOOSE_KEYS } from '../../ui/controls.ts';
import { FOOT_BAR, TABLE_HEIGHT } from '../../ui/manner.ts';
import { MESSAGE_HEIGHT } from '../../ui/overlays.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command, Drag, Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';

export const THINKING = say('Thinking…', 'Je réfléchis…');

/** A game on the screen: its cards, their travels, and a bar of commands. Subclasses say who plays it and why. */
export abstract class TableScene implements Scene, Seat<unknown> {
  abstract readonly id: string;
  abstract readonly table: Table;
  abstract readonly interactive: boolean;
  readonly view: View;
  /** Ids of the targets to ring until the next move, in the order of `targetsFor`. */
  marks: readonly string[] = [];
  /** The tick at which a hint was asked for, while it is on its way. */
  hintAskedAt?: number;
  private readonly cards: CardLayer;
  /** The marks, while they are those of a hint. */
  private hinted?: readonly string[];

  constructor(
    readonly stage: Stage,
    readonly game: Game,
  ) {
    this.view = game.createView(this);
    this.cards = new CardLayer(stage, this.view.cardSize, () => this.top);
  }

  get title(): Words {
    return this.game.rules.name;
  }

  get top(): number {
    return this.view.menuAnchor ? 0 : this.stage.manner.tableTop;
  }

  abstract notes(): Words[];
  abstract openMenu(): void;
  protected abstract barCommands(): Command[];
  /** Called as soon as moves have been played. */
  protected abstract moved(moves: readonly Move[]): void;
  /** Called when the cards have come to rest after a deal or a move. */
  protected abstract rested(): void;

  /** Shows the table afresh: dealt out if no move has been made, and otherwise as it stands. */
  present(): void {
    this.forgetChoices();
    if (this.table.log.length > 0) {
      this.cards.place(this.view.layout());
      return this.cards.travel(this.view.layout(), () => this.rested());
    }
    this.stage.sound('deal');
    this.cards.deal(this.view.layout(), this.view.pack(), () => this.rested());
  }

  play(...moves: Move[]): boolean {
    const { table, stage } = this;
    const name = this.nameMove(moves[0]);
    const won = table.status === 'won' && this.interactive;
    const refusal = won ? refuse('The game is won.', 'La partie est gagnée.') : table.play(moves[0]);
    if (refusal) {
      this.refuse(refusal);
      return false;
    }
    for (const move of moves.slice(1)) table.play(move);
    this.forgetChoices();
    this.moved(moves);
    stage.sound('place');
    if (this.interactive) stage.announce(joinWords([name, ...this.view.describe()], '. '));
    this.cards.travel(this.view.layout(), () => this.rested());
    return true;
  }

  nameMove(move: Move): Words {
    if (move === UNDO) return say('Undone', 'Annulé');
    if (move === RESIGN) return say('Given up', 'Abandon');
    if (move === STOCK) return STOCK_NAME;
    return this.view.nameMove?.(move) ?? cardsOfMove(move).map(cardLabel).join(' ');
  }

  refuse({ reason }: Refusal): void {
    this.stage.sound('refusal');
    this.stage.tell(reason);
  }

  rearrange(): void {
    this.cards.travel(this.view.layout());
  }

  carry(isLifted: (placed: Placed) => boolean, drop: (at: Point) => void): Drag {
    const layout = this.view.layout();
    return {
      follow: (offset) => this.cards.carry(layout, isLifted, offset),
      drop: (at) => {
        if (at) drop(at);
        if (!this.cards.isMoving) this.rearrange();
      },
    };
  }

  targets(): Target[] {
    const bar = barTargets(this.stage, this.barCommands(), this.barArea());
    return this.interactive ? [...this.view.targets().map((target) => this.leadingOn(target)), ...bar] : bar;
  }

  /** Marks a move and puts the focus on it, so that choosing, once or twice, plays it. */
  showHint(move: Move): void {
    this.marks = this.hinted = this.view.targetsFor(move);
    if (this.stage.scene === this) this.stage.focus.moveTo(this.marks[0]);
  }

  key(key: string): boolean {
    const { stage, hintAskedAt } = this;
    if (!CHOOSE_KEYS.includes(key)) this.hintAskedAt = undefined;
    // The key is meant for the hinted card, and the focus is not there yet.
    const isEarly = CHOOSE_KEYS.includes(key) && hintAskedAt !== undefined && stage.machine.ticks > hintAskedAt;
    if (isEarly) stage.tell(THINKING);
    return isEarly;
  }

  draw(pen: Pen): void {
    pen.surface.clear(pen.roles.felt);
    this.view.drawUnder(pen);
    this.cards.drawResting(pen);
    if (this.barCommands().length > 0) drawBar(pen, this.barArea());
    this.view.drawOver?.(pen);
    const marked = this.marks.length > 0 ? this.view.targets().filter(({ id }) => this.marks.includes(id)) : [];
    const [from, to] = this.marks.map((id) => marked.find((target) => target.id === id));
    if (from && to) this.view.drawMove?.(pen, from, to);
    for (const target of marked) pen.mark(target);
  }

  drawOver(pen: Pen): void {
    this.cards.drawMoving(pen);
  }

  describe(): Words[] {
    return [...this.view.describe(), ...this.notes()];
  }

  messageTop(): number {
    if (this.barCommands().length === 0) return HEIGHT - MESSAGE_HEIGHT;
    return this.top + TABLE_HEIGHT - MESSAGE_HEIGHT;
  }

  miss(at: Point): void {
    if (this.interactive) this.view.miss?.(at);
  }

  closed(): void {
    this.view.closed?.();
    this.cards.place([]);
  }

  /** Backs out of a choice or a mode, or else takes the marks away. Returns false if there was nothing to do. */
  protected backOut(): boolean {
    if (this.view.cancel?.()) return true;
    const wasMarked = this.marks.length > 0;
    this.marks = [];
    return wasMarked;
  }

  /** A game with its own panel uses the top of the screen, so any bar goes at the foot. */
  protected barArea(): Rect {
    return this.view.menuAnchor ? FOOT_BAR : this.stage.manner.bar;
  }

  /** Choosing the first target of a hinted move takes the focus to the second. */
  private leadingOn(target: Target): Target {
    const { marks, stage } = this;
    if (marks !== this.hinted || target.id !== marks[0] || marks.length < 2) return target;
    const press = (): void => {
      target.press();
      if (this.marks !== marks) return;
      stage.focus.moveTo(marks[1]);
      if (stage.device === 'keys' || stage.device === 'pad') stage.guard.welcomeAnother();
    };
    return { ...target, press };
  }

  private forgetChoices(): void {
    this.stage.letGo();
    this.marks = [];
    this.view.moved?.();
  }
}
