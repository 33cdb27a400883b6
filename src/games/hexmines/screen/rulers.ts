/** The letters of the columns and the numbers of the rows, by which hints name cells. */
import { centreOf } from 'lowrez-patience/machine';
import { LINE, NARROW, type Pen } from 'lowrez-patience/toolkit';
import { cellCaption, type Grid } from '../grid.ts';
import type { Layout } from './layout.ts';

/** Those of the cell `pointed` stand out. */
export function drawRulers(pen: Pen, { columns, rows, names }: Grid, layout: Layout, pointed = -1): void {
  const { roles, surface, bounds } = pen;
  const { boxes, isTurned } = layout;
  const label = (text: string, cell: number, isAbove: boolean, isLit: boolean): void => {
    const [middle, width] = [centreOf(boxes[cell]), NARROW.measure(text)];
    const x = isAbove ? middle.x - (width >> 1) : Math.max(bounds.x, boxes[0].x - width - 1);
    const y = isAbove ? boxes[0].y - LINE + 1 : middle.y - 6;
    surface.text(NARROW, text, x, y, isLit ? roles.plateHeading : roles.feltText);
  };
  for (let column = 0; column < columns; column++)
    label(cellCaption(names[column][0]), column, !isTurned, column === pointed % columns);
  for (let row = 0; row < rows; row++)
    label(String(row + 1), row * columns, isTurned, row === Math.floor(pointed / columns));
}
