import { inset, rect, type Rect } from 'lowrez-patience/machine';
import { ACROSS } from '../box.ts';

const MESSAGE_HEIGHT = 11;
const FRAME = 3;
const GAP = 2;
const STATUS_HEIGHT = 96;

export interface Layout {
  /** The box with its ports and its frame. */
  readonly box: Rect;
  /** The two plates of the panel. */
  readonly status: Rect;
  readonly work: Rect;
  readonly button: Rect;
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
  const work = isUpright
    ? { ...status, x: box.x + side - half }
    : rect(status.x, status.y + STATUS_HEIGHT + GAP, status.width, side - STATUS_HEIGHT - GAP);
  const squares = inset(box, FRAME);
  return {
    box,
    interior: inset(squares, pitch),
    status,
    work,
    button: rect(work.x + 8, work.y + work.height - 21, work.width - 16, 15),
    square: (square) =>
      rect(squares.x + (square % ACROSS) * pitch, squares.y + Math.floor(square / ACROSS) * pitch, pitch, pitch),
  };
}
