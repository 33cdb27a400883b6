import { inset, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { Palette } from '../../../emu/video/palette.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import type { EngineFeature } from '../../collection/game.ts';
import type { Scenery } from '../../collection/scenery.ts';
import type { View, ViewHost } from '../../collection/view.ts';
import type { ClockState } from '../../table/saves.ts';
import { refuse, type Move, type Refusal } from '../../table/rules.ts';
import { RESIGN, TIMEOUT, UNDO, type GameTable } from '../../table/table.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import { barTargets, drawBar } from '../../ui/bar.ts';
import { CHOOSE_KEYS } from '../../ui/controls.ts';
import { MESSAGE_HEIGHT } from '../../ui/overlays.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Roles } from '../../ui/roles.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { loadedScreens } from '../screens-loader.ts';
import { drawGround, prepared } from './backdrop.ts';
import { PlayClock } from './play-clock.ts';
import { SOUNDS } from '../../ui/sounds.ts';
import type { Motion } from '../../ui/motion.ts';

export const THINKING = t('Thinking…');

/** A game on the screen: its view, its clock and a bar of commands. Subclasses say who plays it and why. */
export abstract class TableScene implements Scene, ViewHost<unknown> {
  abstract readonly id: string;
  abstract readonly table: GameTable;
  abstract readonly interactive: boolean;
  /** Ids of the targets to ring until the next move, in the order of `targetsFor`. */
  marks: readonly string[] = [];
  /** The tick at which a hint was asked for, while it is on its way. */
  hintAskedAt?: number;
  readonly clock: PlayClock;
  /** The marks, while they are those of a hint. */
  private hinted?: readonly string[];
  /** More targets to ring with them. */
  private evidence: readonly string[] = [];
  private hint?: Move;
  private madeView?: View;
  private isMakingView = false;
  private resting?: Motion;

  constructor(
    readonly stage: Stage,
    readonly game: LoadedGame,
  ) {
    const table = (): GameTable => this.table;
    this.clock = new PlayClock(stage.machine, {
      get table() {
        return table();
      },
      isCovered: () => stage.scene !== this,
      isHeld: () => this.isHidden() || (this.view.holdsClock?.() ?? false),
      store: (state) => this.storeClock(state),
      timeUp: () => this.play(TIMEOUT),
    });
  }

  /** Made at its first use, when a subclass has its table ready. */
  get view(): View {
    if (this.madeView) return this.madeView;
    this.isMakingView = true;
    try {
      return (this.madeView = this.game.createView(this));
    } finally {
      this.isMakingView = false;
    }
  }

  get name(): Words {
    return this.game.about.name;
  }

  get title(): Words {
    return this.name;
  }

  get bounds(): Rect {
    const hasOwnPanel = !this.isMakingView && this.view.menuAnchor;
    return hasOwnPanel ? this.stage.bounds : this.stage.tableBounds;
  }

  get isWideOnly(): boolean {
    return !this.game.hasUprightLayout;
  }

  get showsScenery(): boolean {
    return this.scenery !== undefined;
  }

  get palette(): Palette | undefined {
    const { scenery } = this;
    return scenery && prepared(scenery, this.stage).palette;
  }

  get roles(): Roles | undefined {
    const { scenery } = this;
    return scenery && prepared(scenery, this.stage).roles;
  }

  private get scenery(): Scenery | undefined {
    return this.stage.preferences().settings?.plainTable === true ? undefined : this.game.scenery;
  }

  get hintedMove(): Move | undefined {
    return this.marks === this.hinted ? this.hint : undefined;
  }

  command(id: string): Command | undefined {
    return (this as Scene).shortcuts?.().find((command) => command.id === id);
  }

  danceCards(done: () => void): void {
    const screens = loadedScreens();
    if (screens) this.stage.open(new screens.Celebration(this.stage, done));
    else done();
  }

  offers(feature: EngineFeature): boolean {
    return this.game.engineFeatures?.includes(feature) ?? false;
  }

  abstract notes(): Words[];
  abstract openMenu(): void;
  protected abstract barCommands(): Command[];
  /** Called as soon as moves have been played. */
  protected abstract moved(moves: readonly Move[]): void;
  /** Called when the view has come to rest after a deal or a move. */
  protected abstract rested(): void;

  /** Shows the table afresh: dealt out if no move has been made, and otherwise as it stands. */
  present(): void {
    this.forgetChoices();
    if (this.interactive) this.clock.start(this.storedClock());
    this.whenAtRest(this.view.present?.bind(this.view));
  }

  play(...moves: Move[]): boolean {
    const action = this.interactive && moves.length === 1 ? this.view.actionFor?.(moves[0]) : undefined;
    return this.playExactly(action ?? moves);
  }

  /** Plays moves with none added by the view. */
  playExactly(moves: readonly Move[]): boolean {
    const { table, stage } = this;
    const name = this.nameMove(moves[0]);
    const won = table.status === 'won' && this.interactive;
    const refusal = won ? refuse('The game is won.') : table.play(moves[0]);
    if (refusal) {
      this.refuse(refusal);
      return false;
    }
    const played = [moves[0], ...moves.slice(1).filter((move) => !table.play(move))];
    this.clock.moved();
    this.forgetChoices();
    this.moved(played);
    stage.machine.play(this.view.soundOf?.(played) ?? SOUNDS.place);
    if (this.interactive) stage.announce(joinWords([name, ...(this.view.describe?.() ?? [])], '. '));
    this.whenAtRest(this.view.animate?.bind(this.view));
    return true;
  }

  nameMove(move: Move): Words {
    if (move === UNDO) return t('Undone');
    if (move === RESIGN) return t('Given up');
    return this.view.nameMove?.(move) ?? move;
  }

  targetsFor(move: Move): string[] {
    return this.view.targetsFor?.(move) ?? [move];
  }

  refuse({ reason }: Refusal): void {
    this.stage.sound('refusal');
    this.stage.tell(reason);
  }

  targets(): Target[] {
    const bar = barTargets(this.stage, this.barCommands(), this.barArea());
    return this.interactive ? [...this.view.targets().map((target) => this.leadingOn(target)), ...bar] : bar;
  }

  /** Marks a move and puts the focus on it, so that choosing, once or twice, plays it. */
  showHint(move: Move, evidence: readonly string[] = []): void {
    this.marks = this.hinted = this.targetsFor(move);
    this.evidence = evidence;
    this.hint = move;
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
    const { scenery } = this;
    if (scenery) drawGround(pen, scenery, this.stage, this.bounds);
    else pen.surface.clear(pen.roles.felt);
    this.view.draw(pen);
    if (this.barCommands().length > 0) drawBar(pen, this.barArea());
    this.view.drawOver?.(pen);
    this.drawMarks(pen, false);
  }

  drawOver(pen: Pen): void {
    this.drawMarks(pen, true);
    this.view.drawAbove?.(pen);
  }

  describe(): Words[] {
    return [...(this.view.describe?.() ?? []), ...this.notes()];
  }

  messageTop(): number {
    const { bounds, tableBounds } = this.stage;
    const foot = this.barCommands().length === 0 ? bounds.height : this.bounds.y + tableBounds.height;
    return foot - MESSAGE_HEIGHT;
  }

  miss(at: Point): void {
    if (this.interactive) this.view.miss?.(at);
  }

  turned(): void {
    if (!this.isWideOnly) this.madeView?.turned?.();
  }

  closed(): void {
    this.view.closed?.();
    this.clock.stop();
    this.resting?.stop();
  }

  protected isHidden(): boolean {
    return false;
  }

  /** Where a timed game's clock starts from. */
  protected storedClock(): ClockState | undefined {
    return undefined;
  }

  /** Called every few seconds, and when the clock stops. */
  protected storeClock(_state: ClockState): void {}

  /** Backs out of a choice or a mode, or else takes the marks away. Returns false if there was nothing to do. */
  protected backOut(): boolean {
    if (this.view.cancel?.()) return true;
    const wasMarked = this.marks.length > 0;
    this.marks = [];
    return wasMarked;
  }

  /** A game with its own panel uses the top of the screen, so any bar goes at the foot. */
  protected barArea(): Rect {
    return this.view.menuAnchor ? this.stage.footBarBounds : this.stage.barBounds;
  }

  /** A view with no animation is at rest on the next tick, so that the move is over before a box opens. */
  private whenAtRest(animate?: (done: () => void) => void): void {
    const done = (): void => this.rested();
    this.resting?.stop();
    if (animate) animate(done);
    else this.resting = this.stage.motions.start(0, done);
  }

  /** The ring of a target that draws itself must come after it. */
  private drawMarks(pen: Pen, ofSelfDrawn: boolean): void {
    const { marks, view } = this;
    if (marks.length === 0) return;
    const targets = view.targets().filter((target) => (target.draw !== undefined) === ofSelfDrawn);
    const [from, to] = marks.map((id) => targets.find((target) => target.id === id));
    if (from && to) view.drawMove?.(pen, from, to);
    const evidence = marks === this.hinted ? this.evidence : [];
    for (const target of targets.filter(({ id }) => evidence.includes(id))) {
      if (target.shape) pen.ring(target.outline ?? target, pen.roles.focus);
      else pen.surface.outline(inset(target.outline ?? target, -1), pen.roles.mark);
    }
    for (const target of targets) if (marks.includes(target.id)) pen.mark(target);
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
