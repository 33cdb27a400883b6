import { POINTERS } from '../../../assets/pointers.ts';
import { drawPointer } from '../../../emu/input/pointer.ts';
import type { ModelId } from '../../../emu/machines/model.ts';
import { centreOf, inset, type Point } from '../../../emu/video/geometry.ts';
import type { Listing, LoadedGame } from '../../collection/collection.ts';
import type { Move } from '../../table/rules.ts';
import { GameTable } from '../../table/table.ts';
import { t, type Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command } from '../../ui/scene.ts';
import { markTheEnd } from '../../programs/play/ending.ts';
import { TableScene } from '../../programs/play/table-scene.ts';
import { drawCoinLine } from '../look/arcade.ts';
import type { Screen, CabinetContext } from '../context.ts';

const MOVES_SHOWN = 16;
const TRAVEL_SECONDS = 0.4;
const PAUSE_SECONDS = 0.15;
const LONGEST_SECONDS = 45;

export interface DemonstrationPlan {
  readonly deal: number;
  readonly moves: readonly Move[];
  /** It shows the last moves and the win, instead of the deal and the first moves. */
  readonly showsEnding: boolean;
}

/** The computer playing a game. Its pointer is only drawn, and sends no input that could count as a visitor's. */
export class Demonstration extends TableScene implements Screen {
  readonly id = 'demonstration';
  readonly audience = 'passers-by';
  readonly interactive = false;
  readonly home: ModelId;
  readonly listing: Listing;
  readonly table: GameTable;
  private readonly toPlay: Move[];
  private pointer: Point = centreOf(this.stage.bounds);
  private step?: { readonly due: number; readonly take: () => void };

  constructor(
    private readonly cabinet: CabinetContext,
    game: LoadedGame,
    { deal, moves, showsEnding }: DemonstrationPlan,
    private readonly next: () => void,
  ) {
    super(cabinet.stage, game);
    const first = showsEnding ? Math.max(0, moves.length - MOVES_SHOWN) : 0;
    this.listing = game.about;
    this.home = game.about.machine;
    this.table = new GameTable(game.rules, deal, moves.slice(0, first));
    this.toPlay = moves.slice(first, first + MOVES_SHOWN);
  }

  begin(): void {
    this.cabinet.show(this);
    this.present();
  }

  notes(): Words[] {
    return [t('DEMO')];
  }

  openMenu(): void {
    this.anyInput();
  }

  anyInput(): void {
    this.cabinet.offerGames();
  }

  review(): void {
    const { step, cabinet } = this;
    if (cabinet.age >= LONGEST_SECONDS) return this.next();
    if (!step || cabinet.age < step.due) return;
    this.step = undefined;
    step.take();
  }

  override drawOver(pen: Pen): void {
    const { surface, model, paints } = pen;
    super.drawOver(pen);
    surface.fill(this.barArea(), paints.black);
    drawCoinLine(pen, this.cabinet, inset(this.barArea(), 4, 0));
    drawPointer(surface, model, paints.palette, POINTERS[model.system].arrow, this.pointer);
  }

  protected barCommands(): Command[] {
    return [];
  }

  protected moved(): void {
    this.toPlay.shift();
  }

  protected rested(): void {
    const move = this.toPlay.at(0);
    if (move) this.after(PAUSE_SECONDS, () => this.pointAt(this.targetsFor(move), move));
    else if (this.table.status === 'won') markTheEnd(this, this.cabinet.system, this.next);
    else this.after(1, this.next);
  }

  /** Visits the places that a person would click, and then makes the move. */
  private pointAt([id, ...later]: readonly string[], move: Move): void {
    const target = this.view.targets().find((candidate) => candidate.id === id);
    if (!target) return void this.play(move);
    const [from, to] = [this.pointer, centreOf(target)];
    const arrive = (): void => {
      this.marks = [...this.marks, id];
      this.after(PAUSE_SECONDS, () => this.pointAt(later, move));
    };
    this.stage.motions.start(TRAVEL_SECONDS, arrive, ({ elapsed }) => {
      const time = Math.min(1, elapsed / TRAVEL_SECONDS);
      const way = time * time * (3 - 2 * time);
      this.pointer = { x: Math.round(from.x + (to.x - from.x) * way), y: Math.round(from.y + (to.y - from.y) * way) };
    });
  }

  private after(seconds: number, take: () => void): void {
    this.step = { due: this.cabinet.age + seconds, take };
  }
}
