/** The tables that DIR and HELP print. */
import { t, type Words } from '../../../text/phrase.ts';
import type { Stage } from '../../../ui/stage.ts';
import type { DiskEntry } from '../drive.ts';
import { CHARACTER, type Output } from './console.ts';
import { splitName } from './paths.ts';

/** Programs and texts are not stored, so they have no size. */
export const sizeOf = ({ kind, bytes }: DiskEntry): string =>
  kind === 'folder' ? '<DIR>' : bytes === undefined ? '<ROM>' : String(bytes);

export function paddedName(name: string): string {
  const [stem, extension] = splitName(name);
  return `${stem.padEnd(8)} ${extension.padEnd(3)}`;
}

export const longListing =
  (stage: Stage, entries: readonly DiskEntry[]): Output =>
  (columns) =>
    entries.map((entry) => {
      const line = `${paddedName(entry.name)} ${sizeOf(entry).padStart(6)}`;
      const note = entry.listing && entry.kind !== 'text' ? stage.read(entry.purpose) : '';
      return note && line.length + 2 + note.length <= columns ? `${line}  ${note}` : line;
    });

export const wideListing =
  (entries: readonly DiskEntry[]): Output =>
  (columns) => {
    const across = Math.floor((columns + 1) / 13);
    const names = entries.map(({ kind, name }) => (kind === 'folder' ? `[${name}]` : name).padEnd(12));
    return Array.from({ length: Math.ceil(names.length / across) }, (_, row) =>
      names.slice(row * across, (row + 1) * across).join(' '),
    );
  };

/** Each command's name, what follows it, and what it does. */
export const HELP: readonly (readonly [string, string, Words])[] = [
  ['DIR', '[*.SCR] [/W] [/B] [/S]', t('Lists the files.')],
  ['TYPE', 'XVN\\READ.ME', t('Shows a file.')],
  ['DEL', 'XVN.SCR', t('Deletes a file, after asking.')],
  ['CD', '[XVN] [..]', t('Changes the folder.')],
  ['CLS', '', t('Clears the screen.')],
  ['VER', '', t('Shows the version.')],
  ['TODAY', '', t('Opens the daily deals.')],
  ['OPTIONS', '', t('Opens the options.')],
  ['EXIT', '', t('Goes back to the two panes.')],
  ['HELP', '[DIR]', t('Explains a command.')],
];

const INDENT = 8;

export const helpTable =
  (stage: Stage): Output =>
  (columns) =>
    HELP.flatMap(([name, , purpose]) =>
      stage.machine.font
        .wrap(stage.read(purpose), (columns - INDENT) * CHARACTER.width)
        .map((line, index) => (index === 0 ? name : '').padEnd(INDENT) + line),
    );
