import type { Disk, Files } from '../../../emu/disk/disk.ts';
import { say, type Phrase } from '../../text/phrase.ts';
import { makeFile, parseFile, type FileFormat, type Reading } from './format.ts';

/** A named file of a known format. */
export interface StoredFile<Content extends object> {
  readonly name: string;
  readonly format: FileFormat<Content>;
}

/** Keeps a copy of a file's text under the first free name of NAME.B01, NAME.B02 and so on. */
function setAside(files: Files, name: string, text: string): string {
  for (let number = 1; ; number++) {
    const spare = `${name.split('.')[0]}.B${String(number).padStart(2, '0')}`;
    if ((files.get(spare) ?? text) !== text) continue;
    files.set(spare, text);
    return spare;
  }
}

const STORAGE_FAILED = say(
  'The browser will not store anything. You can play on, but games and scores last only while this page is open.',
  'Le navigateur refuse de stocker. Vous pouvez jouer, mais parties et scores seront perdus à la fermeture de la page.',
);

/** Reads and writes versioned files without ever destroying one that it cannot understand. */
export class Keeper {
  private readonly readings = new Map<string, { text: string | undefined; reading: Reading<object> }>();
  /** Stand-ins for files from a newer release, which stay untouched. They last until power-off. */
  private readonly standIns = new Map<string, object>();
  private readonly told = new Set<string>();

  /** `tell` hears of each trouble once. */
  constructor(
    readonly disk: Disk,
    private readonly tell: (trouble: Phrase) => void,
  ) {
    disk.onFailure = () => this.tellOnce(STORAGE_FAILED);
  }

  read<Content extends object>(file: StoredFile<Content>): Content {
    const { name, format } = file;
    const reading = this.readingOf(file);
    if (reading.state === 'sound') return reading.content;
    if (reading.state === 'damaged') {
      this.setAsideCopy(name, (text) => parseFile(format, text).state === 'damaged', true);
      return format.empty;
    }
    this.tellOnce(
      say(
        `${name} comes from a newer version. It is left untouched, and changes to it will not be kept.`,
        `${name} vient d'une version plus récente. Il reste intact, et ses modifications ne seront pas gardées.`,
      ),
    );
    return (this.standIns.get(name) as Content | undefined) ?? format.empty;
  }

  /** `edit` may run again on what another tab has stored meanwhile, so it must be pure. */
  update<Content extends object>(file: StoredFile<Content>, edit: (content: Content) => Content): void {
    const { name, format } = file;
    const current = this.read(file);
    if (this.readingOf(file).state === 'newer') {
      this.standIns.set(name, edit(current));
      return;
    }
    this.disk.change((files) => {
      const text = files.get(name);
      const reading = parseFile(format, text);
      if (reading.state === 'newer') return;
      if (reading.state === 'damaged' && text !== undefined) setAside(files, name, text);
      files.set(name, makeFile(format, edit(reading.state === 'sound' ? reading.content : format.empty)));
    });
  }

  /** For a file that is partly damaged: sets a copy aside, then lets `edit` drop the bad part. */
  salvage<Content extends object>(file: StoredFile<Content>, edit: (content: Content) => Content): void {
    this.setAsideCopy(file.name, () => true);
    this.update(file, edit);
  }

  private readingOf<Content extends object>({ name, format }: StoredFile<Content>): Reading<Content> {
    const text = this.disk.read(name);
    const known = this.readings.get(name);
    if (known && known.text === text) return known.reading as Reading<Content>;
    const reading = parseFile(format, text);
    this.readings.set(name, { text, reading });
    return reading;
  }

  /** `isDamaged` is asked again of what is really stored, which another tab may have mended. */
  private setAsideCopy(name: string, isDamaged: (text: string) => boolean, remove = false): void {
    let spare = '';
    this.disk.change((files) => {
      const text = files.get(name);
      if (text === undefined || !isDamaged(text)) return;
      spare = setAside(files, name, text);
      if (remove) files.delete(name);
    });
    this.tellOnce(
      say(
        `${name} is damaged. It has been set aside on the disk as ${spare}.`,
        `${name} est abîmé. Il a été mis de côté sur le disque sous le nom ${spare}.`,
      ),
    );
  }

  private tellOnce(trouble: Phrase): void {
    if (this.told.has(trouble.en)) return;
    this.told.add(trouble.en);
    this.tell(trouble);
  }
}
