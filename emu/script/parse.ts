import type { Files } from '../disk/disk.ts';
import { MODEL_IDS, type ModelId } from '../machines/model.ts';
import { parseWholeNumber } from '../numbers.ts';
import { asTyped, decodeText, linesOf, quoted } from '../text.ts';
import { rect, SCREEN, WIDTH } from '../video/geometry.ts';
import { ACTIONS } from './actions.ts';
import {
  atLine,
  MOST_SCRIPT_BYTES,
  SCRIPT_VERSION,
  ScriptError,
  USUAL_CONDITIONS,
  type Conditions,
  type Script,
  type Setting,
  type Step,
} from './script.ts';
import { checkEncoding, isWord, readChoice, readLine, readNumber, readTurned, textOf, type Line } from './words.ts';

export interface ScriptSource {
  /** What messages call the script. */
  readonly file?: string;
  /** Reads a file that the script names. */
  readonly read?: (path: string) => Uint8Array;
  /**
   * Further keywords, for the program to interpret. A list may run over several lines, and a number may be written `#617`.
   * A module is a path, and may be given several times.
   */
  readonly programSettings?: Readonly<Record<string, 'value' | 'list' | 'number' | 'module'>>;
}

export function readNoFile(path: string): never {
  throw new Error(`${quoted(path)} cannot be read from here. Put its contents in the script.`);
}

/** On a turned monitor a program may be upright or not, which is known only when the script is played. */
const EITHER_SCREEN = rect(0, 0, WIDTH, WIDTH);

const ALIASES = new Map(Object.entries({ machine: 'machines', keys: 'key', press: 'key', screenshot: 'shot' }));

function readDate(text: string): string {
  const [, ...parts] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(asTyped(text)) ?? [];
  const date = parts.map((part) => part.padStart(2, '0')).join('-');
  const time = Date.parse(date);
  if (!Number.isNaN(time) && new Date(time).toISOString().startsWith(date)) return date;
  throw new Error(`A date is written as 2026-12-25, not ${quoted(text)}.`);
}

function readLanguage(text: string): string {
  if (/^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i.test(text)) return text.toLowerCase().replaceAll('_', '-');
  throw new Error(`A language is a code such as en or fr, not ${quoted(text)}.`);
}

function readMachines({ words }: Line): ModelId[] {
  if (words.length === 0) throw new Error(`Name the machines: ${MODEL_IDS.join(', ')} or all.`);
  const named = words.map(({ text }) => readChoice(text, 'a machine', [...MODEL_IDS, 'all'] as const));
  return [...new Set(named.flatMap((name) => (name === 'all' ? MODEL_IDS : name)))];
}

function checkVersion(text: string): void {
  if (/^\d+[\s,;]*\p{L}{2}/u.test(text)) throw new Error('Put each setting and each step on a line of its own.');
  if (parseWholeNumber(text) !== SCRIPT_VERSION)
    throw new Error(`This release reads scripts of version ${SCRIPT_VERSION}, not ${quoted(text)}.`);
}

/** A script in the making. It throws plain errors, and `parseScript` adds the line. */
class Reader implements Script {
  program?: Setting;
  machines: ModelId[] = [];
  conditions = USUAL_CONDITIONS;
  holdsAnswers = false;
  readonly disk: Files = new Map();
  readonly programSettings: Setting[] = [];
  readonly steps: Step[] = [];
  private readonly firstLines = new Map<string, number>();
  private openList?: string;
  private isTurned = false;

  private readonly settings = new Map<string, (text: string, line: Line, number: number) => unknown>([
    ['version', checkVersion],
    ['program', (text, _, line) => (this.program = { name: 'program', text, line, continues: false })],
    ['machines', (_, line) => (this.machines = readMachines(line))],
    ['language', (text) => this.assume({ language: readLanguage(text) })],
    ['seed', (text) => this.assume({ seed: readNumber(text, 'A seed', 0, 2 ** 32 - 1) })],
    ['date', (text) => this.assume({ date: readDate(text) })],
    ['motion', (text) => this.assume({ reducedMotion: readChoice(text, 'a motion', ['full', 'reduced']) !== 'full' })],
    ['screen', (text) => this.assume({ turned: (this.isTurned = readTurned(text)) })],
    ['device', (text) => this.assume({ touchScreen: readChoice(text, 'a device', ['mouse', 'touch']) === 'touch' })],
    ['answers', (text) => (this.holdsAnswers = readChoice(text, 'a timing', ['prompt', 'held']) === 'held')],
    ['disk', (_, line, number) => this.addFile(line, number)],
  ]);

