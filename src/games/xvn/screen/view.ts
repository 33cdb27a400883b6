import { centreOf, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardLabel } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { UNDO } from '../../../table/table.ts';
import { joinWords, plural, t, type Phrase, type Words } from '../../../text/phrase.ts';
import { button } from '../../../ui/button.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import { MESSAGE_HEIGHT } from '../../../ui/overlays.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Command, Target } from '../../../ui/scene.ts';
import type { CardHost, CardView } from '../../../cards/screen/card-view.ts';
import { Board } from './board.ts';
import { destinationId, moveName, pickedCard, pickId } from './choices.ts';
import type { CardSize } from '../../../cards/screen/deck.ts';
import type { SafePlay } from '../safe-moves.ts';
import { ExtrasLoader } from './extras-loader.ts';
import { Geometry, MOVES_WITH_GOAL } from './geometry.ts';
import { showMoves } from './help-mode.ts';
import { promptDevice, type Mode, type ModeContext } from './mode.ts';
import { Pointing } from './pointing.ts';
import { drawNeeds, drawPlaces, drawReminders, GOAL } from './reminders.ts';
import { drawXvnWindow } from './xvn-window.ts';
import { COLUMN_NAMES, parseXvnMove } from '../moves.ts';
import { PlayMode } from './play-mode.ts';
import { cardsOnSeries, type XvnPosition } from '../rules.ts';
import { drawColumnNames, drawMoveArrow } from './signs.ts';
import { startUndoing } from './undo-mode.ts';

/** For the arrow keys, the XVN window is one step above every column. */
const WINDOW_FOCUS_POINT: Point = { x: 160, y: -400 };

export class XvnView implements CardView, ModeContext {
  private readonly extras: ExtrasLoader;
  private readonly pointing: Pointing;
  private readonly playMode: PlayMode;
  private mode: Mode;
  private laidOut?: Board;
  /** The rest of the game, when only moves to the series remain. */
  private finish?: Move[];
  private safePlay?: SafePlay;

  constructor(readonly host: CardHost<XvnPosition>) {
    this.extras = new ExtrasLoader(host, () => this.playMode.refresh());
    this.pointing = new Pointing(this, this.extras);
    this.mode = this.playMode = new PlayMode(this, this.pointing);
  }

  /** The XVN window. With no bar the game has the whole stage, which `host.bounds` gives only once there is an anchor. */
  get menuAnchor(): Rect {
    return new Geometry(this.host.stage.bounds).window;
  }

  get cardSize(): CardSize {
    return new Geometry(this.host.stage.bounds).cardSize;
  }

  get board(): Board {
    const { position } = this.host.table;
    const { bounds } = this.host;
    const bottom = this.mode.columnsBottom ?? bounds.y + bounds.height;
    const { laidOut } = this;
    if (laidOut?.position === position && laidOut.geometry.bottom === bottom) return laidOut;
    return (this.laidOut = new Board(position, new Geometry(bounds, position.columns, bottom, this.host.table.line)));
  }

  get canFinish(): boolean {
    return this.finish !== undefined;
  }

  readonly enter = (mode: Mode = this.playMode): void => {
    const before = this.mode;
    before.left?.();
    this.pointing.forget();
    this.mode = mode;
    if (before.columnsBottom !== mode.columnsBottom) this.host.rearrange();
  };

  pack(): Point {
    const { bounds } = this.host;
    return { x: centreOf(bounds).x - this.board.geometry.card.width / 2, y: bounds.y + bounds.height };
  }

  layout(): Placed[] {
    return this.board.layout();
  }

  targets(): Target[] {
    const isPlaying = this.mode === this.playMode;
    return [...this.mode.targets(), ...(isPlaying ? [this.windowTarget()] : []), ...this.buttons()];
  }

  drawUnder(pen: Pen): void {
    const { mode, host, board } = this;
    drawPlaces(pen, board);
    const status = { mode, moves: this.movesNote(), notes: host.notes(), hasPanel: host.interactive };
    drawXvnWindow(pen, this.windowArea(), status);
    if (host.interactive && mode === this.playMode && !this.finish) drawReminders(pen, board, this.isOpening);
  }

  drawOver(pen: Pen): void {
    const { pointing, mode, board } = this;
    drawNeeds(pen, board, pointing.carried?.pick.from);
    mode.draw?.(pen);
    pointing.draw(pen, mode === this.playMode);
  }

  actionFor(move: Move): Move[] {
    const { stage, table } = this.host;
    const extras = this.extras.loaded;
    if (!extras || stage.preferences().settings?.playsSafeCards !== true) return [move];
    return (this.safePlay ??= new extras.SafePlay()).actionFor(table, move);
  }

  targetsFor(move: Move): string[] {
    const parsed = parseXvnMove(move);
    return [pickId(parsed), destinationId(parsed.to, pickedCard(this.host.table.position, parsed))];
  }

  drawMove(pen: Pen, from: Rect, to: Rect): void {
    drawMoveArrow(pen, this.board, from, to);
    drawColumnNames(pen, this.board, COLUMN_NAMES, this.board.geometry.bottom - MESSAGE_HEIGHT);
  }

