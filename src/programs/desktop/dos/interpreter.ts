import { joinWords, plural, t, type Words } from '../../../text/phrase.ts';
import type { System } from '../../system.ts';
import { GAMES, pathOf, READ_ME, ROOT, totalOf, type DiskEntry, type Drive } from '../drive.ts';
import { CANNOT_BE_UNDONE, deleteFiles, refusalToDelete } from '../file-boxes.ts';
import { withReadMe } from '../read-me.ts';
import type { Console } from './console.ts';
import { HELP, helpTable, longListing, wideListing } from './listings.ts';
import { hasWildcards, matches, resolve, splitName, type Place } from './paths.ts';

/** A stored file may be far longer than anyone would page through. */
const MOST_TYPED = 4000;
const SYNONYMS: Readonly<Record<string, string | undefined>> = { ERASE: 'DEL', CHDIR: 'CD', MORE: 'TYPE' };
/** The switches that each command takes. Every long answer pauses and every DEL asks, so /P changes nothing. */
const SWITCHES: Readonly<Record<string, string | undefined>> = { DIR: 'WBSPO', DEL: 'P' };
/** A slash before more than one letter is a path as other systems write it. */
const SWITCH = /\/(?:O:?N|[A-Z?])(?![\w.])/g;
const NOT_FOUND = t('File not found');
const MISSING = t('Required parameter missing');

/** What the commands need of the desktop. */
export interface Shell {
  /** The current folder. */
  folder: string;
  /** Runs one of the desktop's own commands by its id, with the panes showing. */
  leaveFor(id?: string): void;
  launch(entry: DiskEntry): void;
  /** There is an answer to read. */
  answered(): void;
}

/** Carries out what is typed at the prompt. */
export class Interpreter {
  /** The files that DEL is asking about. */
  doomed?: readonly DiskEntry[];

  constructor(
    private readonly system: System,
    private readonly drive: Drive,
    private readonly console: Console,
    private readonly shell: Shell,
  ) {}

  get prompt(): string {
    const { stage } = this.system;
    return this.doomed ? `${stage.read(t('Delete (Y/N)?'))} ` : `${pathOf(this.shell.folder)}>`;
  }

  /** The letter that answers a question so in the player's language. */
  answerFor(isYes: boolean): string {
    return this.system.stage.read(isYes ? t('Yes') : t('No'))[0];
  }

