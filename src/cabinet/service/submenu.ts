import { t, type Words } from '../../text/phrase.ts';
import { Menu } from '../../ui/menu.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import type { CabinetContext } from '../context.ts';

/** A menu that stays open after each row, and is hidden while another box is open over it. */
export class OperatorMenu extends Menu {
  constructor(
    protected readonly cabinet: CabinetContext,
    id: string,
    title: Words,
    rows: () => readonly Command[],
  ) {
    super(cabinet.stage, { id, title, commands: () => rows().map((row) => ({ ...row, keepsOpen: true })) });
  }

  override targets(): Target[] {
    return this.cabinet.stage.scene === this ? super.targets() : [];
  }

  override draw(pen: Pen): void {
    if (this.cabinet.stage.scene === this) super.draw(pen);
  }
}

export const opener = (id: string, title: Words, run: () => void): Command => ({
  id,
  label: t('{title}…', { title }),
  run,
});

export const sceneCommand = ({ stage }: CabinetContext, id: string, label: Words, create: () => Scene): Command =>
  opener(id, label, () => stage.open(create()));

export const submenu = (cabinet: CabinetContext, id: string, title: Words, rows: () => readonly Command[]): Command =>
  sceneCommand(cabinet, id, title, () => new OperatorMenu(cabinet, id, title, rows));
