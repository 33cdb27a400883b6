import { GEM_ICONS } from '../../../../assets/gem-icons.ts';
import { inset, rect, type Rect } from '../../../../emu/video/geometry.ts';
import type { Words } from '../../../text/phrase.ts';
import { rowHeight, suitsFingers } from '../../../ui/button.ts';
import type { Icon, Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import type { Carrier } from '../carrier.ts';
import { GAMES, labelOf, pathOf, totalOf, type DiskEntry, type Drive } from '../drive.ts';
import { iconOfProgram } from '../program-icon.ts';
import type { Scroller } from '../scroller.ts';
import { drawGadget, drawIcon } from './art.ts';
import type { Content } from './content.ts';

export const PROGRAM_CELL = { width: 76, height: 47 };
const FILE_CELL = { width: 58, height: 33 };
const TEXT_CELL = { width: 112, height: 9 };

export const folderTitle = (folder: string): string => pathOf(folder, '*.*');

export interface FolderHost {
  readonly stage: Stage;
  readonly drive: Drive;
  readonly carrier: Carrier;
  open(entry: DiskEntry): void;
}

function iconOf({ kind, name, listing }: DiskEntry): Icon {
  if (kind === 'program') return listing ? iconOfProgram(listing) : GEM_ICONS.tool;
  if (kind === 'stored') return name.endsWith('.SCR') ? GEM_ICONS.scores : GEM_ICONS.data;
  return GEM_ICONS[kind];
}

function drawLine(pen: Pen, cell: Rect, { kind, name, bytes, purpose }: DiskEntry, isLit: boolean): void {
  const { roles } = pen;
  const style = { font: pen.bold, ink: isLit ? roles.activeText : roles.text, shorten: true };
  const [, stem, extension = ''] = /^(.{0,8})\.(.{0,3})$/.exec(name) ?? [name, name];
  if (isLit) pen.surface.fill(cell, roles.activePaper);
  if (kind === 'folder') drawGadget(pen, 'folder', rect(cell.x + 2, cell.y + (cell.height >> 1) - 4, 7, 7), !isLit);
  pen.text(`${stem.padEnd(8)} ${extension}`, { ...cell, x: cell.x + 12, width: 96 }, style);
  const aside = rect(cell.x + 116, cell.y, cell.width - 118, cell.height);
  if (aside.width < 40) return;
  if (bytes === undefined) pen.text(pen.read(purpose), aside, { ...style, font: undefined });
  else pen.text(String(bytes), { ...aside, width: Math.min(56, aside.width) }, { ...style, align: 'right' });
}

/** The files of a folder, as icons or as text. */
export class FolderView implements Content {
  readonly title: string;
  readonly leastWidth = 2 * PROGRAM_CELL.width;
  /** The programs have captions in its place. */
  readonly info?: () => Words;
  /** Until the player chooses, it is text only if that shows files for which the icons have no room. */
  isText?: boolean;

  constructor(
    private readonly host: FolderHost,
    readonly folder: string,
  ) {
    this.title = folderTitle(folder);
    if (folder === GAMES || suitsFingers(host.stage)) this.isText = false;
    if (folder !== GAMES) this.info = () => totalOf(this.entries);
  }

  get entries(): DiskEntry[] {
    return this.host.drive.list(this.folder);
  }

  layOut(area: Rect, rows: Scroller): { targets: Target[] } {
    const { host, entries, folder } = this;
    const iconCell = folder === GAMES ? PROGRAM_CELL : FILE_CELL;
    const across = ({ width }: { width: number }): number => Math.max(1, Math.floor(area.width / width));
    const fits = (columns: number, pitch: number): boolean =>
      entries.length <= columns * Math.floor(area.height / pitch);
    const isText = (this.isText ??= !fits(across(iconCell), iconCell.height));
    const pitch = isText ? rowHeight(host.stage, TEXT_CELL.height) : iconCell.height;
    const columns = isText ? (fits(1, pitch) ? 1 : across(TEXT_CELL)) : across(iconCell);
    const targets = rows.grid(entries, area, pitch, columns).map(([entry, cell]): Target => ({
      ...(isText ? cell : inset(cell, 2, 0)),
      id: entry.id,
      label: labelOf(entry),
      press: () => host.open(entry),
      drag: () => host.carrier.drag(entry, cell, rows),
      draw(pen, active) {
        const program = folder === GAMES ? entry.listing : undefined;
        if (isText) drawLine(pen, cell, entry, active);
        else drawIcon(pen, cell, iconOf(entry), program?.name ?? entry.name, active, program?.desktop?.caption);
      },
    }));
    return { targets };
  }

  describe(): Words[] {
    return [totalOf(this.entries)];
  }
}
