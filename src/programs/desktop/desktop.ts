import type { IconName } from '../../../assets/icons.ts';
import { rect, WIDTH, type Point } from '../../../emu/video/geometry.ts';
import { say, type Phrase, type Words } from '../../text/phrase.ts';
import { barTargets, drawBar } from '../../ui/bar.ts';
import { menu } from '../../ui/menu.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import { aboutCommand, keysCommand } from '../boxes/help.ts';
import { optionsCommand } from '../boxes/options.ts';
import { savedGamesCommand } from '../boxes/saved-games.ts';
import { fileCommands } from '../boxes/share.ts';
import { productLogo } from '../pictures/logo.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { DiskWindow } from './disk-window.ts';

const ICON = { width: 56, height: 38 };
const TRASH_AT = { x: 2, y: 146 };

function icon({ id, label, keys, run }: Command, picture: IconName, at: Point, spoken: Words = label): Target {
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

/** Where the machine starts: the two programs, the disk and the options. */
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
    const at = (x: number, y: number): Point => ({ x, y: stage.manner.tableTop + y });
    const trash = { ...at(TRASH_AT.x, TRASH_AT.y), ...ICON };
    const disk = {
      id: 'disk',
      label: say('Disk A', 'Disque A'),
      keys: ['d'],
      run: () => stage.open(new DiskWindow(system, trash)),
    };
    const explainTrash = (): void =>
      stage.tell(
        say(
          'To delete a file, open the disk and drag it here.',
          'Pour supprimer un fichier, glissez-le ici depuis le disque.',
        ),
      );
    return [
      icon(
        { id: 'variations', label: 'Variations', keys: ['v'], run: () => routes.launch('variations') },
        'variations',
        at(108, 92),
        say('Variations: five games', 'Variations : cinq jeux'),
      ),
      icon({ id: 'xvn', label: 'Quinzaine', keys: ['x'], run: () => routes.launch('xvn') }, 'xvn', at(196, 92)),
      icon(disk, 'disk', at(2, 6)),
      icon(optionsCommand(system), 'settings', at(2, 52)),
      icon({ id: 'trash', label: say('Trash', 'Corbeille'), run: explainTrash }, 'trash', trash),
      ...this.menuBar(disk),
    ];
  }

  draw(pen: Pen): void {
    const { manner } = this.system.stage;
    const top = manner.tableTop;
    pen.surface.clear(pen.roles.desktop);
    pen.centred(productLogo(pen.paints), rect(40, top + 18, WIDTH - 40, 56));
    const plate = rect(82, top + 84, 196, 70);
    manner.plate(pen, plate);
    const style = { ink: pen.roles.plateText, align: 'centre' } as const;
    pen.text(say('Five games, 1991', 'Cinq jeux, 1991'), rect(92, top + 134, 88, LINE), style);
    pen.text(say('XVN, 1995', 'XVN, 1995'), rect(180, top + 134, 88, LINE), style);
    drawBar(pen, manner.bar);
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
      dropDown('desk-menu', say('Desk', 'Bureau'), () => [aboutCommand(stage), keysCommand(stage)]),
      dropDown('file-menu', say('File', 'Fichier'), () => [
        disk,
        savedGamesCommand(system, routes),
        ...fileCommands(system),
      ]),
      { ...optionsCommand(system), id: 'options-menu' },
    ]);
    return bar;
  }
}
