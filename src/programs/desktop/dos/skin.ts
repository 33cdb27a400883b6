import type { Rect } from '../../../../emu/video/geometry.ts';
import type { Ink } from '../../../../emu/video/sprite.ts';
import type { Words } from '../../../text/phrase.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { DiskEntry } from '../drive.ts';
import type { MenuLook } from '../menu-bar.ts';

/** A pane, laid out. */
export interface PaneParts {
  readonly box: Rect;
  readonly title: string;
  readonly titleBar: Rect;
  /** The line that names the columns. A finger's rows leave no room for it, nor for the foot. */
  readonly head?: Rect;
  readonly rows: Rect;
  readonly columns: number;
  /** What is said of the chosen entry. */
  readonly foot?: Rect;
  readonly isActive: boolean;
  readonly isGames: boolean;
}

/** How one machine draws the file manager. */
export interface Skin {
  readonly menus: MenuLook;
  /** Of the prompt and all that it prints. */
  readonly inks: Record<'text' | 'bright' | 'faint' | 'paper', Ink>;
  /** Of the words in a pane's foot. */
  readonly footInks: Record<'heading' | 'text', Ink>;
  /** The programs are a grid of icons, and not a list. */
  readonly hasIconGrid?: boolean;
  menuBar(pen: Pen, area: Rect): void;
  pane(pen: Pen, parts: PaneParts, isTitleLit: boolean): void;
  row(pen: Pen, cell: Rect, entry: DiskEntry, parts: PaneParts, isLit: boolean): void;
  scrollBar(pen: Pen, bar: Rect, slider: Rect): void;
  /** A place on the key bar, or a key on the screen. `name` is that of its key on a real keyboard. */
  key(pen: Pen, area: Rect, name: string, label: Words, isLit: boolean): void;
}
