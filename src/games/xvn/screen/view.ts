import { centreOf, HEIGHT, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardLabel } from '../../../cards/card.ts';
import type { Move } from '../../../table/rules.ts';
import { UNDO } from '../../../table/table.ts';
import { joinWords, say, type Phrase, type Words } from '../../../text/phrase.ts';
import { button } from '../../../ui/button.ts';
import type { Placed } from '../../../ui/card-layer.ts';
import { MESSAGE_HEIGHT } from '../../../ui/overlays.ts';
import { NARROW, type Pen } from '../../../ui/pen.ts';
import type { Command, Target } from '../../../ui/scene.ts';
import type { Seat, View } from '../../game.ts';
import { Board } from './board.ts';
import { destinationId, destinationName, pickedCard, pickId } from './choices.ts';
import { finishingMoves, onlyCircles } from '../ending.ts';
import { drawFoldOpened, drawUnfolded } from './folds.ts';
import { CARD, footButtonArea, STRIP, WINDOW } from './geometry.ts';
import { showMoves } from './help-mode.ts';
import { LocateMode } from './locate-mode.ts';
import type { Mode, ModeContext } from './mode.ts';
import { COLUMN_NAMES, parseXvnMove } from '../moves.ts';
import { PlayMode } from './play-mode.ts';
import { cardsOnSeries, type XvnPosition } from '../rules.ts';
import { drawColumnNames, drawMoveArrow } from './signs.ts';
import { startUndoing } from './undo-mode.ts';

const BACK_BUTTON = rect(WINDOW.x + WINDOW.width - 50, WINDOW.y + 15, 45, 12);

export class XvnView implements View, ModeContext {
  readonly cardSize = 'small';
  readonly menuAnchor = WINDOW;
  private readonly playMode = new PlayMode(this);
  private mode: Mode = this.playMode;
  private laidOut?: Board;
  /** The rest of the game, when only moves to the series remain. */
  private finish?: Move[];

  constructor(readonly seat: Seat<XvnPosition>) {}

  get board(): Board {
    const { position } = this.seat.table;
    const bottom = this.mode.columnsBottom ?? HEIGHT;
    if (this.laidOut?.position !== position || this.laidOut.bottom !== bottom)
      this.laidOut = new Board(position, bottom);
    return this.laidOut;
  }

  readonly enter = (mode: Mode = this.playMode): void => {
    const before = this.mode;
    before.left?.();
    this.mode = mode;
    if (before.columnsBottom !== mode.columnsBottom) this.seat.rearrange();
  };

  pack(): Point {
    return { x: centreOf(WINDOW).x - CARD.width / 2, y: HEIGHT };
  }

  layout(): Placed[] {
    return this.board.layout();
  }

  targets(): Target[] {
    const { mode, seat } = this;
    if (mode === this.playMode) return [...mode.targets(), this.windowTarget(), ...this.footButtons()];
    if (mode.takesEveryClick && seat.stage.device === 'mouse') return mode.targets();
    const back = { id: 'back', label: say('Back', 'Retour'), run: () => this.enter() };
    return [...mode.targets(), { ...button(back, BACK_BUTTON, { narrow: true }), focusPoint: { x: 160, y: -400 } }];
  }

  drawUnder(pen: Pen): void {
    const { mode, seat } = this;
    const { roles } = pen;
    this.board.drawPlaces(pen);
    seat.stage.manner.window(pen, WINDOW, joinWords(['XVN', mode.name], ' '), { flat: true });
    const lines = [0, 1].map((line) => rect(WINDOW.x + 6, WINDOW.y + 11 + line * 8, WINDOW.width - 12, 10));
    pen.text(this.movesNote(), lines[0], { ink: roles.text });
    if (mode.prompt) return pen.text(mode.prompt, lines[1], { ink: roles.heading });
    const [deal, ...rest] = seat.notes();
    const room = lines[0].width - NARROW.measure(pen.read(this.movesNote()));
    pen.text(
      deal,
      { ...lines[0], x: lines[0].x + lines[0].width - room, width: room },
      { ink: roles.text, align: 'right' },
    );
    const invitation = seat.interactive ? say('▼ Control panel ▼', '▼ Commandes ▼') : '';
    pen.text(rest.length > 0 ? joinWords(rest, ' · ') : invitation, lines[1], { ink: roles.heading, align: 'centre' });
  }

