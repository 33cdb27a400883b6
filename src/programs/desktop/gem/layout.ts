/** Where GEM's desktop puts its icons, and where each kind of window first opens. */
import { inset, rect, shifted, type Rect } from '../../../../emu/video/geometry.ts';
import { suitsFingers } from '../../../ui/button.ts';
import type { Stage } from '../../../ui/stage.ts';
import { isUpright } from '../../../ui/theme.ts';
import { PROGRAM_CELL } from './folder-view.ts';
import { gadgetSize, SHADOW } from './window.ts';

const ICON = { width: 56, height: 38 };
const LOGO_HEIGHT = 48;

/** The disk, Today, the options and the trash stand on the left, or upright along the foot. */
export function iconPlace({ tableBounds: table }: Stage, index: number): Rect {
  const foot = table.height - 43;
  return isUpright(table)
    ? rect(table.x + index * (table.width >> 2), table.y + foot + 2, table.width >> 2, ICON.height)
    : { ...ICON, x: table.x + 2, y: table.y + 4 + Math.round((index * (foot - 4)) / 3) };
}

/** What the icons leave. */
function room({ tableBounds: { x, y, width, height } }: Stage): Rect {
  return isUpright({ width, height })
    ? rect(x + 2, y + 2, width - 4 - SHADOW, height - 46 - SHADOW)
    : rect(x + 60, y + 2, width - 62 - SHADOW, height - 4 - SHADOW);
}

/** It stands under the logo, and covers that if the programs need the room. */
export function programsPlace(stage: Stage, count: number): Rect {
  const free = room(stage);
  const size = gadgetSize(stage);
  const columns = Math.floor((free.width - size) / PROGRAM_CELL.width);
  const most = Math.floor((free.height - 2 * size) / PROGRAM_CELL.height);
  const height = Math.min(most, Math.max(2, Math.ceil(count / columns))) * PROGRAM_CELL.height + 2 * size + 1;
  const spare = free.height - height;
  const top = spare >= LOGO_HEIGHT ? spare - ((spare - LOGO_HEIGHT) >> 2) : spare;
  return { ...free, y: free.y + top, height };
}

export function logoPlace(stage: Stage, count: number): Rect | undefined {
  const free = room(stage);
  const height = programsPlace(stage, count).y - free.y + 2;
  return height < LOGO_HEIGHT ? undefined : { ...free, y: free.y - 2, height };
}

/** The programs' window shows beside it, unless a finger's wide bars need all the room. */
export function diskPlace(stage: Stage): Rect {
  const free = room(stage);
  if (suitsFingers(stage)) return inset(free, -1);
  return { ...free, x: free.x - 2, width: free.width - 10, height: free.height - 17 };
}

/** Each lies a little lower than the one before. */
export function textPlace(stage: Stage, order: number): Rect {
  const free = room(stage);
  const step = (order % 3) * 6;
  const place = isUpright(stage.bounds)
    ? rect(free.x, free.y + 20, free.width, free.height - 34)
    : rect(free.x - 22, free.y + 12, free.width, free.height - 24);
  return shifted(place, step, step);
}
