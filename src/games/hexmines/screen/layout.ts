/** Fits a field's hexagons into an area. */
import { centredIn, rect, Surface, type Point, type Rect, type Sprite } from 'lowrez-patience/machine';
import type { Grid } from '../grid.ts';

export interface Layout {
  /** One cell. Neighbours fit edge to edge, with no pixel shared or left over. */
  readonly shape: Sprite;
  /** From one cell of a row to the next. */
  readonly pitch: number;
  /** The rows run downwards. */
  readonly isTurned: boolean;
  readonly boxes: readonly Rect[];
  /** The centres with every row in line, so that an arrow key keeps to its column. */
  readonly focusPoints: readonly Point[];
}

/** Rows lie this share of the pitch apart: 0.87 in a regular hexagon. */
const STEP = { least: 0.76, most: 1.2 };

function measure({ columns, rows }: Grid, along: number, across: number): { pitch: number; step: number } {
  const mostStep = Math.floor((3 * across) / (3 * rows + 1));
  const pitch = Math.min(along / (columns + 0.5), mostStep / STEP.least) & ~1;
  return { pitch, step: Math.min(mostStep, Math.floor(pitch * STEP.most)) };
}

/** Where that gives larger cells, as on an upright screen, the rows run downwards. `a1` stays at the top left. */
export function layOut(grid: Grid, area: Rect): Layout {
  const level = measure(grid, area.width, area.height);
  const turned = measure(grid, area.height, area.width);
  const isTurned = turned.pitch > level.pitch;
  const { pitch, step } = isTurned ? turned : level;
  const tip = Math.round(step / 3);
  const half = pitch / 2;
  const turn = (x: number, y: number, width: number, height: number): Rect =>
    isTurned ? rect(y, x, height, width) : rect(x, y, width, height);

  const { width, height } = turn(0, 0, pitch, step + tip);
  const shape = new Surface(width, height);
  shape.fill(turn(0, tip, pitch, step - tip), 0);
  for (let line = 0; line < tip; line++) {
    const reach = Math.round(((line + 0.5) * half) / tip);
    shape.fill(turn(half - reach, line, 2 * reach, 1), 0);
    shape.fill(turn(reach, step + line, pitch - 2 * reach, 1), 0);
  }

  const whole = centredIn(area, turn(0, 0, grid.columns * pitch + half, grid.rows * step + tip));
  const boxesWith = (shift: number): Rect[] =>
    grid.cells.map((cell) => {
      const row = Math.floor(cell / grid.columns);
      const { x, y } = turn((cell % grid.columns) * pitch + (row % 2) * shift, row * step, 0, 0);
      return rect(whole.x + x, whole.y + y, width, height);
    });
  const focusPoints = boxesWith(0).map(({ x, y }) => ({ x: x + half, y: y + half }));
  return { shape, pitch, isTurned, boxes: boxesWith(half), focusPoints };
}
