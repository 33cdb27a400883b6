import { t, type Phrase } from '../../text/phrase.ts';
import { Menu } from '../../ui/menu.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import type { Venue } from '../venue.ts';

/** A menu that stays open after each row, and keeps out of sight while a row has something open over it. */
export class OperatorMenu extends Menu {
  constructor(
    protected readonly venue: Venue,
    id: string,
    title: Phrase,
    rows: () => readonly Command[],
  ) {
    super(venue.stage, { id, title, commands: () => rows().map((row) => ({ ...row, keepsOpen: true })) });
  }

  override targets(): Target[] {
    return this.venue.stage.scene === this ? super.targets() : [];
  }

  override draw(pen: Pen): void {
    if (this.venue.stage.scene === this) super.draw(pen);
  }
}

export const opener = (id: string, title: Phrase, run: () => void): Command => ({
  id,
  label: t('{title}…', { title }),
  run,
});

export const sceneCommand = ({ stage }: Venue, id: string, label: Phrase, create: () => Scene): Command =>
  opener(id, label, () => stage.open(create()));

export const submenu = (venue: Venue, id: string, title: Phrase, rows: () => readonly Command[]): Command =>
  sceneCommand(venue, id, title, () => new OperatorMenu(venue, id, title, rows));