  constructor(
    readonly file: string,
    private readonly source: ScriptSource,
  ) {
    for (const name of Object.keys(source.programSettings ?? {}))
      this.settings.set(name, (text, _, line) => this.programSettings.push({ name, text, line, continues: false }));
  }

  take(line: Line, number: number): void {
    const keyword = ALIASES.get(line.keyword) ?? line.keyword;
    const [action, setting] = [ACTIONS.get(keyword), this.settings.get(keyword)];
    if (!action && !setting) return this.continueList(line, number);
    this.openList = this.source.programSettings?.[keyword] === 'list' ? keyword : undefined;
    if (action) return this.addStep({ ...action(line, this.isTurned ? EITHER_SCREEN : SCREEN), line: number });
    if (this.steps.length > 0)
      throw new Error(`"${keyword}" is a setting, so it goes before the first step, on line ${this.steps[0].line}.`);
    // A record that is pasted in brings a version line of its own.
    const mayRepeat =
      keyword === 'disk' || keyword === 'version' || this.source.programSettings?.[keyword] === 'module';
    if (!mayRepeat) this.once(`"${keyword}"`, number);
    setting?.(textOf(line), line, number);
  }

  private continueList({ keyword, content }: Line, line: number): void {
    if (this.openList)
      return void this.programSettings.push({ name: this.openList, text: content, line, continues: true });
    const [steps, settings] = [ACTIONS, this.settings].map((known) => [...known.keys()].join(', '));
    throw new Error(`${quoted(keyword || content)} is not a step (${steps}) or a setting (${settings}).`);
  }

  private addStep(step: Step): void {
    // Names that differ only in case would share a file on Windows and macOS.
    if (step.type === 'shot') this.once(`The shot "${step.name.toLowerCase()}"`, step.line);
    if (step.type === 'answer' && !this.holdsAnswers) throw new Error('"answer" needs the setting "answers held".');
    if (step.type === 'turn') this.isTurned = step.turned;
    this.steps.push(step);
  }

  private addFile({ words }: Line, line: number): void {
    const [name, second, third] = words;
    const isCopy = words.length === 3 && isWord(second, 'from');
    if (!isCopy && !(words.length === 2 && second.quoted))
      throw new Error("Write 'disk NAME \"contents\"' or 'disk NAME from FILE'.");
    this.once(`The file ${JSON.stringify(name.text)}`, line);
    this.disk.set(name.text, isCopy ? this.textIn(third.text) : second.text);
  }

  private textIn(path: string): string {
    const text = decodeText((this.source.read ?? readNoFile)(path));
    linesOf(text).forEach((line, index) => checkEncoding(line, `${path}: Line ${index + 1}: `));
    return text;
  }

  private assume(changes: Partial<Conditions>): void {
    this.conditions = { ...this.conditions, ...changes };
  }

  private once(what: string, line: number): void {
    const first = this.firstLines.get(what);
    if (first !== undefined) throw new Error(`${what} is already given on line ${first}.`);
    this.firstLines.set(what, line);
  }
}

/** Reads a script as any editor saves it. Throws a `ScriptError` that gives the file, the line and the cause. */
export function parseScript(text: string | Uint8Array, source: ScriptSource = {}): Script {
  const { file = 'script' } = source;
  if (text.length > MOST_SCRIPT_BYTES)
    throw new ScriptError(file, undefined, `A script may be ${MOST_SCRIPT_BYTES / 2 ** 20} MB at most.`);
  const reader = new Reader(file, source);
  linesOf(typeof text === 'string' ? text : decodeText(text)).forEach((whole, index) =>
    atLine(file, index + 1, () => {
      let line = readLine(whole);
      if (line.rest === '' && source.programSettings?.[line.keyword] === 'number')
        line = readLine(whole.replace(/#(?=\s*\d)/, ' '));
      if (line.keyword !== '' || line.words.length > 0) reader.take(line, index + 1);
    }),
  );
  const { program, machines, conditions, holdsAnswers, disk, programSettings, steps } = reader;
  return { file, program, machines, conditions, holdsAnswers, disk, programSettings, steps };
}
