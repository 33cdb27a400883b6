import type { PictureFormat } from '../../emu/pictures/format-names.ts';
import type { Display } from '../../emu/video/display.ts';
import type { Frame } from '../../emu/video/frame.ts';
import type { Solvers } from '../engine/solvers.ts';
import type { Language } from '../text/phrase.ts';

/** What the programs need from outside the machine. The page and the headless host each supply it. */
export interface Host {
  /** Decides every random choice. */
  readonly seed: number;
  /** The language that the player's system asks for. */
  readonly language: Language;
  readonly solvers: Solvers;
  /** The player's date, as `2026-12-25`. */
  today(): string;
  prefersReducedMotion(): boolean;
  setDisplay(display: Display): void;
  /** Not the one that was set, if the device cannot manage that. Undefined where there is no screen. */
  shownDisplay(): Display | undefined;
  toggleFullScreen(): void;
  /** Hands a file to the player. */
  saveFile(name: string, text: string): void;
  savePicture(name: string, frame: Frame, format: PictureFormat): void;
  /** Asks the player for a file, which comes back through `Patience.open`. */
  chooseFile(): void;
  /** Copies the page's address followed by `suffix`, and says whether it could. */
  copyLink(suffix: string, done: (copied: boolean) => void): void;
  /** The address no longer names the game on the table, so a reload should not go back to it. */
  forgetLink(): void;
}
