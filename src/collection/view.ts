import type { Sound } from '../../emu/sound/sound.ts';
import type { Point, Rect } from '../../emu/video/geometry.ts';
import type { Move, Refusal } from '../table/rules.ts';
import type { GameTable } from '../table/table.ts';
import type { Words } from '../text/phrase.ts';
import type { Pen } from '../ui/pen.ts';
import type { Command, Target } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';

/** A game's clock, in whole seconds. It runs only in a game that has a time limit or ranks by time. */
export interface ClockFace {
  readonly seconds: number;
  /** Undefined without a time limit, and in a replay. */
  readonly secondsLeft: number | undefined;
  /** True while a box is open over a timed game. The clock has stopped, so the view should hide the puzzle. */
  readonly isPaused: boolean;
}

/** What a game's view may ask of the screen that holds it. Read its members when needed, as they change. */
export interface ViewHost<Position> {
  readonly stage: Stage;
  readonly table: GameTable<Position>;
  /** The game's name. */
  readonly name: Words;
  /** The part of the screen that the bar leaves to the game. Messages cover its last 11 lines. */
  readonly bounds: Rect;
  /** False while a replay or a demonstration is making the moves. */
  readonly interactive: boolean;
  readonly clock: ClockFace;
  /** True while the game's `scenery` is under the view, which may then add the parts of it that change. */
  readonly showsScenery: boolean;
  /** Plays the moves as one action, or tells the player why not. Returns true if the first was played. */
  play(...moves: Move[]): boolean;
  refuse(refusal: Refusal): void;
  /** Calls `done` on a tick once something that the view is fetching has come, or has failed. A replay has none. */
  wait?(loading: Promise<unknown>, done: () => void): void;
  /** Short facts for the view to show: the deal, practice, the lamp. */
  notes(): Words[];
  openMenu(): void;
  /** The dance of the cards, for a view's `celebrate`. */
  danceCards(done: () => void): void;
  /** The move that a hint is marking, for a view in which one click could make another. */
  readonly hintedMove: Move | undefined;
  /** A command of the screen's menu, such as `undo`, `new` or `give-up`, if it has that one. */
  command(id: string): Command | undefined;
}

/** Turns a position into a picture and targets, and the player's choices into moves. It decides no rule. */
export interface View {
  targets(): Target[];
  /** The screen has been cleared to the table's colour or its scenery. Targets that draw themselves come after this. */
  draw(pen: Pen): void;
  /** Drawn after the bar, and under the rings of a hint. */
  drawOver?(pen: Pen): void;
  /** Drawn last, over the targets too: for things in the air. */
  drawAbove?(pen: Pen): void;
  /** Shows the position afresh, as when it is dealt or resumed, and calls `done` when it is at rest. */
  present?(done: () => void): void;
  /** Shows the change from the position before, and calls `done` when it is at rest. Use `stage.motions`. */
  animate?(done: () => void): void;
  /** The targets that a player would click to make a move, in order. By default, the one whose id is the move. */
  targetsFor?(move: Move): string[];
  /** Draws more than the rings of a marked move, in a game whose moves go one way between two targets. */
  drawMove?(pen: Pen, from: Rect, to: Rect): void;
  /** The state of the game, for a screen reader. It is said after each move too. */
  describe?(): Words[];
  /** A move that is about to be played, in a few words, if its spelling will not do. */
  nameMove?(move: Move): Words;
  /** All that is played when the player asks for one move or one undo, in a game that adds moves of its own. */
  actionFor?(move: Move): Move[];
  /** The sound of moves that have just been played, in place of the usual tap. */
  soundOf?(moves: readonly Move[]): Sound | undefined;
  /** How the game ended, if there is more to say than the score. */
  result?(): Words | undefined;
  /** Called after every move, and before `present`. Drops any half-made choice. */
  moved?(): void;
  /** Called when the view is at rest and the game goes on. */
  settled?(): void;
  /** True while the clock should wait, as between two levels. */
  holdsClock?(): boolean;
  /** Backs out of a choice or a mode, and returns false if there was none. */
  cancel?(): boolean;
  /** A click that hit no target. */
  miss?(at: Point): void;
  /** Commands of its own, which head the menu. */
  commands?(): Command[];
  /** What the menu opens against, for a game that has its own panel and no bar. */
  readonly menuAnchor?: Rect;
  /** Runs at any end, before the result is shown. */
  finale?(done: () => void): void;
  /** Runs after that for a win, unless motion is reduced or the module has a `finale`. */
  celebrate?(done: () => void): void;
  /** `host.bounds` has changed, since the monitor was turned. Nothing is being dragged. */
  turned?(): void;
  closed?(): void;
}