  describe(): Words[] {
    const home = cardsOnSeries(this.host.table.position);
    const mode = this.mode === this.playMode ? [] : [joinWords([this.mode.name, this.mode.prompt ?? ''], ', ')];
    return [
      ...mode,
      ...(this.host.table.log.length === 0 ? [GOAL] : []),
      this.movesNote(),
      plural(home, '{count} card of 104 on the series', '{count} cards of 104 on the series'),
    ];
  }

  nameMove(move: Move): Words {
    const { position } = this.host.table;
    const parsed = parseXvnMove(move);
    const cards = position.columns[parsed.from].slice(-parsed.count).reverse().map(cardLabel);
    const named = cards.length > 2 ? `${cards[0]}…${cards[cards.length - 1]}` : cards.join(' ');
    return moveName(position, named, parsed.to);
  }

  result(): Words {
    const { score, position } = this.host.table;
    const moves = score + cardsOnSeries(position);
    return t('Moves: {moves}. Score: {score}.', { moves, score });
  }

  commands(): Command[] {
    const locate = (): void => this.extras.demand(({ LocateMode }) => this.enter(new LocateMode(this)));
    return [
      {
        id: 'show-moves',
        label: t('Show all moves'),
        keys: ['a', 'PadX'],
        run: () => showMoves(this),
      },
      { id: 'locate', label: t('Locate a card'), keys: ['l'], run: locate },
      {
        id: 'undo-mode',
        label: t('Undo last move'),
        keys: ['z'],
        run: () => startUndoing(this),
      },
    ];
  }

  moved(): void {
    this.finish = undefined;
    this.pointing.moved();
    if (!this.mode.outlastsMoves) this.enter();
  }

  settled(): void {
    const { stage, table } = this.host;
    const { position } = table;
    // A shuffled deal is not at its end, so it need not wait for the extras.
    if (table.log.length === 0 && typeof table.deal === 'number' && !this.extras.loaded) return;
    this.extras.use(({ finishingMoves, onlyCircles }) => {
      if (this.host.table.position !== position) return;
      this.finish = finishingMoves(position);
      this.playMode.refresh();
      if (this.finish) stage.announce(t('The game can finish by itself.'));
      else if (onlyCircles(position)) stage.tell(t('The moves that are left only go round in circles.'));
    });
  }

  cancel(): boolean {
    const wasPlaying = this.mode === this.playMode;
    this.enter();
    return !wasPlaying;
  }

  miss(at: Point): void {
    this.mode.miss?.(at);
  }

  closed(): void {
    this.enter();
  }

  private movesNote(): Phrase {
    const { table } = this.host;
    const moves = table.score + cardsOnSeries(table.position);
    return t('Moves {moves}', { moves });
  }

  private get isOpening(): boolean {
    return this.host.table.line.length < MOVES_WITH_GOAL;
  }

  /** Upright, the window makes way for a button. */
  private windowArea(): Rect {
    const { window, isUpright } = this.board.geometry;
    const first = isUpright && this.host.interactive ? this.buttons().at(0) : undefined;
    return first ? { ...window, width: first.x - 2 - window.x } : window;
  }

  private windowTarget(): Target {
    const open = (): void => {
      this.extras.prefetch();
      this.host.openMenu();
    };
    const label = t('XVN control panel');
    return { ...this.windowArea(), id: 'menu', label, focusPoint: WINDOW_FOCUS_POINT, press: open, hover: open };
  }

  private buttons(): Target[] {
    const { mode, host, finish } = this;
    const { stage, table } = host;
    const { geometry } = this.board;
    if (mode !== this.playMode)
      return mode.takesEveryClick && promptDevice(stage) === 'mouse' ? [] : [this.backButton()];
    // Undo is otherwise two taps away. Upright there is room for one button.
    const hasSideButtons = stage.isTouchScreen && stage.scenes[0].sideButtons !== undefined;
    const needsUndo = stage.device === 'touch' && !hasSideButtons && !(finish && geometry.isUpright);
    const commands = [
      ...(needsUndo && table.canUndo && table.status !== 'won'
        ? [{ id: 'undo', label: t('Undo'), run: () => host.play(UNDO) }]
        : []),
      // A button, as the game never finishes unasked.
      ...(finish ? [{ id: 'finish', label: t('Finish'), keys: ['f'], run: () => host.play(...finish) }] : []),
    ];
    return commands.map((command, index) => {
      const area = geometry.buttonArea(index, commands.length, promptDevice(stage) === 'touch' ? 23 : 16);
      return { ...button(command, area), focusPoint: { x: area.x, y: 1000 } };
    });
  }

  private backButton(): Target {
    const { geometry } = this.board;
    const { x, y, width, height } = geometry.window;
    const area = geometry.isUpright ? geometry.buttonArea(0, 1, height) : rect(x + width - 50, y + 15, 45, 12);
    const back = button({ id: 'back', label: t('Back'), run: () => this.enter() }, area, { narrow: true });
    // It answers over the whole height of the window, for a finger.
    return { ...back, y, height, focusPoint: WINDOW_FOCUS_POINT };
  }
}
