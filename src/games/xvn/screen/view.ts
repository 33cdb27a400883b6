import { centreOf, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardLabel } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { UNDO } from '../../../table/table.ts';
import { joinWords, plural, t, type Phrase, type Words } from '../../../text/phrase.ts';
import { button } from '../../../ui/button.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import { MESSAGE_HEIGHT } from '../../../ui/overlays.ts';
import { NARROW, type Pen } from '../../../ui/pen.ts';
import type { Command, Target } from '../../../ui/scene.ts';
import type { CardHost, CardView } from '../../../cards/screen/card-view.ts';
import { Board } from './board.ts';
import { destinationId, moveName, pickedCard, pickId } from './choices.ts';
import { finishingMoves, onlyCircles } from '../ending.ts';
import { drawFoldOpened, drawStrip } from '../../../cards/screen/folds.ts';
import { CARD, Geometry, STRIP } from './geometry.ts';
import { showMoves } from './help-mode.ts';
import { LocateMode } from './locate-mode.ts';
import type { Mode, ModeContext } from './mode.ts';
import { COLUMN_NAMES, parseXvnMove } from '../moves.ts';
import { PlayMode } from './play-mode.ts';
import { cardsOnSeries, type XvnPosition } from '../rules.ts';
import { drawColumnNames, drawMoveArrow } from './signs.ts';
import { startUndoing } from './undo-mode.ts';

/** For the arrow keys, the XVN window is one step above every column. */
const WINDOW_FOCUS_POINT: Point = { x: 160, y: -400 };

export class XvnView implements CardView, ModeContext {
  readonly cardSize = 'small';
  /** The XVN window. */
  readonly menuAnchor: Rect;
  private readonly playMode = new PlayMode(this);
  private mode: Mode = this.playMode;
  private laidOut?: Board;
  /** The rest of the game, when only moves to the series remain. */
  private finish?: Move[];

  constructor(readonly host: CardHost<XvnPosition>) {
    // With no bar it has the whole stage, which `host.bounds` gives only once there is an anchor.
    this.menuAnchor = new Geometry(host.stage.bounds).window;
  }

  get board(): Board {
    const { position } = this.host.table;
    const { bounds } = this.host;
    const bottom = this.mode.columnsBottom ?? bounds.y + bounds.height;
    if (this.laidOut?.position !== position || this.laidOut.geometry.bottom !== bottom)
      this.laidOut = new Board(position, new Geometry(bounds, bottom));
    return this.laidOut;
  }

  readonly enter = (mode: Mode = this.playMode): void => {
    const before = this.mode;
    before.left?.();
    this.mode = mode;
    if (before.columnsBottom !== mode.columnsBottom) this.host.rearrange();
  };

  pack(): Point {
    const { bounds } = this.host;
    return { x: centreOf(bounds).x - CARD.width / 2, y: bounds.y + bounds.height };
  }

  layout(): Placed[] {
    return this.board.layout();
  }

  targets(): Target[] {
    const { mode, host } = this;
    if (mode === this.playMode) return [...mode.targets(), this.windowTarget(), ...this.footButtons()];
    if (mode.takesEveryClick && host.stage.device === 'mouse') return mode.targets();
    const back = { id: 'back', label: t('Back'), run: () => this.enter() };
    const { x, y, width } = this.menuAnchor;
    const area = rect(x + width - 50, y + 15, 45, 12);
    return [...mode.targets(), { ...button(back, area, { narrow: true }), focusPoint: WINDOW_FOCUS_POINT }];
  }

  drawUnder(pen: Pen): void {
    const { mode, host, menuAnchor: box } = this;
    const { roles } = pen;
    this.board.drawPlaces(pen);
    host.stage.theme.window(pen, box, joinWords(['XVN', mode.name], ' '), { flat: true });
    const lines = [0, 1].map((line) => rect(box.x + 6, box.y + 11 + line * 8, box.width - 12, 10));
    pen.text(this.movesNote(), lines[0], { ink: roles.text });
    if (mode.prompt) return pen.text(mode.prompt, lines[1], { ink: roles.heading });
    const [deal, ...rest] = host.notes();
    const room = lines[0].width - NARROW.measure(pen.read(this.movesNote()));
    pen.text(
      deal,
      { ...lines[0], x: lines[0].x + lines[0].width - room, width: room },
      { ink: roles.text, align: 'right' },
    );
    const invitation = host.interactive ? t('▼ Control panel ▼') : '';
    pen.text(rest.length > 0 ? joinWords(rest, ' · ') : invitation, lines[1], { ink: roles.heading, align: 'centre' });
  }

  drawOver(pen: Pen): void {
    this.mode.draw?.(pen);
    const pointedAt = this.board.columns.find(({ place }) => place.id === this.host.stage.activeId);
    if (pointedAt?.card === undefined || pointedAt.place.height >= STRIP) return;
    const { card, place, pick } = pointedAt;
    const { bounds, columnsTop } = this.board.geometry;
    const column = this.board.position.columns[pick.from];
    const room = { ...bounds, y: columnsTop, height: bounds.y + bounds.height - columnsTop };
    // A finger gets the magnifier beside the column instead.
    if (this.host.stage.device === 'touch') drawStrip(pen, card, place);
    else drawFoldOpened(pen, column, column.length - pick.count, place, room);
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
    const locate = (): void => this.enter(new LocateMode(this));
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
    if (!this.mode.outlastsMoves) this.enter();
  }

  settled(): void {
    const { stage, table } = this.host;
    this.finish = finishingMoves(table.position);
    if (this.finish) stage.announce(t('The game can finish by itself.'));
    else if (onlyCircles(table.position)) {
      stage.tell(t('The moves that are left only go round in circles.'));
    }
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

  private windowTarget(): Target {
    const open = (): void => this.host.openMenu();
    const label = t('XVN control panel');
    return { ...this.menuAnchor, id: 'menu', label, focusPoint: WINDOW_FOCUS_POINT, press: open, hover: open };
  }

  /** Finish is a button, as the game never finishes unasked. A finger also gets Undo, which is otherwise two taps away. */
  private footButtons(): Target[] {
    const { finish, host } = this;
    const canUndo = host.stage.device === 'touch' && host.table.canUndo && host.table.status !== 'won';
    const commands = [
      ...(canUndo ? [{ id: 'undo', label: t('Undo'), run: () => host.play(UNDO) }] : []),
      ...(finish ? [{ id: 'finish', label: t('Finish'), keys: ['f'], run: () => host.play(...finish) }] : []),
    ];
    return commands.map((command, index) => {
      const area = this.board.geometry.buttonArea(host.table.position.columns, index, commands.length);
      return { ...button(command, area), focusPoint: { x: area.x, y: 1000 } };
    });
  }
}
