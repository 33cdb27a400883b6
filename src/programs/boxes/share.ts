/** What leaves the machine: links, records, screenshots and the disk. */
import { formatsFor, type PictureFormat } from '../../../emu/pictures/format-names.ts';
import { dealLink, gameLink } from '../../table/link.ts';
import { makeRecord } from '../../table/record.ts';
import { exportDisk } from '../../table/storage/disk-export.ts';
import type { Table } from '../../table/table.ts';
import { say, type Phrase } from '../../text/phrase.ts';
import { alert, DISMISS } from '../../ui/alert.ts';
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

function keepSavesCommand(system: System): Command {
  const text = (): Phrase =>
    system.host.mayLoseDisk()
      ? say(
          'Games and scores live only in this browser, which has not promised to keep them. Safari may clear them after a week without a visit. Export the disk now and then, or add this page to your home screen.',
          "Parties et scores ne sont que dans ce navigateur, qui n'a pas promis de les garder. Safari peut les effacer après une semaine sans visite. Exportez le disque de temps en temps, ou ajoutez la page à l'écran d'accueil.",
        )
      : say(
          'Games and scores live only in this browser, until you clear its data. Export the disk to have a copy.',
          "Parties et scores ne sont que dans ce navigateur, tant que vous n'effacez pas ses données. Exportez le disque pour en avoir une copie.",
        );
  const title = say('Keeping your saves', 'Garder vos parties');
  const choices = [DISMISS, exportDiskCommand(system)];
  const run = (): void => void alert(system.stage, { id: 'keep-saves', icon: 'note', title, text, choices });
  return { id: 'keep-saves', label: say('Keeping your saves…', 'Garder vos parties…'), run };
}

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
    { id: 'open-record', label: say('Open a record…', 'Ouvrir une partie…'), run: () => host.chooseFile('record') },
    {
      id: 'screenshot',
      label: say('Screenshot…', "Capture d'écran…"),
      run: () => menu(stage, { id: 'screenshot', title, commands: formats }),
    },
    exportDiskCommand(system),
    { id: 'import-disk', label: say('Import a disk…', 'Importer un disque…'), run: () => host.chooseFile('disk') },
    keepSavesCommand(system),
  ];
}
