import type { IconName } from '../../assets/icons.ts';
import type { Point, Rect } from '../../emu/video/geometry.ts';
import type { CardSize } from '../cards/deck.ts';
import type { Move, Refusal, Rules } from '../table/rules.ts';
import type { Table } from '../table/table.ts';
import type { Phrase, Words } from '../text/phrase.ts';
import type { Placed } from '../ui/card-layer.ts';
import type { Topic } from '../ui/pages.ts';
import type { Pen } from '../ui/pen.ts';
import type { Command, Drag, Target } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';

/** What a game's view may ask of the screen that holds it. */
export interface Seat<Position> {
  readonly stage: Stage;
  readonly table: Table<Position>;
  /** The first line that the menu bar leaves to the game. */
  readonly top: number;
  /** False while a replay or a demonstration is making the moves. */
  readonly interactive: boolean;
  /** Plays the moves as one action, or tells the player why not. Returns true if they were played. */
  play(...moves: Move[]): boolean;
  refuse(refusal: Refusal): void;
  /** The layout has changed without a move, as when a card is chosen. */
  rearrange(): void;
  /** Starts dragging some cards. They go back unless `drop` moves them. */
  carry(isLifted: (placed: Placed) => boolean, drop: (at: Point) => void): Drag;
  /** Short facts for the view to show: the deal, practice, the lamp. */
  notes(): Words[];
  openMenu(): void;
}

/** Turns a position into pictures and targets, and the player's choices into moves. It decides no rule. */
export interface View {
  readonly cardSize: CardSize;
  /** Where the cards fly from when they are dealt. */
  pack(): Point;
  layout(): Placed[];
  targets(): Target[];
  drawUnder(pen: Pen): void;
  drawOver?(pen: Pen): void;
  /** The targets that a player would click to make a move, in order. The last may turn out not to be needed. */
  targetsFor(move: Move): string[];
  /** Draws more than the rings of a marked move, in a game whose moves go one way between two targets. */
  drawMove?(pen: Pen, from: Rect, to: Rect): void;
  /** The state of the table, for a screen reader. */
  describe(): Words[];
  /** A move that is about to be played, in a few words, if its spelling will not do. */
  nameMove?(move: Move): Words;
  /** How the game ended, if there is more to say than the score. */
  result?(): Words | undefined;
  /** Called after every move. Drops any half-made choice. */
  moved?(): void;
  /** Called when the cards have landed and the game goes on. */
  settled?(): void;
  /** Backs out of a choice or a mode, and returns false if there was none. */
  cancel?(): boolean;
  /** A click that hit no target. */
  miss?(at: Point): void;
  /** Commands of its own, which head the menu. */
  commands?(): Command[];
  /** What the menu opens against, for a game that has its own panel and no bar. */
  readonly menuAnchor?: Rect;
  /** Runs before the result is shown. */
  finale?(done: () => void): void;
  closed?(): void;
}

/** Everything that the programs need to offer a game. */
export interface Game<Position = unknown> {
  readonly rules: Rules<Position>;
  readonly program: 'variations' | 'xvn';
  /** Up to eight letters, which name its files on the disk. */
  readonly fileStem: string;
  readonly icon: IconName;
  /** One line for a menu. */
  readonly summary: Phrase;
  readonly help: readonly Topic[];
  /** Its engine can seek the best score, which is shown as par. */
  readonly hasPar?: boolean;
  createView(seat: Seat<Position>): View;
}
