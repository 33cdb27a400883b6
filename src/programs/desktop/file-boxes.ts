/** The boxes that describe a stored file and delete it. */
import { joinWords, t, tIn, type Phrase } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import { scoresCommand } from '../boxes/scores-command.ts';
import { scoresFile } from '../files.ts';
import type { System } from '../system.ts';
import type { DiskEntry } from './drive.ts';

export const CANNOT_BE_UNDONE = t('This cannot be undone.');

export const refusalToDelete = ({ name }: DiskEntry): Phrase => t('{name} cannot be deleted.', { name });

export function deleteFiles(system: System, entries: readonly DiskEntry[]): void {
  system.machine.disk.change((files) => entries.forEach(({ name }) => files.delete(name)));
  system.applySettings();
}

export function askToDelete(system: System, entry: DiskEntry): void {
  const { stage } = system;
  const { name } = entry;
  if (entry.kind !== 'stored') {
    stage.sound('refusal');
    return stage.tell(refusalToDelete(entry));
  }
  const run = (): void => {
    deleteFiles(system, [entry]);
    stage.tell(t('{name} has been deleted.', { name }));
  };
  alert(stage, {
    id: 'confirm-delete',
    icon: 'stop',
    title: t('Delete {name}?', { name }),
    text: joinWords([entry.purpose, CANNOT_BE_UNDONE], ' '),
    choices: [DECLINE, { id: 'delete', label: t('Delete'), run }],
  });
}

export function showFile(system: System, entry: DiskEntry): void {
  const game = system.collection.playable.find((candidate) => scoresFile(candidate).name === entry.name);
  const open = game ? [{ ...scoresCommand(system, game), label: tIn('a button', 'Open') }] : [];
  const remove = { id: 'delete', label: t('Delete'), keys: ['Delete'], run: () => askToDelete(system, entry) };
  alert(system.stage, {
    id: 'file',
    icon: 'note',
    title: entry.name,
    text: entry.purpose,
    choices: [...open, DECLINE, remove],
  });
}
