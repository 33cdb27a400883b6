/** What leaves the machine: links, records, screenshots and the disk. */
import { formatsFor, type PictureFormat } from '../../../emu/pictures/format-names.ts';
import { dealLink, gameLink } from '../../table/link.ts';
import { makeRecord } from '../../table/record.ts';
import { exportDisk } from '../../table/storage/disk-export.ts';
import type { Table } from '../../table/table.ts';
import { say } from '../../text/phrase.ts';
import { menu } from '../../ui/menu.ts';
import type { Command } from '../../ui/scene.ts';
import type { System } from '../system.ts';

function save({ host, stage }: System, name: string, content: string): void {
  host.saveFile(name, content);
  stage.tell(say(`Saved as ${name}`, `Enregistré : ${name}`));
}

export function shareCommands(system: System, table: Table): Command[] {
  const { host, stage } = system;
  const copy = (link: string): void =>
    host.copyLink(link, (copied) =>
      stage.tell(
        copied
          ? say('The link has been copied.', 'Le lien a été copié.')
          : say(
              'Copying was refused. The link is in the address bar.',
              "Copie refusée. Le lien est dans la barre d'adresse.",
            ),
      ),
    );
  const fileName = `${table.rules.id}-${typeof table.deal === 'number' ? table.deal : 'cards'}.txt`;
  return [
    {
      id: 'link-deal',
      label: say('Copy a link to this deal', 'Copier le lien de la donne'),
      run: () => copy(dealLink(table)),
    },
    {
      id: 'link-game',
      label: say('Copy a link to this game', 'Copier le lien de la partie'),
      run: () => copy(gameLink(table)),
    },
    {
      id: 'save-record',
      label: say('Save the record', 'Enregistrer la partie'),
      run: () => save(system, fileName, makeRecord(table)),
    },
  ];
}

export function saveScreenshot({ machine, host, stage }: System, format: PictureFormat): void {
  const name = `lowrez-${machine.model.id}.${format}`;
  host.savePicture(name, machine.frame(), format);
  stage.tell(say(`Saved as ${name}`, `Enregistré : ${name}`));
}

export const exportDiskCommand = (system: System): Command => ({
  id: 'export-disk',
  label: say('Export the disk', 'Exporter le disque'),
  run: () => save(system, `lowrez-disk-${system.host.today()}.json`, exportDisk(system.machine.disk)),
});

export function fileCommands(system: System): Command[] {
  const { host, stage, machine } = system;
  const title = say('Screenshot', "Capture d'écran");
  const formats = (): Command[] =>
    formatsFor(machine.model.id).map((format) => ({
      id: format,
      label: `.${format}`,
      run: () => saveScreenshot(system, format),
    }));
  return [
    { id: 'open-record', label: say('Open a record…', 'Ouvrir une partie…'), run: () => host.chooseFile() },
    {
      id: 'screenshot',
      label: say('Screenshot…', "Capture d'écran…"),
      run: () => menu(stage, { id: 'screenshot', title, commands: formats }),
    },
    exportDiskCommand(system),
    { id: 'import-disk', label: say('Import a disk…', 'Importer un disque…'), run: () => host.chooseFile() },
  ];
}
