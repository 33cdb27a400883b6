import { DESKTOP_ICONS } from '../../../assets/desktop-icons.ts';
import type { Cancel } from '../../../emu/clock.ts';
import { centredIn, type Rect } from '../../../emu/video/geometry.ts';
import { t, tIn, type Phrase } from '../../text/phrase.ts';
import { barTargets, drawBar } from '../../ui/bar.ts';
import { menu } from '../../ui/menu.ts';
import { ScrollingList } from '../../ui/list.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import { aboutCommand } from '../boxes/about.ts';
import { keysCommand } from '../boxes/help.ts';
import { optionsCommand } from '../boxes/options.ts';
import { savedGamesCommand } from '../boxes/saved-games.ts';
import { scoresCommand } from '../boxes/scores-command.ts';
import { fileCommands } from '../boxes/share.ts';
import { productLogo } from '../logo.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { TODAY } from './daily-results.ts';
import { TodayWindow } from './today-window.ts';
import { DiskWindow } from './disk-window.ts';
import { desktopIcon, ICON_SIZE } from './icon.ts';
import { layOutDesktop, type DesktopLayout } from './layout.ts';
import type { Listing } from '../../collection/collection.ts';

/** The desktop's own targets, whose ids a program might have too. */
const OWN_IDS = /^(?:menu|today|disk|options|trash|(?:desk|file|options)-menu|scroll-(?:up|down))$/;

const SECONDS_BETWEEN_DATES = 30;

const iconId = ({ id }: Listing): string => (OWN_IDS.test(id) ? `${id}-program` : id);

/** Where the machine starts: the programs, Today, the disk and the options. */
export class Desktop implements Scene {
  readonly id = 'desktop';
  readonly title = 'Low Rez Patience';
  readonly firstFocus?: string;
  private readonly programs: readonly Listing[];
  private readonly list: ScrollingList;
  private stopWatching?: Cancel;

  /** It opens with the icon of `from` in view. */
  constructor(
    private readonly system: System,
    private readonly routes: Routes,
    from?: Listing,
  ) {
    const { collection, stage } = system;
    this.programs = collection.listings.filter(({ suite }) => collection.listing(suite)?.kind !== 'suite');
    this.list = new ScrollingList(stage);
    this.firstFocus = from && iconId(from);
    this.watchTheDate();
  }

  targets(): Target[] {
    const { system } = this;
    const { stage } = system;
    const layout = this.layout();
    const explainTrash = (): void => stage.tell(t('To delete a file, open the disk and drag it here.'));
    return [
      ...this.list.targets(this.programs, layout.programs, (listing, cell) => {
        const { desktop, icon } = listing;
        const area = { ...centredIn(cell, ICON_SIZE), y: cell.y };
        const options = { spoken: desktop?.label, caption: desktop?.caption, room: cell.width - 2 };
        return desktopIcon(this.launchCommand(listing), desktop?.icon ?? icon ?? DESKTOP_ICONS.program, area, options);
      }),
      this.todayIcon(layout.today),
      desktopIcon(this.diskCommand(), DESKTOP_ICONS.disk, layout.disk),
      desktopIcon(optionsCommand(system), DESKTOP_ICONS.settings, layout.options),
      desktopIcon({ id: 'trash', label: t('Trash'), run: explainTrash }, DESKTOP_ICONS.trash, layout.trash),
      ...this.menuBar(),
    ];
  }

  /** For the keys of icons that are out of view. */
  shortcuts(): Command[] {
    return this.programs.map((listing) => this.launchCommand(listing));
  }

  /** The bar is too low for a finger, so a touch screen has its menus behind one button too. */
  sideButtons(): Command[] {
    const title = t('Menu');
    const commands = (): Command[] => [...this.fileCommands(), ...this.deskCommands()];
    return [{ id: 'menu', label: title, run: () => menu(this.system.stage, { id: 'desktop-menu', title, commands }) }];
  }

  draw(pen: Pen): void {
    const { stage } = this.system;
    const { logo, plate } = this.layout();
    pen.surface.clear(pen.roles.desktop);
    if (logo) pen.centred(productLogo(pen.paints), logo);
    stage.theme.plate(pen, plate);
    drawBar(pen, stage.barBounds);
  }

  closed(): void {
    this.stopWatching?.();
  }

  /** A timer redraws the screen, so the icon and any window over the desktop show a new day without being touched. */
  private watchTheDate(): void {
    this.stopWatching = this.system.machine.after(SECONDS_BETWEEN_DATES, () => this.watchTheDate());
  }

  /** A leaf of a calendar, with the day of the month on it. */
  private todayIcon(area: Rect): Target {
    const { system, routes } = this;
    const run = (): void => system.stage.open(new TodayWindow(system, routes));
    const icon = desktopIcon({ id: 'today', label: TODAY, keys: ['t'], run }, DESKTOP_ICONS.today, area);
    const draw = (pen: Pen, active: boolean): void => {
      const number = String(Number(system.host.today().slice(-2)));
      icon.draw?.(pen, active);
      pen.text(
        number,
        { ...area, y: area.y + 9, height: 10 },
        { ink: pen.paints.black, font: pen.bold, align: 'centre' },
      );
    };
    return { ...icon, draw };
  }

  private layout(): DesktopLayout {
    return layOutDesktop(this.system.stage.tableBounds, this.programs.length);
  }

  private launchCommand(listing: Listing): Command {
    const key = listing.desktop?.key;
    return { id: iconId(listing), label: listing.name, keys: key ? [key] : [], run: () => this.routes.launch(listing) };
  }

  /** A game shows its scores from its own menu, which a program does not have. */
  private scoresCommands(): Command[] {
    const { system } = this;
    const programs = system.collection.playable.filter(({ kind }) => kind === 'program');
    const commands = (): Command[] =>
      programs.map((listing) => ({
        ...scoresCommand(system, listing),
        id: `scores-${listing.id}`,
        label: listing.name,
      }));
    const run = (): void => menu(system.stage, { id: 'program-scores', title: t('High scores'), commands });
    return programs.length > 0 ? [{ id: 'scores', label: t('High scores…'), run }] : [];
  }

  private diskCommand(): Command {
    const { system } = this;
    const run = (): void => system.stage.open(new DiskWindow(system, () => this.layout().trash));
    return { id: 'disk', label: t('Disk A'), keys: ['d'], run };
  }

  private deskCommands(): Command[] {
    const { stage } = this.system;
    return [aboutCommand(stage), keysCommand(stage), ...this.scoresCommands()];
  }

  private fileCommands(): Command[] {
    const { system, routes } = this;
    return [this.diskCommand(), savedGamesCommand(system, routes), ...fileCommands(system)];
  }

  private menuBar(): Target[] {
    const { system } = this;
    const { stage } = system;
    const dropDown = (id: string, title: Phrase, commands: () => Command[]): Command => ({
      id,
      label: title,
      run: () => menu(stage, { id, title, commands, anchor: bar.find((target) => target.id === id) }),
    });
    const bar: Target[] = barTargets(stage, [
      dropDown('desk-menu', tIn('a menu', 'Desk'), () => this.deskCommands()),
      dropDown('file-menu', tIn('a menu', 'File'), () => this.fileCommands()),
      { ...optionsCommand(system), id: 'options-menu' },
    ]);
    return bar;
  }
}
