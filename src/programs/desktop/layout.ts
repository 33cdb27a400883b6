import { rect, type Rect } from '../../../emu/video/geometry.ts';
import type { ListLayout } from '../../ui/list.ts';
import { isUpright } from '../../ui/theme.ts';
import { ICON_SIZE } from './icon.ts';

const CELL = { width: 88, height: 54 };
/** What the plate adds to its cells, across when there is room. */
const PLATE_TRIM = { width: 20, height: 16 };
const LOGO_HEIGHT = 56;

export interface DesktopLayout {
  readonly today: Rect;
  readonly disk: Rect;
  readonly options: Rect;
  readonly trash: Rect;
  /** It gives way when the programs need the room. */
  readonly logo?: Rect;
  readonly plate: Rect;
  readonly programs: ListLayout;
}

/** Today, the disk, the options and the trash stand on the left, or upright along the foot. The programs take the rest. */
export function layOutDesktop(table: Rect, count: number): DesktopLayout {
  const upright = isUpright(table);
  const { x, y, width, height } = table;
  const foot = height - 43;
  const [today, disk, options, trash] = [0, 1, 2, 3].map((index) =>
    upright
      ? rect(x + index * (width >> 2), y + foot, width >> 2, ICON_SIZE.height)
      : { ...ICON_SIZE, x: x + 2, y: y + 4 + Math.round((index * (foot - 4)) / 3) },
  );
  const room = upright ? rect(x + 4, y, width - 8, foot) : rect(x + 62, y, width - 66, height);

  const mostColumns = Math.max(1, Math.floor(room.width / 80));
  // Four make a square, not three and one.
  const columns = Math.max(1, Math.min(mostColumns, count === 4 ? 2 : count));
  const rows = Math.min(Math.ceil(count / columns), Math.floor((room.height - PLATE_TRIM.height) / CELL.height));
  const plateWidth = Math.min(room.width, columns * CELL.width + PLATE_TRIM.width);
  const plateHeight = rows * CELL.height + PLATE_TRIM.height;
  const middle = upright ? x + (width >> 1) : x + (width >> 1) + 20;
  const left = Math.max(room.x, middle - (plateWidth >> 1));

  const spare = room.height - plateHeight - LOGO_HEIGHT;
  const margin = Math.min(18, spare >> 1);
  const top = spare < 0 ? (room.height - plateHeight) >> 1 : margin + LOGO_HEIGHT + Math.min(10, spare >> 2);
  const plate = rect(left, y + top, plateWidth, plateHeight);
  const logo = spare < 0 ? undefined : rect(left, y + margin, plateWidth, LOGO_HEIGHT);
  const side = Math.max(4, (plateWidth - columns * CELL.width) >> 1);
  const area = rect(left + side, plate.y + 8, plateWidth - 2 * side, rows * CELL.height);
  return { today, disk, options, trash, logo, plate, programs: { area, rowHeight: CELL.height, columns } };
}
