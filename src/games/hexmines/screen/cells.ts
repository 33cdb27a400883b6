/** The field's cells as targets. */
import { contains, inset, type Point } from 'lowrez-patience/machine';
import { refuse, tIn, type Target, type ViewHost } from 'lowrez-patience/toolkit';
import { CLOSED, flagMove, isMarked, type Field, type Sight } from '../rules.ts';
import { flaggedCellId, openCellId } from '../target-ids.ts';
import type { Layout } from './layout.ts';
import { switchArea } from './panel.ts';
import { cellLabel } from './speech.ts';

const FLAG = tIn('prompt', 'flag');
/** A finger this near to another cell may have meant that one. */
const DOUBT: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
];
/** And one this near to the switch may have meant that. */
const SWITCH_REACH = 4;

export function cellId({ grid, shown, flags }: Sight, cell: number, isFlagging: boolean): string {
  const name = grid.names[cell];
  if (shown[cell] !== CLOSED) return openCellId(name);
  if (isFlagging) return flagMove(name);
  return flags[cell] ? flaggedCellId(name) : name;
}

function openAround(host: ViewHost<Field>, cell: number): void {
  const field = host.table.position;
  const { grid, shown, flags } = field;
  const around = grid.neighbours[cell];
  const others = around.filter((other) => shown[other] === CLOSED && !flags[other]);
  const marked = around.filter((other) => isMarked(field, other)).length;
  if (shown[cell] <= 0 || others.length === 0) return;
  if (marked === shown[cell]) host.play(...others.map((other) => grid.names[other]));
  else host.refuse(refuse('Flags around this {number}: {marked}. They must match.', { number: shown[cell], marked }));
}

export function cellTargets(host: ViewHost<Field>, layout: Layout, isFlagging: boolean): Target[] {
  const { stage } = host;
  const field = host.table.position;
  const { grid, shown } = field;
  const { shape, boxes, focusPoints } = layout;
  const isUnderFinger = (cell: number): boolean =>
    DOUBT.some((offset) => {
      const box = boxes[cell];
      const at = { x: stage.machine.mouse.x + offset.x, y: stage.machine.mouse.y + offset.y };
      return contains(box, at) && shape.pixels[(at.y - box.y) * box.width + at.x - box.x] === 0;
    });
  const isInDoubt = (cell: number): boolean =>
    grid.neighbours[cell].some(isUnderFinger) ||
    contains(inset(switchArea(host.bounds), -SWITCH_REACH), stage.machine.mouse);

  return grid.cells.map((cell) => {
    const name = grid.names[cell];
    const isClosed = shown[cell] === CLOSED;
    const flag = (): void => void host.play(flagMove(name));
    const open = (): void => {
      if (stage.device === 'touch' && isInDoubt(cell)) {
        host.refuse(refuse('Too near the edge. Aim at the middle of a cell.'));
      } else if (isClosed) host.play(name);
      else openAround(host, cell);
    };
    return {
      ...boxes[cell],
      shape,
      id: cellId(field, cell, isFlagging),
      label: cellLabel(field, cell),
      focusPoint: focusPoints[cell],
      isPiece: true,
      magnify: true,
      press: isClosed && isFlagging ? flag : open,
      second: isClosed ? { label: FLAG, press: flag } : undefined,
    };
  });
}
