import { inset, rect, type Rect } from '../../../../emu/video/geometry.ts';
import { enlarged, parseSprite } from '../../../../emu/video/sprite.ts';
import { joinWords, t, type Words } from '../../../text/phrase.ts';
import { suitsFingers } from '../../../ui/button.ts';
import { LINE, type Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import type { Carrier } from '../carrier.ts';
import { GAMES, labelOf, pathOf, ROOT, totalOf, type DiskEntry, type Drive } from '../drive.ts';
import { iconOfProgram } from '../program-icon.ts';
import { Scroller } from '../scroller.ts';
import type { PaneParts, Skin } from './skin.ts';

const TITLE_HEIGHT = 11;
const HEAD_HEIGHT = 10;
/** The foot holds one line, or a program's icon beside four. */
const FOOT_HEIGHTS = { line: 12, picture: 44 };
/** A finger's rows are few, so its columns take the narrow font. */
const COLUMN_WIDTHS = { usual: 98, fingers: 84 };
const ICON_GRID = { columns: 3, pitch: 36 };

export interface PaneHost {
  readonly stage: Stage;
  readonly drive: Drive;
  readonly carrier: Carrier;
  skin(): Skin;
  open(entry: DiskEntry, pane: Pane): void;
  /** The pointer has reached an entry. */
  pointAt(id: string): void;
}

/** Where a pane lies, and how. */
export interface Placing {
  readonly box: Rect;
  /** Goes before its ids, when the other pane shows the same folder. */
  readonly prefix: string;
  /** It has the whole screen. */
  readonly isWhole?: boolean;
}

/** One of the two lists of files. */
export class Pane {
  readonly scroller: Scroller;

  /** `barIds` are those of the halves of its scroll bar. */
  constructor(
    private readonly host: PaneHost,
    public folder: string,
    private readonly barIds: readonly [string, string],
  ) {
    this.scroller = new Scroller(host.stage);
  }

  entries(prefix: string): DiskEntry[] {
    const { folder } = this;
    const parent = { id: `${folder}/..`, name: '..', folder, kind: 'folder', purpose: t('The folder above') } as const;
    const entries = [...(folder === ROOT ? [] : [parent]), ...this.host.drive.list(folder)];
    return entries.map((entry) => ({ ...entry, id: prefix + entry.id }));
  }

  go(folder: string): void {
    this.folder = folder;
    this.scroller.by(-this.scroller.first);
  }

  describe(): Words {
    return joinWords([pathOf(this.folder), totalOf(this.host.drive.list(this.folder))], ': ');
  }

  targets(placing: Placing): Target[] {
    const { host, scroller } = this;
    const { cells, bar } = this.layOut(placing);
    const rows = cells.map(([entry, cell]): Target => ({
      ...cell,
      id: entry.id,
      label: labelOf(entry),
      press: () => host.open(entry, this),
      hover: () => host.pointAt(entry.id),
      drag: () => host.carrier.drag(entry, cell, scroller),
      draw() {},
    }));
    if (!bar) return rows;
    const { slider, pixelsPerStep } = this.sliderIn(bar);
    const middle = slider.y + (slider.height >> 1);
    const half = (direction: number, label: Words, top: number, bottom: number): Target => ({
      ...rect(bar.x, top, bar.width, bottom - top),
      id: this.barIds[direction < 0 ? 0 : 1],
      label,
      passive: true,
      press: () => scroller.page(direction),
      drag: () => scroller.drag(pixelsPerStep),
      draw() {},
    });
    return [...rows, half(-1, t('Scroll up'), bar.y, middle), half(1, t('Scroll down'), middle, bar.y + bar.height)];
  }

  /** `cursor` is the id of the entry that the bar is on, in either pane. */
  draw(pen: Pen, placing: Placing, cursor: string | undefined, isTitleLit: boolean): void {
    const skin = this.host.skin();
    const { cells, bar, ...layout } = this.layOut(placing);
    const chosen = this.entries(placing.prefix).find(({ id }) => id === cursor);
    const parts = { ...layout.parts, isActive: chosen !== undefined };
    skin.pane(pen, parts, isTitleLit);
    for (const [entry, cell] of cells) skin.row(pen, cell, entry, parts, entry.id === cursor);
    if (bar) skin.scrollBar(pen, bar, this.sliderIn(bar).slider);
    if (parts.foot) this.drawFoot(pen, parts.foot, chosen);
  }

  titleBar({ box }: Placing): Rect {
    return { ...box, height: TITLE_HEIGHT };
  }

  private drawFoot(pen: Pen, foot: Rect, chosen: DiskEntry | undefined): void {
    const { heading, text: ink } = this.host.skin().footInks;
    const entries = this.host.drive.list(this.folder);
    const inside = rect(foot.x + 2, foot.y + 2, foot.width - 4, foot.height - 2);
    const listing = chosen?.listing ?? entries.at(0)?.listing;
    if (foot.height < FOOT_HEIGHTS.picture || !listing) {
      const caption = this.folder === GAMES ? chosen?.listing?.desktop?.caption : undefined;
      const line = chosen ? joinWords([chosen.purpose, ...(caption ? [caption] : [])], ' · ') : totalOf(entries);
      return pen.text(pen.read(line), { ...inside, height: LINE }, { ink, shorten: true });
    }
    const { name, summary } = listing;
    const { colour, fourColour = colour } = iconOfProgram(listing);
    const { fourColours, legend } = pen.paints;
    const picture = enlarged(parseSprite(fourColours ? fourColour : colour, legend), inside.height >= 52 ? 2 : 1);
    const left = Math.min(picture.width, 64) + 4;
    const words = rect(inside.x + left, inside.y + 3, inside.width - left, LINE);
    const title = pen.read(name);
    const games = this.host.drive.list(listing.fileStem).filter((entry) => entry.listing?.suite === listing.id);
    const about =
      summary ??
      joinWords(
        games.map(({ purpose }) => purpose),
        ', ',
      );
    pen.surface.clipped(inside, () => pen.centred(picture, { ...inside, width: left - 3 }));
    pen.text(title, words, { font: pen.fontFor(title, words.width), ink: heading, shorten: true });
    const below = { ...words, y: words.y + LINE, height: inside.height - LINE - 3 };
    pen.paragraph(pen.read(about), below, { ink, shorten: true });
  }

  private sliderIn(bar: Rect): { slider: Rect; pixelsPerStep: number } {
    const { start, length, pixelsPerStep } = this.scroller.slider(bar.height - 2 * bar.width);
    return { slider: rect(bar.x, bar.y + bar.width + start, bar.width, length), pixelsPerStep };
  }

  private layOut(placing: Placing): { parts: PaneParts; cells: [DiskEntry, Rect][]; bar?: Rect } {
    const { box, prefix, isWhole } = placing;
    const { folder, scroller } = this;
    const entries = this.entries(prefix);
    const forFingers = suitsFingers(this.host.stage);
    const isGrid = folder === GAMES && this.host.skin().hasIconGrid;
    const pitch = isGrid ? ICON_GRID.pitch + (forFingers ? 10 : 0) : forFingers ? 20 : LINE;
    const inside = { ...inset(box, 4, 0), y: box.y + TITLE_HEIGHT, height: box.height - TITLE_HEIGHT - 3 };
    const top = inside.y + (forFingers ? 0 : HEAD_HEIGHT);
    const needed = Math.ceil(entries.length / (isGrid ? ICON_GRID.columns : 1)) * pitch;
    const spare = inside.y + inside.height - top - needed;
    const hasPicture = folder !== ROOT && spare >= FOOT_HEIGHTS.picture;
    const footHeight = forFingers ? 0 : hasPicture ? Math.min(spare, 68) : FOOT_HEIGHTS.line;
    const height = inside.y + inside.height - footHeight - top;
    const overflows = needed > height;
    const barWidth = overflows || isWhole ? (forFingers ? 15 : 9) : 0;
    const rows = rect(inside.x, top, inside.width - barWidth, height);
    const most = Math.floor(rows.width / COLUMN_WIDTHS[forFingers ? 'fingers' : 'usual']);
    const columns = isGrid ? ICON_GRID.columns : overflows && isWhole ? most : 1;
    const parts = {
      box,
      title: pathOf(folder),
      titleBar: this.titleBar(placing),
      head: forFingers ? undefined : { ...rows, y: inside.y, height: HEAD_HEIGHT },
      rows,
      columns,
      foot: forFingers ? undefined : { ...inside, y: top + height, height: footHeight },
      isActive: false,
      isGames: folder === GAMES,
    };
    const bar = barWidth > 0 ? rect(rows.x + rows.width, top, barWidth, height) : undefined;
    return { parts, cells: scroller.grid(entries, rows, pitch, columns), bar };
  }
}
