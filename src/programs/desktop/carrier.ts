import { shifted, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { Drag } from '../../ui/scene.ts';
import type { System } from '../system.ts';
import type { DiskEntry } from './drive.ts';
import { askToDelete } from './file-boxes.ts';
import type { Scroller } from './scroller.ts';

/** Carries a file to the trash. */
export class Carrier {
  /** The outline of what is being carried. */
  outline?: Rect;

  constructor(
    private readonly system: System,
    private readonly isOverTrash: (at: Point) => boolean,
  ) {}

  /** A finger that sets off up or down scrolls instead, if there is more to see. */
  drag(entry: DiskEntry, cell: Rect, scroller: Scroller): Drag {
    const { system } = this;
    const swipe = scroller.drag(-cell.height);
    let isSwiping: boolean | undefined;
    return {
      follow: (offset) => {
        isSwiping ??= system.machine.mouse.touch && scroller.scrolls && Math.abs(offset.y) > Math.abs(offset.x);
        if (isSwiping) swipe.follow(offset);
        else this.outline = shifted(cell, offset.x, offset.y);
      },
      drop: (at) => {
        this.outline = undefined;
        if (at && !isSwiping && this.isOverTrash(at)) askToDelete(system, entry);
      },
    };
  }
}
