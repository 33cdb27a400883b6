/** What a game may draw besides its pieces: a table of its own, and a scene that rewards a win. */
import type { Rect } from '../../emu/video/geometry.ts';
import type { GameTable } from '../table/table.ts';
import type { Words } from '../text/phrase.ts';
import type { Canvas } from '../ui/art/brush.ts';
import type { Paints, Shades } from '../ui/paints.ts';
import type { Pen } from '../ui/pen.ts';
import type { TableRoles } from '../ui/roles.ts';

/** A picture that is drawn once for each machine and orientation, and kept. */
export interface Backdrop {
  /** The ST's colours for some paints, while it shows. Court cards and icons use all but `forest`. */
  readonly shades?: Shades;
  /** `canvas` is the whole screen, filled with `felt`. `bounds` is the part that shows. */
  ground(canvas: Canvas, bounds: Rect): void;
}

/** A game's own table. The player may choose the plain one, so nothing that the game needs belongs here. */
export interface Scenery extends Backdrop {
  /** Other inks for what lies on the table. */
  roles?(paints: Paints): Partial<TableRoles>;
}

/** The scene after a win. Any input ends it. With reduced motion it is a still picture of its last moment. */
export interface Finale<Position = unknown> extends Backdrop {
  readonly seconds: number;
  /** Draws over the ground, from its arguments alone. `time` runs from 0 to `seconds`. */
  draw(pen: Pen, time: number, table: GameTable<Position>): void;
  /** What it shows, for a screen reader. */
  readonly description?: Words;
}
