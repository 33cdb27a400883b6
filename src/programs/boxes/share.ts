/** Commands that export links, records, screenshots and the disk. */
import { formatsFor, type PictureFormat } from '../../../emu/pictures/format-names.ts';
import { dealLink, gameLink } from '../../table/link.ts';
import { makeRecord } from '../../table/record.ts';
import { exportDisk } from '../../table/storage/disk-export.ts';
import type { GameTable } from '../../table/table.ts';
import { t, type Phrase } from '../../text/phrase.ts';
import { alert, DISMISS } from '../../ui/alert.ts';
import { menu } from '../../ui/menu.ts';
import type { Command } from '../../ui/scene.ts';
import type { System } from '../system.ts';

function save({ host, stage }: System, name: string, content: string): void {
  host.saveFile(name, content);
  stage.tell(t('Saved as {name}', { name }));
}

export function shareCommands(system: System, table: GameTable): Command[] {
  const { host, stage } = system;
  const copy = (link: string): void =>
    host.copyLink(link, (copied) =>
      stage.tell(copied ? t('The link has been copied.') : t('Copying was refused. The link is in the address bar.')),
    );
  const fileName = `${table.rules.id}-${typeof table.deal === 'number' ? table.deal : 'cards'}.txt`;
  return [
    {
      id: 'link-deal',
      label: t('Copy a link to this deal'),
      run: () => copy(dealLink(table)),
    },
    {
      id: 'link-game',
      label: t('Copy a link to this game'),
      run: () => copy(gameLink(table)),
    },
    {
      id: 'save-record',
      label: t('Save the record'),
      run: () => save(system, fileName, makeRecord(table)),
    },
  ];
}

export function saveScreenshot({ machine, host, stage }: System, format: PictureFormat): void {
  const name = `lowrez-${machine.model.id}.${format}`;
  const frame = machine.frame();
  if (frame.rasters && format !== 'png' && format !== 'pcx')
    return stage.tell(t('Only .png and .pcx can hold rasters.'));
  host.savePicture(name, frame, format);
  stage.tell(t('Saved as {name}', { name }));
}

export const exportDiskCommand = (system: System): Command => ({
  id: 'export-disk',
  label: t('Export the disk'),
  run: () => save(system, `lowrez-disk-${system.host.today()}.json`, exportDisk(system.machine.disk)),
});

function keepSavesCommand(system: System): Command {
  const text = (): Phrase =>
    system.host.mayLoseDisk()
      ? t(
          'Games and scores live only in this browser, which has not promised to keep them. Safari may clear them after a week without a visit. Export the disk now and then, or add this page to your home screen.',
        )
      : t('Games and scores live only in this browser, until you clear its data. Export the disk to have a copy.');
  const title = t('Keeping your saves');
  const choices = [DISMISS, exportDiskCommand(system)];
  const run = (): void => void alert(system.stage, { id: 'keep-saves', icon: 'note', title, text, choices });
  return { id: 'keep-saves', label: t('Keeping your saves…'), run };
}

export function fileCommands(system: System): Command[] {
  const { host, stage, machine } = system;
  const title = t('Screenshot');
  const formats = (): Command[] =>
    formatsFor(machine.model.id).map((format) => ({
      id: format,
      label: `.${format}`,
      run: () => saveScreenshot(system, format),
    }));
  return [
    { id: 'open-record', label: t('Open a record…'), run: () => host.chooseFile('record') },
    {
      id: 'screenshot',
      label: t('Screenshot…'),
      run: () => menu(stage, { id: 'screenshot', title, commands: formats }),
    },
    exportDiskCommand(system),
    { id: 'import-disk', label: t('Import a disk…'), run: () => host.chooseFile('disk') },
    keepSavesCommand(system),
  ];
}
