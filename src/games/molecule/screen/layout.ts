import { inset, rect, type Rect } from 'lowrez-patience/machine';
import { ACROSS } from '../box.ts';

const MESSAGE_HEIGHT = 11;
const FRAME = 3;
const GAP = 2;
const STATUS_HEIGHT = 66;
const BUTTON_WIDTH = 70;
const LEGEND_HEIGHT = 27;

export interface Layout {
  /** The box with its ports and its frame. */
  readonly box: Rect;
  /** The three plates of the panel. */
  readonly status: Rect;
  readonly legend: Rect;
  readonly work: Rect;
  /** The part of `work` that is written on. */
  readonly words: Rect;
  readonly button: Rect;
  readonly notes: Rect;
  /** The 64 cells. */
  readonly interior: Rect;
  square(square: number): Rect;
}

/** The panel is on the right of the box or, in upright bounds, under it. */
export function layOut({ x, y, width, height }: Rect): Layout {
  const room = height - MESSAGE_HEIGHT;
  const isUpright = width < height;
  // An odd pitch gives each square a middle pixel for the rays.
  const pitch = (Math.floor((Math.min(width, room) - 2 * FRAME) / ACROSS) - 1) | 1;
  const side = pitch * ACROSS + 2 * FRAME;
  const box = isUpright ? rect(x + ((width - side) >> 1), y + 1, side, side) : rect(x + 4, y + 2, side, side);
  const half = (side - GAP) >> 1;
  const status = isUpright
    ? rect(box.x, box.y + side + GAP, half, STATUS_HEIGHT)
    : rect(box.x + side + 4, box.y, width - side - 12, STATUS_HEIGHT);
  const below = { ...status, y: status.y + STATUS_HEIGHT + 1, height: LEGEND_HEIGHT };
  const legend = isUpright ? { ...below, width: side - BUTTON_WIDTH - 4 } : below;
  const legendEnd = legend.y + LEGEND_HEIGHT;
  const work = isUpright
    ? { ...status, x: box.x + side - half }
    : rect(status.x, legendEnd + 1, status.width, box.y + side - legendEnd - 1);
  const button = isUpright
    ? rect(box.x + side - BUTTON_WIDTH - 1, legend.y + 1, BUTTON_WIDTH, LEGEND_HEIGHT - 2)
    : rect(work.x + 6, work.y + work.height - 27, work.width - 12, 22);
  const squares = inset(box, FRAME);
  return {
    box,
    interior: inset(squares, pitch),
    status,
    legend,
    work,
    words: inset(isUpright ? work : { ...work, height: work.height - 23 }, 6, 5),
    button,
    notes: rect(x + 3, y + room, width - 6, MESSAGE_HEIGHT),
    square: (square) =>
      rect(squares.x + (square % ACROSS) * pitch, squares.y + Math.floor(square / ACROSS) * pitch, pitch, pitch),
  };
}
