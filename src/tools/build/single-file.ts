import type { Plugin, PluginOption } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { inlinePolicy, pageIn, securityPolicy } from './policy.ts';

/** A page opened from a disk may start a worker only from a blob. */
const inlineWorkers = (): Plugin => ({
  name: 'inline-workers',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\?worker$/ },
    handler(id, importer) {
      return this.resolve(`${id}&inline`, importer);
    },
  },
});

/** Gives the page its name, and folds in the licences of the packages that it holds. */
const finish = (fileName: string, licencesName: string): Plugin => ({
  name: 'finish-single-file',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const licences = bundle[licencesName];
      if (licences?.type !== 'asset') throw new Error(`The build made no ${licencesName}.`);
      const source = `${String(pageIn(bundle).source)}<!--\n${String(licences.source).replaceAll('-->', '')}-->\n`;
      delete bundle['index.html'];
      delete bundle[licencesName];
      this.emitFile({ type: 'asset', fileName, source });
    },
  },
});

/** The whole app as one HTML file. */
export const singleFile = (fileName: string, licencesName: string): PluginOption => [
  inlineWorkers(),
  viteSingleFile(),
  securityPolicy(inlinePolicy),
  finish(fileName, licencesName),
];