  run(typed: string): void {
    this.console.echo(this.prompt + typed);
    const line = typed.toUpperCase().replace(/\|\s*MORE\s*$|^\s*MORE\s*(<)|"/g, (_, from) => (from ? 'TYPE ' : ''));
    if (this.doomed) this.confirm(this.doomed, line.trim());
    else if (this.command(line.trim()) === 'left') return;
    this.shell.answered();
  }

  private say(...paragraphs: Words[]): undefined {
    for (const paragraph of [...paragraphs, '']) this.console.print(paragraph);
  }

  private command(line: string): 'left' | undefined {
    if (line === '') return undefined;
    if (/^[A-Z]:\\?$/.test(line)) return void this.placeOf(line);
    const [, word, rest] = /^([A-Z]*)(.*)$/.exec(line)!;
    const name = SYNONYMS[word] ?? word;
    const help = HELP.find(([command]) => command === name);
    // HELP.EXE would be a program, and DIR.SCR is DIR .SCR.
    if (!help || /^(?:[\d-]|\.EXE$)/.test(rest)) return this.program(line);

    const switches: string[] = rest.match(SWITCH) ?? [];
    const paths = rest
      .replace(SWITCH, ' ')
      .replaceAll('/', '\\')
      .split(/[\s,;]+/)
      .filter(Boolean);
    const letters = switches.map((each) => each[1]);
    const unknown = switches.find((each) => !SWITCHES[name]?.includes(each[1]));
    if (letters.includes('?')) return this.help(name);
    if (unknown) return this.say(t('Invalid switch: {text}', { text: unknown }));
    const extra = paths.at(help[1] === '' ? 0 : 1);
    if (extra) return this.say(t('Too many parameters: {text}', { text: extra }));
    const path = paths.at(0);

    if (name === 'DIR') this.dir(path ?? '', letters);
    else if (name === 'TYPE') this.type(path);
    else if (name === 'DEL') this.del(path);
    else if (name === 'CD') this.cd(path);
    else if (name === 'HELP') this.help(path);
    else if (name === 'CLS') this.console.clear();
    else if (name === 'VER') this.say('', t('Low Rez DOS, version {number}', { number: '1.0' }));
    else {
      this.shell.leaveFor(name === 'EXIT' ? undefined : name.toLowerCase());
      return 'left';
    }
    return undefined;
  }

  /** Every folder is on the path, and a program answers to the name on its icon too. */
  private program(line: string): 'left' | undefined {
    const { collection } = this.system;
    const programs = this.drive.fixed.filter(({ kind }) => kind === 'program');
    const find = (text: string): DiskEntry | undefined => {
      const name = text.replace(/^.*[\\/:]|\.(?:EXE|COM|BAT)$/g, '');
      const shown = this.drive.list(GAMES).flatMap(({ listing }) => listing ?? []);
      const named = name === '' ? undefined : (collection.find(name, shown) ?? collection.find(name));
      return (
        programs.find((entry) => splitName(entry.name)[0] === name) ??
        programs.find(({ listing }) => named && listing?.id === named.id)
      );
    };
    const entry = find(line);
    if (entry) {
      this.shell.launch(entry);
      return 'left';
    }
    const [first, extra] = line.split(/\s+/);
    if (extra && find(first)) return this.say(t('Too many parameters: {text}', { text: extra }));
    return this.say(t('Bad command or file name'), t('HELP lists the commands.'));
  }

  private placeOf(path: string): Place | undefined {
    const place = resolve(path, this.shell.folder, this.drive.folders);
    if (typeof place === 'object') return place;
    return this.say(place === 'no drive' ? t('Invalid drive specification') : t('Path not found'));
  }

  /** A plain name that is not in its folder is looked for in the root and among the programs. */
  private filesAt({ folder, pattern }: Place, path: string): DiskEntry[] {
    const isPlain = pattern === path && !hasWildcards(pattern);
    const isWanted = ({ kind, name }: DiskEntry): boolean =>
      kind !== 'folder' && (matches(pattern || '*', name) || name.replace('.', '') === pattern);
    const found = [folder, ...(isPlain ? [ROOT, GAMES] : [])].map((each) => this.drive.list(each).filter(isWanted));
    return found.find((files) => files.length > 0) ?? [];
  }

  private dir(path: string, switches: readonly string[]): void {
    const { console, drive } = this;
    const place = this.placeOf(path);
    if (!place) return;
    const isBare = switches.includes('B');
    const folders = switches.includes('S') && place.folder === ROOT ? drive.folders : [place.folder];
    const found = folders
      .map((folder) => ({
        folder,
        entries: drive.list(folder).filter(({ name }) => matches(place.pattern || '*', name)),
      }))
      .filter(({ entries }) => entries.length > 0);
    if (found.length === 0) return this.say(NOT_FOUND);
    if (!isBare) console.print(t('Volume in drive A is {label}', { label: 'PATIENCE' }));
    for (const { folder, entries } of found) {
      if (switches.includes('O')) entries.sort((first, second) => (first.name < second.name ? -1 : 1));
      if (isBare) {
        console.print(() => entries.map(({ name }) => (folders.length > 1 ? pathOf(folder, name) : name)));
        continue;
      }
      this.say(t('Directory of {path}', { path: pathOf(folder) }));
      console.print(switches.includes('W') ? wideListing(entries) : longListing(this.system.stage, entries));
      this.say(totalOf(entries));
    }
  }

  private type(path: string | undefined): void {
    const { system, console } = this;
    const place = path === undefined ? this.say(MISSING) : this.placeOf(path);
    if (!path || !place) return;
    const files = this.filesAt({ ...place, pattern: place.pattern || READ_ME }, path);
    const [file] = files;
    if (!file) return this.say(NOT_FOUND);
    if (files.length > 1) return this.say(t('Name just one of these: {list}', { list: namesOf(files) }));
    if (file.kind === 'program')
      return this.say(t('{name} is a program. Its name alone starts it.', { name: file.name }));
    if (file.kind === 'stored') {
      const text = system.machine.disk.read(file.name) ?? '';
      console.print(() => (text.length > MOST_TYPED ? `${text.slice(0, MOST_TYPED)}…` : text).split('\n'));
      return this.say();
    }
    let hadToWait = false;
    withReadMe(system, file.listing, ({ heading, paragraphs }) => {
      console.print(heading, true);
      this.say(...paragraphs.flatMap((paragraph) => ['', paragraph]));
      if (hadToWait) this.shell.answered();
    });
    hadToWait = true;
  }

  private del(path: string | undefined): void {
    const place = path === undefined ? this.say(MISSING) : this.placeOf(path);
    if (!path || !place) return;
    const files = this.filesAt(place, path);
    const stored = files.filter(({ kind }) => kind === 'stored');
    if (files.length === 0) return this.say(NOT_FOUND);
    if (stored.length === 0) return this.say(t('Access denied'), refusalToDelete(files[0]));
    this.console.print(namesOf(stored), true);
    this.console.print(stored.length === 1 ? joinWords([stored[0].purpose, CANNOT_BE_UNDONE], ' ') : CANNOT_BE_UNDONE);
    this.doomed = stored;
  }

  /** Anything but yes keeps the files. */
  private confirm(files: readonly DiskEntry[], answer: string): void {
    const { stage } = this.system;
    const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
    const isYes = ['Y', 'YES', this.answerFor(true), stage.read(t('Yes'))].some((yes) => plain(yes) === plain(answer));
    this.doomed = undefined;
    if (!isYes) return this.say(t('Nothing was deleted.'));
    // Another tab may have deleted some while the question stood.
    const left = files.filter(({ name }) => this.system.machine.disk.read(name) !== undefined);
    if (left.length === 0) return this.say(NOT_FOUND);
    deleteFiles(this.system, left);
    this.say(plural(left.length, '{count} file deleted.', '{count} files deleted.'));
  }

  private cd(path: string | undefined): void {
    const { shell, drive } = this;
    if (path === undefined) return this.say(pathOf(shell.folder));
    const place = drive.folders.includes(path) ? { folder: path, pattern: '' } : this.placeOf(path);
    if (place?.pattern) this.say(t('Path not found'));
    else if (place) shell.folder = place.folder;
  }

  private help(topic: string | undefined): undefined {
    const { stage } = this.system;
    const [name, usage, purpose] = HELP.find(([command]) => command === (SYNONYMS[topic ?? ''] ?? topic)) ?? [];
    if (purpose) return this.say(purpose, `${name} ${usage}`);
    const programs = this.drive.list(GAMES).map((entry) => splitName(entry.name)[0]);
    this.console.print(helpTable(stage));
    return this.say('', t("A program's name starts it: {list}", { list: programs.join(' ') }));
  }
}

const namesOf = (entries: readonly DiskEntry[]): string => entries.map(({ name }) => name).join(' ');