  drawOver(pen: Pen): void {
    this.mode.draw?.(pen);
    const pointedAt = this.board.columns.find(({ place }) => place.id === this.seat.stage.activeId);
    if (!pointedAt || pointedAt.place.height >= STRIP) return;
    // A finger gets the magnifier beside the column instead.
    if (this.seat.stage.device === 'touch') drawUnfolded(pen, pointedAt);
    else drawFoldOpened(pen, this.board, pointedAt);
  }

  targetsFor(move: Move): string[] {
    const parsed = parseXvnMove(move);
    return [pickId(parsed), destinationId(parsed.to, pickedCard(this.seat.table.position, parsed))];
  }

  drawMove(pen: Pen, from: Rect, to: Rect): void {
    drawMoveArrow(pen, this.board, from, to);
    drawColumnNames(pen, this.board, COLUMN_NAMES, HEIGHT - MESSAGE_HEIGHT);
  }

  describe(): Words[] {
    const home = cardsOnSeries(this.seat.table.position);
    const mode = this.mode === this.playMode ? [] : [joinWords([this.mode.name, this.mode.prompt ?? ''], ', ')];
    return [...mode, this.movesNote(), say(`${home} of 104 on the series`, `${home} sur 104 aux séries`)];
  }

  nameMove(move: Move): Words {
    const { position } = this.seat.table;
    const parsed = parseXvnMove(move);
    const cards = position.columns[parsed.from].slice(-parsed.count).reverse().map(cardLabel);
    const named = cards.length > 2 ? `${cards[0]}…${cards[cards.length - 1]}` : cards.join(' ');
    const place = destinationName(position, parsed.to);
    return say(`${named} to ${place.en}`, `${named} vers ${place.fr}`);
  }

  result(): Words {
    const { score, position } = this.seat.table;
    const moves = score + cardsOnSeries(position);
    return say(`Moves: ${moves}. Score: ${score}.`, `Coups : ${moves}. Score : ${score}.`);
  }

  commands(): Command[] {
    const locate = (): void => this.enter(new LocateMode(this));
    return [
      {
        id: 'show-moves',
        label: say('Show all moves', 'Montrer les coups'),
        keys: ['a', 'PadX'],
        run: () => showMoves(this),
      },
      { id: 'locate', label: say('Locate a card', 'Chercher une carte'), keys: ['l'], run: locate },
      {
        id: 'undo-mode',
        label: say('Undo last move', 'Annuler des coups'),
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
    const { stage, table } = this.seat;
    this.finish = finishingMoves(table.position);
    if (this.finish) stage.announce(say('The game can finish by itself.', 'La partie peut se finir toute seule.'));
    else if (onlyCircles(table.position)) {
      stage.tell(
        say('The moves that are left only go round in circles.', 'Les coups qui restent ne font que tourner en rond.'),
      );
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
    const { table } = this.seat;
    const moves = table.score + cardsOnSeries(table.position);
    return say(`Moves ${moves}`, `Coups ${moves}`);
  }

  private windowTarget(): Target {
    const open = (): void => this.seat.openMenu();
    const label = say('XVN control panel', 'Panneau de commandes XVN');
    return { ...WINDOW, id: 'menu', label, focusPoint: { x: 160, y: -400 }, press: open, hover: open };
  }

  /** Finishing is offered and never forced. A finger also gets Undo, which is otherwise two taps away. */
  private footButtons(): Target[] {
    const { finish, seat } = this;
    const canUndo = seat.stage.device === 'touch' && seat.table.canUndo && seat.table.status !== 'won';
    const commands = [
      ...(canUndo ? [{ id: 'undo', label: say('Undo', 'Annuler'), run: () => seat.play(UNDO) }] : []),
      ...(finish
        ? [{ id: 'finish', label: say('Finish', 'Finir'), keys: ['f'], run: () => seat.play(...finish) }]
        : []),
    ];
    return commands.map((command, index) => {
      const area = footButtonArea(seat.table.position.columns, index, commands.length);
      return { ...button(command, area), focusPoint: { x: area.x, y: 1000 } };
    });
  }
}
