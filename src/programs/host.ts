import * as v from 'valibot';
import type { PictureFormat } from '../../emu/pictures/format-names.ts';
import type { Display } from '../../emu/video/display.ts';
import type { Frame } from '../../emu/video/frame.ts';
import type { Solvers } from '../engine/solvers.ts';
import { SAVE } from '../table/saves.ts';
import type { Language } from '../text/phrase.ts';
import type { Collection } from '../collection/collection.ts';
import type { ModuleError } from '../collection/module-error.ts';

/** Which game a tab holds. `record` has the deal alone, as the moves are on the disk. */
export const BOOKMARK = v.object({ game: v.string(), ...v.pick(SAVE, ['id', 'kind', 'day', 'record']).entries });
export type Bookmark = v.InferOutput<typeof BOOKMARK>;

export type FileKind = 'record' | 'disk';

/** What the programs need from outside the machine. The page and the headless host each supply it. */
export interface Host {
  readonly collection: Collection;
  /** Decides every random choice. */
  readonly seed: number;
  /** The language that the player's system asks for. */
  readonly language: Language;
  readonly solvers: Solvers;
  /** The player's date, as `2026-12-25`. */
  today(): string;
  prefersReducedMotion(): boolean;
  /** True while nobody can see the screen, as in a tab behind another. */
  isHidden(): boolean;
  setDisplay(display: Display): void;
  /** Not the one that was set, if the device cannot manage that. Undefined where there is no screen. */
  shownDisplay(): Display | undefined;
  /** Missing where the browser has no full screen for a page, as on an iPhone. */
  readonly toggleFullScreen?: () => void;
  /** Hands a file to the player. */
  saveFile(name: string, text: string): void;
  savePicture(name: string, frame: Frame, format: PictureFormat): void;
  /** Asks the player for a file, which comes back through `Patience.open`. */
  chooseFile(kind: FileKind): void;
  /** Copies the page's address followed by `suffix`, and says whether it could. */
  copyLink(suffix: string, done: (copied: boolean) => void): void;
  /** The address no longer names the game on the table, so a reload should not go back to it. */
  forgetLink(): void;
  /** What `setBookmark` was last given before this tab was reloaded. */
  readonly bookmark?: Bookmark;
  setBookmark(bookmark: Bookmark | undefined): void;
  /** The player has made a move, so there is something worth keeping. */
  played(): void;
  /** True if the browser has not promised to keep the disk. */
  mayLoseDisk(): boolean;
  /** True if another machine on the same page has this save on its table. Each then keeps to a game of its own. */
  isTaken?(saveId: string): boolean;
  /** Hears that an added module has thrown, before the player does. By default it goes to the console. */
  moduleFailed?(error: ModuleError): void;
}
