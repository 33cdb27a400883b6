/** Finds room on the table for a guide's words and buttons. */
import { inset, intersection, rect, type Rect } from '../../../emu/video/geometry.ts';
import { BUTTON_GAP } from '../../ui/button.ts';
import { LINE, NARROW } from '../../ui/pen.ts';

export interface PanelNeeds {
  readonly text: string;
  readonly buttonWidths: readonly number[];
  readonly buttonHeight: number;
  /** What must stay in view. */
  readonly ringed: readonly Rect[];
  /** What had better stay in view, and what matters least. */
  readonly inPlay: readonly Rect[];
  readonly others: readonly Rect[];
}

export interface Panel {
  readonly box: Rect;
  readonly text: Rect;
  readonly buttons: readonly Rect[];
}

const PADDING = 4;
/** Round a target, for its ring. */
const CLEARANCE = 2;
/** Beside a square table on a wide screen. */
const SIDE_WIDTHS = [166, 136];
const COST = { ringed: 1e6, inPlay: 4, others: 1 };

/** In pixels. */
export function overlap(first: Rect, second: Rect): number {
  const { width, height } = intersection(first, second);
  return width * height;
}

/** A panel at the origin. Its buttons go beside the text if it is wide, and otherwise under it. */
function shapeOf({ text, buttonWidths, buttonHeight }: PanelNeeds, width: number, isWide: boolean): Panel {
  const rowWidth = buttonWidths.reduce((sum, each) => sum + each + BUTTON_GAP, 0);
  const textWidth = width - 2 * PADDING - (isWide ? rowWidth : 0);
  const textHeight = NARROW.wrap(text, textWidth).length * LINE;
  // The panel is a target too, so no button may lie on its centre.
  const above = Math.max(textHeight, rowWidth + PADDING >= width / 2 ? buttonHeight : 0);
  const height = 2 * PADDING + (isWide ? Math.max(textHeight, buttonHeight) - 2 : above + buttonHeight + 2);
  const top = isWide ? (height - buttonHeight) >> 1 : height - PADDING - buttonHeight;
  let left = width - PADDING - rowWidth + BUTTON_GAP;
  return {
    box: rect(0, 0, width, height),
    text: rect(PADDING, isWide ? (height - textHeight) >> 1 : PADDING, textWidth, textHeight),
    buttons: buttonWidths.map((each) => rect((left += each + BUTTON_GAP) - each - BUTTON_GAP, top, each, buttonHeight)),
  };
}

/** The place that hides least, and of those the lowest. */
export function placePanel(bounds: Rect, needs: PanelNeeds): Panel {
  const isWide = bounds.width > bounds.height;
  const shapes = [
    shapeOf(needs, bounds.width, isWide),
    ...(isWide ? SIDE_WIDTHS.map((width) => shapeOf(needs, width, false)) : []),
  ];
  const ringed = needs.ringed.map((area) => inset(area, -CLEARANCE));
  const hidden = (box: Rect, areas: readonly Rect[]): number =>
    areas.reduce((sum, area) => sum + overlap(box, area), 0);
  let best = { cost: Infinity, shape: shapes[0], box: shapes[0].box };
  for (const shape of shapes) {
    const { width, height } = shape.box;
    for (let y = bounds.y + bounds.height - height; y >= bounds.y; y--) {
      const box = rect(bounds.x + bounds.width - width, y, width, height);
      const cost =
        COST.ringed * hidden(box, ringed) +
        COST.inPlay * hidden(box, needs.inPlay) +
        COST.others * hidden(box, needs.others);
      if (cost < best.cost) best = { cost, shape, box };
    }
  }
  const { shape, box } = best;
  const placed = (part: Rect): Rect => ({ ...part, x: part.x + box.x, y: part.y + box.y });
  return { box, text: placed(shape.text), buttons: shape.buttons.map(placed) };
}
