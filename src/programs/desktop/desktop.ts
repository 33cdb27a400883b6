import type { IconName } from '../../../assets/icons.ts';
import { rect, WIDTH, type Point } from '../../../emu/video/geometry.ts';
import { t, type Phrase, type Words } from '../../text/phrase.ts';
import { barTargets, drawBar } from '../../ui/bar.ts';
import { menu } from '../../ui/menu.ts';
import { LINE, NARROW, type Icon, type Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import { aboutCommand, keysCommand } from '../boxes/help.ts';
import { optionsCommand } from '../boxes/options.ts';
import { savedGamesCommand } from '../boxes/saved-games.ts';
import { fileCommands } from '../boxes/share.ts';
import { productLogo } from '../logo.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { DiskWindow } from './disk-window.ts';
import type { Listing } from '../../collection/collection.ts';

const ICON = { width: 56, height: 38 };
const TRASH_AT = { x: 2, y: 146 };

function icon({ id, label, keys, run }: Command, picture: IconName | Icon, at: Point, spoken: Words = label): Target {
  const area = { ...at, ...ICON };
  return {
    ...area,
    id,
    label: spoken,
    keys,
    press: run,
    draw(pen, active) {
      const { roles } = pen;
      pen.icon(picture, { ...area, height: 26 });
      const width = NARROW.measure(pen.read(label)) + 5;
      const tag = rect(area.x + ((area.width - width) >> 1), area.y + 27, width, 11);
      pen.surface.fill(tag, active ? roles.activePaper : roles.paper);
      if (active) pen.surface.outline(tag, roles.activeText);
      pen.text(label, tag, { ink: active ? roles.activeText : roles.text, align: 'centre' });
    },
  };
}

/** Where the machine starts: the programs, the disk and the options. */
export class Desktop implements Scene {
  readonly id = 'desktop';
  readonly title = 'Low Rez Patience';

  constructor(
    private readonly system: System,
    private readonly routes: Routes,
  ) {}

  targets(): Target[] {
    const { system, routes } = this;
    const { stage } = system;
    const at = (x: number, y: number): Point => ({ x, y: stage.theme.tableTop + y });
    const trash = { ...at(TRASH_AT.x, TRASH_AT.y), ...ICON };
    const disk = {
      id: 'disk',
      label: t('Disk A'),
      keys: ['d'],
      run: () => stage.open(new DiskWindow(system, trash)),
    };
    const explainTrash = (): void => stage.tell(t('To delete a file, open the disk and drag it here.'));
    return [
      ...this.programs().map(({ listing, x, y }) => {
        const { id, name, desktop } = listing;
        const command = { id, label: name, keys: desktop?.key ? [desktop.key] : [], run: () => routes.launch(listing) };
        return icon(command, desktop?.icon ?? listing.icon ?? 'document', at(x + 16, y), desktop?.label);
      }),
      icon(disk, 'disk', at(2, 6)),
      icon(optionsCommand(system), 'settings', at(2, 52)),
      icon({ id: 'trash', label: t('Trash'), run: explainTrash }, 'trash', trash),
      ...this.menuBar(disk),
    ];
  }

  draw(pen: Pen): void {
    const { theme } = this.system.stage;
    const top = theme.tableTop;
    pen.surface.clear(pen.roles.desktop);
    pen.centred(productLogo(pen.paints), rect(40, top + 18, WIDTH - 40, 56));
    const programs = this.programs();
    theme.plate(pen, rect(82, top + 84, 196, programs.length > 2 ? 104 : 70));
    for (const { listing, x, y } of programs) {
      const caption = listing.desktop?.caption ?? '';
      pen.text(caption, rect(x, top + y + (programs.length > 2 ? 38 : 42), 88, LINE), {
        ink: pen.roles.plateText,
        align: 'centre',
      });
    }
    drawBar(pen, theme.bar);
  }

  private programs(): { listing: Listing; x: number; y: number }[] {
    const listings = this.system.collection.listings.filter(({ suite }) => !suite);
    const top = listings.length > 2 ? 88 : 92;
    return listings.map((listing, index) => ({ listing, x: 92 + (index % 2) * 88, y: top + (index >> 1) * 48 }));
  }

  private menuBar(disk: Command): Target[] {
    const { system, routes } = this;
    const { stage } = system;
    const dropDown = (id: string, title: Phrase, commands: () => Command[]): Command => ({
      id,
      label: title,
      run: () => menu(stage, { id, title, commands, anchor: bar.find((target) => target.id === id) }),
    });
    const bar: Target[] = barTargets(stage, [
      dropDown('desk-menu', t('Desk'), () => [aboutCommand(stage), keysCommand(stage)]),
      dropDown('file-menu', t('File'), () => [disk, savedGamesCommand(system, routes), ...fileCommands(system)]),
      { ...optionsCommand(system), id: 'options-menu' },
    ]);
    return bar;
  }
}
