import type { Rect } from '../../../../emu/video/geometry.ts';
import type { Words } from '../../../text/phrase.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import type { Scroller } from '../scroller.ts';

/** What a window shows. */
export interface Content {
  /** No two windows show the same. */
  readonly title: string;
  /** The line under the title, if the window has one. */
  info?(): Words;
  /** A narrower window scrolls sideways. */
  readonly leastWidth: number;
  /** Fits the rows to an area. Each target draws itself. */
  layOut(area: Rect, rows: Scroller): { targets: Target[]; draw?: (pen: Pen) => void };
  describe(): readonly Words[];
}
