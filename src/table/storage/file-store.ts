import type { Disk, Files } from '../../../emu/disk/disk.ts';
import { t, type Phrase } from '../../text/phrase.ts';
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

const STORAGE_FAILED = t(
  'The browser will not store anything. You can play on, but games and scores last only while this page is open.',
);

/** Reads and writes versioned files without ever destroying one that it cannot understand. */
export class FileStore {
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
    const reading = this.readingOf(file, this.disk.read(name));
    if (reading.state === 'sound') return reading.content;
    if (reading.state === 'damaged') {
      this.setAsideCopy(name, (text) => parseFile(format, text).state === 'damaged', true);
      return format.empty;
    }
    this.tellOnce(
      t('{name} comes from a newer version. It is left untouched, and changes to it will not be kept.', { name }),
    );
    return (this.standIns.get(name) as Content | undefined) ?? format.empty;
  }

  /** `edit` may run again on what another tab has stored meanwhile, so it must be pure. */
  update<Content extends object>(file: StoredFile<Content>, edit: (content: Content) => Content): void {
    this.updateTogether<[Content]>([file], ([content]) => [edit(content)]);
  }

  /** Like `update`, for files that must agree. One whose content `edit` returns as it came is not written. */
  updateTogether<Contents extends object[]>(
    group: { [Index in keyof Contents]: StoredFile<Contents[Index]> },
    edit: (contents: Contents) => Contents,
  ): void {
    const before = group.map((file) => this.read(file));
    let isFirstRun = true;
    this.disk.change((files) => {
      const readings = group.map((file) => this.readingOf(file, files.get(file.name)));
      const contents = readings.map((reading, index) => {
        if (reading.state === 'sound') return reading.content;
        return reading.state === 'newer' ? before[index] : group[index].format.empty;
      });
      edit(contents as Contents).forEach((content, index) => {
        const { name, format } = group[index];
        const { state } = readings[index];
        if (content === contents[index]) return;
        if (state === 'damaged') setAside(files, name, files.get(name) ?? '');
        if (state !== 'newer') files.set(name, makeFile(format, content));
        else if (isFirstRun) this.standIns.set(name, content);
      });
      isFirstRun = false;
    });
  }

  /** For a file that is partly damaged: sets a copy aside, then lets `edit` drop the bad part. */
  salvage<Content extends object>(file: StoredFile<Content>, edit: (content: Content) => Content): void {
    this.setAsideCopy(file.name, () => true);
    this.update(file, edit);
  }

  private readingOf<Content extends object>({ name, format }: StoredFile<Content>, text?: string): Reading<Content> {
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
    this.tellOnce(t('{name} is damaged. It has been set aside on the disk as {spare}.', { name, spare }));
  }

  private tellOnce(trouble: Phrase): void {
    if (this.told.has(trouble.en)) return;
    this.told.add(trouble.en);
    this.tell(trouble);
  }
}
