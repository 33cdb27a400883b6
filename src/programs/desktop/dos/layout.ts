import { rect, type Rect } from '../../../../emu/video/geometry.ts';
import { suitsFingers } from '../../../ui/button.ts';
import type { Stage } from '../../../ui/stage.ts';
import { BAR_HEIGHT, isUpright } from '../../../ui/theme.ts';

export interface DosLayout {
  readonly menuBar: Rect;
  /** What the two panes share. */
  readonly panes: Rect;
  readonly left: Rect;
  readonly right: Rect;
  readonly prompt: Rect;
  readonly keyBar: Rect;
  /** Where a file is dropped to delete it. It shows while one is carried. */
  readonly trash: Rect;
}

/** From the top: the menu bar, the panes, the prompt and the key bar. Upright, one pane is above the other. */
export function layOutDos(stage: Stage): DosLayout {
  const { width, height } = stage.bounds;
  const upright = isUpright(stage.bounds);
  const [promptHeight, keysHeight] = !suitsFingers(stage) ? [10, BAR_HEIGHT] : upright ? [22, 22] : [15, 20];
  const keyBar = rect(0, height - keysHeight, width, keysHeight);
  const prompt = rect(0, keyBar.y - promptHeight, width, promptHeight);
  const panes = rect(0, BAR_HEIGHT, width, prompt.y - BAR_HEIGHT);
  const left = upright ? { ...panes, height: suitsFingers(stage) ? 154 : 146 } : { ...panes, width: width >> 1 };
  const right = upright ? rect(0, left.y + left.height, width, panes.height - left.height) : { ...left, x: left.width };
  const trash = rect(0, height - 34, width, 34);
  return { menuBar: rect(0, 0, width, BAR_HEIGHT), panes, left, right, prompt, keyBar, trash };
}
