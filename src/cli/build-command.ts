import type { Command } from 'commander';
import { counted } from '../../emu/node/text-report.ts';
import { addOption, loadModules, refuseFaults, type AddOptions } from './modules.ts';
import { APP_FOLDER } from './server.ts';
import { checkSiteFolder, writeSite } from './site-folder.ts';
import { siteWith } from './site.ts';
import { tell } from './streams.ts';

async function build({ out, add }: AddOptions & { readonly out: string }): Promise<void> {
  checkSiteFolder(out);
  const added = await loadModules(add);
  refuseFaults(added.faults);
  const { files, faults } = await siteWith(APP_FOLDER, added);
  refuseFaults(faults);
  writeSite(out, files);
  const ids = added.joined.map(({ id }) => id).join(', ');
  tell(`Wrote the site to ${out} (${counted(files.size, 'file')}${ids && `, with ${ids}`}).`);
}

export function addBuildCommand(program: Command): void {
  program
    .command('build')
    .description('write the whole static site, for any web host')
    .requiredOption('--out <dir>', 'the folder; files of your own in it are left alone')
    .addOption(addOption())
    .action(build);
}
