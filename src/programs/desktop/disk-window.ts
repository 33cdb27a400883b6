import { DESKTOP_ICONS } from '../../../assets/desktop-icons.ts';
import { contains, rect, type Point, type Rect, type Size } from '../../../emu/video/geometry.ts';
import type { Collection } from '../../collection/collection.ts';
import { joinWords, plural, t, tIn, type Phrase, type Words } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import { rowHeight } from '../../ui/button.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command, Drag, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { isUpright, widestBox } from '../../ui/theme.ts';
import { Window } from '../../ui/window.ts';
import { scoresCommand } from '../boxes/scores-command.ts';
import { exportDiskCommand } from '../boxes/share.ts';
import {
  GUIDES_FILE,
  PLAYER_FILE,
  RESUME_FILE,
  savesFile,
  scoresFile,
  seenDealsFile,
  SETTINGS_FILE,
  statisticsFile,
} from '../files.ts';
import type { System } from '../system.ts';

const CELL = { width: 80, height: 20 };

/** Says what each file is for. */
function purposesIn(collection: Collection): (name: string) => Phrase {
  const purposes: (readonly [string, Phrase])[] = [
    [SETTINGS_FILE.name, t('The options.')],
    [RESUME_FILE.name, t('Which game to resume.')],
    [GUIDES_FILE.name, t('Which guides are no longer offered.')],
    [PLAYER_FILE.name, t('The name to offer for a high score.')],
    // Reversed, so that a file which variants share goes by the name of the first.
    ...collection.playable.toReversed().flatMap((listing) => {
      const game = listing.name;
      return [
        [scoresFile(listing).name, t('{game}: the high scores.', { game })],
        [savesFile(listing).name, t('{game}: the games in progress.', { game })],
        [statisticsFile(listing).name, t('{game}: the statistics.', { game })],
        [seenDealsFile(collection, listing).name, t('{game}: the deals that you have seen.', { game })],
      ] as const;
    }),
  ];
  const setAside = t('A damaged file that was set aside.');
  const byName = new Map(purposes);
  return (name) => byName.get(name) ?? (/\.B\d+$/.test(name) ? setAside : t('A data file.'));
}

/** The trash stays in sight, so that a file can be dragged to it. */
function placeClearOf(trash: Rect, { bounds, tableBounds }: Stage): Rect {
  if (isUpright(bounds)) return rect(bounds.x + 2, tableBounds.y + 4, widestBox(bounds), trash.y - tableBounds.y - 10);
  return rect(bounds.x + 60, bounds.y + 16, bounds.width - 64, bounds.height - 30);
}

/** The files on the disk. One can be looked at, or deleted by its box or by dragging it to the trash. */
export class DiskWindow extends Window {
  readonly id = 'disk';
  readonly title = 'A:\\*.*';
  private page = 0;
  private dragged?: Rect;

  constructor(
    private readonly system: System,
    private readonly trash: () => Rect,
  ) {
    super(system.stage, () => placeClearOf(trash(), system.stage));
  }

  override targets(): Target[] {
    const purposeOf = purposesIn(this.system.collection);
    const { body, cell, columns } = this;
    const files = this.names()
      .slice(this.firstShown(), this.firstShown() + this.perPage)
      .map((name, index): Target => {
        const area = {
          ...cell,
          x: body.x + (index % columns) * cell.width,
          y: body.y + 11 + Math.floor(index / columns) * cell.height,
        };
        return {
          ...area,
          id: name,
          label: joinWords([name, purposeOf(name)], ', '),
          press: () => this.showFile(name),
          drag: () => this.dragFile(name, area),
          draw(pen, active) {
            if (active) pen.surface.fill(area, pen.roles.activePaper);
            pen.icon(name.endsWith('.SCR') ? DESKTOP_ICONS.scores : 'document', { ...area, width: 17 });
            const words = rect(area.x + 18, area.y, area.width - 18, area.height);
            const ink = active ? pen.roles.activeText : pen.roles.text;
            pen.text(name, words, { ink, shorten: true });
          },
        };
      });
    return [...files, ...super.targets()];
  }

  describe(): Words[] {
    const { disk } = this.system.machine;
    const count = this.names().length;
    const bytes = this.names().reduce((sum, name) => sum + (disk.read(name)?.length ?? 0), 0);
    return [
      joinWords(
        [plural(count, '{count} file', '{count} files'), plural(bytes, '{count} byte used', '{count} bytes used')],
        ', ',
      ),
    ];
  }

  drawOver(pen: Pen): void {
    if (this.dragged) pen.ring(this.dragged, pen.roles.mark);
  }

  protected override buttons(): Command[] {
    const more = { id: 'more', label: t('More'), keys: ['PageDown', 'PadR'], run: () => this.page++ };
    const exportDisk = { ...exportDiskCommand(this.system), label: tIn('a button', 'Export') };
    const importDisk = {
      id: 'import-disk',
      label: tIn('a button', 'Import'),
      run: () => this.system.host.chooseFile('disk'),
    };
    return [exportDisk, importDisk, ...(this.names().length > this.perPage ? [more] : [])];
  }

  protected drawBody(pen: Pen): void {
    const { body } = this;
    pen.text(this.describe()[0], { ...body, y: body.y - 2, height: 10 }, { ink: pen.roles.text });
    pen.surface.fill(rect(body.x, body.y + 9, body.width, 1), pen.roles.text);
  }

  private get cell(): Size {
    return { ...CELL, height: rowHeight(this.stage, CELL.height) };
  }

  private get columns(): number {
    return Math.floor(this.body.width / CELL.width);
  }

  private get perPage(): number {
    return this.columns * Math.floor((this.body.height - 10) / this.cell.height);
  }

  private names(): string[] {
    return this.system.machine.disk.names();
  }

  private firstShown(): number {
    return (this.page % Math.max(1, Math.ceil(this.names().length / this.perPage))) * this.perPage;
  }

  private dragFile(name: string, area: Rect): Drag {
    return {
      follow: ({ x, y }: Point) => {
        this.dragged = { ...area, x: area.x + x, y: area.y + y };
      },
      drop: (at) => {
        this.dragged = undefined;
        if (at && contains(this.trash(), at)) this.confirmDelete(name);
      },
    };
  }

  private showFile(name: string): void {
    const game = this.system.collection.playable.find((candidate) => scoresFile(candidate).name === name);
    const open = game ? [{ ...scoresCommand(this.system, game), label: tIn('a button', 'Open') }] : [];
    const remove = {
      id: 'delete',
      label: t('Delete'),
      keys: ['Delete'],
      run: () => this.confirmDelete(name),
    };
    alert(this.stage, {
      id: 'file',
      icon: 'note',
      title: name,
      text: purposesIn(this.system.collection)(name),
      choices: [...open, DECLINE, remove],
    });
  }

  private confirmDelete(name: string): void {
    const remove = (): void => {
      this.system.machine.disk.remove(name);
      this.system.applySettings();
      this.stage.tell(t('{name} has been deleted.', { name }));
    };
    alert(this.stage, {
      id: 'confirm-delete',
      icon: 'stop',
      title: t('Delete {name}?', { name }),
      text: joinWords([purposesIn(this.system.collection)(name), t('This cannot be undone.')], ' '),
      choices: [DECLINE, { id: 'delete', label: t('Delete'), run: remove }],
    });
  }
}
