import { GEM_ICONS } from '../../../../assets/gem-icons.ts';
import { contains, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { t, tIn, type Words } from '../../../text/phrase.ts';
import { drawBar } from '../../../ui/bar.ts';
import { commandTarget } from '../../../ui/button.ts';
import type { Icon, Pen } from '../../../ui/pen.ts';
import type { Command, Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import { optionsCommand } from '../../boxes/options.ts';
import { productLogo } from '../../logo.ts';
import type { Routes } from '../../routes.ts';
import type { System } from '../../system.ts';
import { Carrier } from '../carrier.ts';
import { deskMenu, diskCommand, fileMenu, launchCommands, todayCommand } from '../commands.ts';
import { Drive, GAMES, pathOf, ROOT, type DiskEntry } from '../drive.ts';
import { askToDelete, showFile } from '../file-boxes.ts';
import { MenuBar } from '../menu-bar.ts';
import { withReadMe } from '../read-me.ts';
import type { SystemDesktop } from '../system-desktop.ts';
import { drawGhost, drawIcon, GEM_MENUS } from './art.ts';
import { uncovered } from './covering.ts';
import { folderTitle, FolderView, type FolderHost } from './folder-view.ts';
import { diskPlace, iconPlace, logoPlace, programsPlace, textPlace } from './layout.ts';
import { TextView } from './text-view.ts';
import { CLOSE_WINDOW, FULL, MOVE, RESIZE } from './window.ts';
import { Windows } from './windows.ts';

const [DISK_PLACE, TRASH_PLACE] = [0, 3];

/** The ST's desktop: a menu bar, four icons, and windows on the disk. */
class GemDesktop implements SystemDesktop, FolderHost {
  readonly stage: Stage;
  readonly drive: Drive;
  readonly carrier: Carrier;
  private readonly windows: Windows;
  private readonly bar: MenuBar;
  private readonly programCount: number;

  constructor(
    private readonly system: System,
    private readonly routes: Routes,
  ) {
    const { stage } = system;
    this.stage = stage;
    this.drive = new Drive(system, routes, 'PRG');
    this.programCount = this.drive.list(GAMES).length;
    this.windows = new Windows(stage);
    this.carrier = new Carrier(
      system,
      (at) => contains(iconPlace(stage, TRASH_PLACE), at) && !this.windows.boxes.some((box) => contains(box, at)),
    );
    const menus = [
      deskMenu(system),
      fileMenu(system, routes, () => this.openingCommands()),
      { id: 'view-menu', title: tIn('a menu', 'View'), groups: () => [this.viewCommands(), this.windowCommands()] },
    ];
    this.bar = new MenuBar(stage, menus, { ...optionsCommand(system), id: 'options-menu' }, () => GEM_MENUS);
  }

  showPrograms(from?: Rect): void {
    this.windows.show(new FolderView(this, GAMES), () => programsPlace(this.stage, this.programCount), from);
  }

  open(entry: DiskEntry): void {
    const { system, stage, windows } = this;
    const from = stage.targetsNow().find(({ id }) => id === entry.id);
    if (entry.kind === 'program') return entry.run?.();
    if (entry.kind === 'stored') return showFile(system, entry);
    if (entry.kind === 'text') {
      return withReadMe(system, entry.listing, (text) => {
        const order = windows.count;
        windows.show(new TextView(stage, pathOf(entry.folder, entry.name), text), () => textPlace(stage, order), from);
        windows.arrive();
      });
    }
    const known = windows.showing(folderTitle(entry.name));
    if (known) windows.raise(known);
    else if (entry.name === GAMES) this.showPrograms(from);
    else windows.top?.enter(new FolderView(this, entry.name));
    windows.arrive();
  }

  targets(): Target[] {
    const { boxes } = this.windows;
    const icons = this.icons().flatMap((icon) => {
      const area = uncovered(icon, boxes);
      return area ? [{ ...icon, ...area, draw() {} }] : [];
    });
    return [...this.windows.targets(), ...icons, ...this.bar.targets()];
  }

  draw(pen: Pen): void {
    const { stage, carrier } = this;
    const logo = logoPlace(stage, this.programCount);
    pen.surface.clear(pen.roles.desktop);
    if (logo) pen.centred(productLogo(pen.paints), logo);
    const isDropping = carrier.outline !== undefined && contains(iconPlace(stage, TRASH_PLACE), stage.machine.mouse);
    for (const icon of this.icons()) icon.draw?.(pen, icon.id === (isDropping ? 'trash' : stage.activeId));
    this.windows.draw(pen);
    drawBar(pen, stage.barBounds);
    if (carrier.outline) drawGhost(pen, carrier.outline);
  }

  describe(): Words[] {
    const content = this.windows.top?.content;
    return [t('The desktop'), ...(content ? [content.title, ...content.describe()] : [])];
  }

  /** These work even while a window covers their icons. */
  shortcuts(): Command[] {
    const { system, routes, windows } = this;
    const page = (direction: number, keys: string[]): Command => ({
      id: keys[0],
      label: '',
      keys,
      run: () => windows.top?.rows.page(direction),
    });
    return [
      ...launchCommands(system, routes),
      ...this.openingCommands(),
      todayCommand(system, routes),
      optionsCommand(system),
      ...this.windowCommands(),
      page(-1, ['PageUp', 'PadL']),
      page(1, ['PageDown', 'PadR']),
      { id: 'delete', label: '', keys: ['Delete'], run: () => this.deleteChosen() },
    ];
  }

  sideButtons(): Command[] {
    return [this.bar.sideButton()];
  }

  key(key: string): boolean {
    return this.windows.key(key);
  }

  /** The programs' window stays, so that one press too many does not leave a newcomer with a bare desk. */
  back(): void {
    const { top } = this.windows;
    if (top && top.content.title !== folderTitle(GAMES)) this.windows.closeTop();
  }

  miss(at: Point): void {
    this.windows.miss(at);
  }

  private icons(): Target[] {
    const { system, routes, stage } = this;
    const explain = (): void => stage.tell(t('To delete a file, open the disk and drag it here.'));
    const icons: [Command, Icon][] = [
      [this.diskCommand(), GEM_ICONS.disk],
      [todayCommand(system, routes), GEM_ICONS.today],
      [optionsCommand(system), GEM_ICONS.options],
      [{ id: 'trash', label: t('Trash'), run: explain }, GEM_ICONS.trash],
    ];
    return icons.map(([command, picture], index) => {
      const area = iconPlace(stage, index);
      const draw = (pen: Pen, active: boolean): void => {
        drawIcon(pen, area, picture, command.label, active);
        if (command.id !== 'today') return;
        const day = String(Number(system.host.today().slice(-2)));
        pen.text(
          day,
          { ...area, y: area.y + 10, height: 10 },
          { ink: pen.roles.text, font: pen.bold, align: 'centre' },
        );
      };
      return { ...commandTarget(command, area), draw };
    });
  }

  private diskCommand(): Command {
    const { stage, windows } = this;
    return diskCommand(() => {
      windows.show(new FolderView(this, ROOT), () => diskPlace(stage), iconPlace(stage, DISK_PLACE));
      windows.arrive();
    });
  }

  private openingCommands(): Command[] {
    const { windows } = this;
    const programs = (): void => {
      this.showPrograms();
      windows.arrive();
    };
    return [
      this.diskCommand(),
      { id: 'programs', label: t('All the programs'), run: programs },
      { id: 'close-window', label: CLOSE_WINDOW, disabled: !windows.top, run: () => windows.closeTop() },
    ];
  }

  private viewCommands(): Command[] {
    const content = this.windows.top?.content;
    const view = content instanceof FolderView ? content : undefined;
    const choice = (id: string, label: Words, isText: boolean): Command => ({
      id,
      label,
      value: view?.isText === isText ? '✓' : undefined,
      disabled: !view,
      run: () => view && (view.isText = isText),
    });
    return [choice('as-icons', t('Show as icons'), false), choice('as-text', t('Show as text'), true)];
  }

  private windowCommands(): Command[] {
    const { windows, stage } = this;
    const disabled = !windows.top;
    const byArrows = [
      { id: 'move-window', label: MOVE, disabled, run: () => windows.steer('move') },
      { id: 'size-window', label: RESIZE, disabled, run: () => windows.steer('size') },
    ];
    const next = { id: 'next-window', label: t('Next window'), keys: ['w', 'PadY'], run: () => windows.next() };
    return [
      { ...next, disabled: windows.count < 2 },
      ...(stage.device === 'touch' ? [] : byArrows),
      { id: 'full-window', label: FULL, disabled, run: () => windows.top?.toggleFull() },
    ];
  }

  private deleteChosen(): void {
    const { stage, drive } = this;
    const targets = stage.targetsNow();
    const pointed = stage.device === 'mouse' ? targets.find((each) => contains(each, stage.machine.mouse)) : undefined;
    const id = (stage.device === 'mouse' ? pointed : stage.focus.among(targets))?.id;
    const entry = [...drive.fixed, ...drive.list(ROOT)].find((each) => each.id === id);
    if (entry) askToDelete(this.system, entry);
  }
}

/** The windows stay as they were left while a program runs. */
const desktops = new WeakMap<System, GemDesktop>();

export function openDesktop(system: System, routes: Routes): SystemDesktop {
  const desktop = desktops.get(system) ?? new GemDesktop(system, routes);
  desktops.set(system, desktop);
  desktop.showPrograms();
  return desktop;
}
