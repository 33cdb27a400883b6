import { say, type Phrase } from '../../../text/phrase.ts';
import { menu } from '../../../ui/menu.ts';
import type { Command, Scene } from '../../../ui/scene.ts';
import type { Venue } from '../venue.ts';

/** A row that opens something over its menu, which is still there afterwards. */
export const opener = (id: string, { en, fr }: Phrase, run: () => void): Command => ({
  id,
  label: say(`${en}…`, `${fr}…`),
  keepsOpen: true,
  run,
});

export const sceneCommand = ({ stage }: Venue, id: string, label: Phrase, create: () => Scene): Command =>
  opener(id, label, () => stage.open(create()));

/** Its rows leave it open. */
export function submenu({ stage }: Venue, id: string, title: Phrase, rows: () => readonly Command[]): Command {
  const commands = (): Command[] => rows().map((row) => ({ ...row, keepsOpen: true }));
  return opener(id, title, () => menu(stage, { id, title, commands }));
}
