/** `expect` steps, which check what the machine tells a screen reader. */
import { isAnotherScreen } from '../description.ts';
import type { Machine } from '../machine.ts';
import type { Description } from '../program.ts';
import { asTyped, quoted } from '../text.ts';
import { ScriptError, type Action, type Expectation } from './script.ts';
import { isWord, readChoice, writeQuoted, writeWord, type Line, type Word } from './words.ts';

const SUBJECTS = ['target', 'label', 'text', 'announcement'] as const;

const FORMS = {
  target: 'expect target ID',
  label: 'expect label [ID] "TEXT"',
  text: 'expect text "TEXT"',
  announcement: 'expect announcement "TEXT"',
};

/** As a person would type it: any kind of space or apostrophe, and any letter case. */
const plain = (text: string): string =>
  asTyped(text.normalize('NFKC')).replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim().toLowerCase();

const IN_A_WORD = /[\p{L}\p{N}]/u;

/** Only as whole words, so that "Score 1" is not found in "Score 10". */
function includesWords(text: string, wanted: string): boolean {
  const [whole, part] = [text, wanted].map(plain);
  const areJoined = (at: number): boolean => IN_A_WORD.test(whole.charAt(at - 1)) && IN_A_WORD.test(whole.charAt(at));
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1))
    if (!areJoined(at) && !areJoined(at + part.length)) return true;
  return false;
}

function argumentsOf(subject: Expectation['subject'], words: readonly Word[]): Pick<Expectation, 'id' | 'text'> {
  const [first, second] = words;
  // Taken as part of the text, other quotation marks would make "expect no" hold for ever.
  const isMisquoted = words.some((word) => !word.quoted && /^['‘’`„«“”]/.test(word.text));
  if (words.length === 1 && !isMisquoted) return subject === 'target' ? { id: first.text } : { text: first.text };
  if (subject === 'label' && words.length === 2 && second.quoted && !isMisquoted)
    return { id: first.text, text: second.text };
  const advice = subject === 'target' ? 'with one id' : 'with the text in double quotation marks';
  throw new Error(`Write '${FORMS[subject]}', ${advice}.`);
}

export function readExpect({ words }: Line): Action {
  const isAbsent = isWord(words[0], 'no', 'not');
  const [kind, ...rest] = words.slice(Number(isAbsent));
  if (!kind) throw new Error(`"expect" takes ${SUBJECTS.join(', ')}, as in '${FORMS.target}'.`);
  const subject = readChoice(kind.text.replace(/:$/, ''), 'something to expect', SUBJECTS);
  const given = argumentsOf(subject, rest);
  if (given.text !== undefined && plain(given.text) === '') throw new Error('The text to expect is empty.');
  return { type: 'expect', subject, isAbsent, ...given };
}

export const writeExpect = ({ subject, isAbsent, id, text }: Expectation): string =>
  [
    isAbsent ? 'expect no' : 'expect',
    subject,
    ...(id === undefined ? [] : [writeWord(id)]),
    ...(text === undefined ? [] : [writeQuoted(text)]),
  ].join(' ');

/** An `expect` step that does not hold. The script is sound, and the program is not as it says. */
export class UnmetExpectation extends ScriptError {
  constructor(
    file: string,
    readonly step: Expectation & { readonly line: number },
    /** What was there. */
    readonly found: string,
  ) {
    super(file, step.line, `${writeExpect(step)} failed. ${found}`);
  }
}

const MOST_LISTED = 120;

function listed(items: readonly string[], separator: string): string {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED), ...more].join(separator);
}

const linesOf = (heading: string, items: readonly string[]): string => `${heading}\n  ${listed(items, '\n  ')}`;

const wordsOn = (description: Description | undefined): string[] =>
  description ? [description.title, ...description.lines] : [];

/** Keeps what a screen reader would have heard since the last press, and judges expectations. */
export class Witness {
  private announced: string[] = [];
  private described?: Description;

  /** Make it before the program starts. */
  constructor(private readonly machine: Machine) {
    machine.listen({ announced: (text) => this.announced.push(text) });
  }

  /** Call it before a press. */
  forget(): void {
    this.announced = [];
    this.described = this.machine.describe();
  }

  /** Undefined if the expectation holds, and otherwise what was there. */
  objectionTo({ subject, isAbsent, id, text = '' }: Expectation): string | undefined {
    const { machine } = this;
    const judge = (isThere: boolean, found: () => string): string | undefined =>
      isThere === isAbsent ? found() : undefined;
    if (subject === 'announcement' || subject === 'text') {
      const said = subject === 'text' ? this.shown() : this.heard();
      const [heading, nothing] =
        subject === 'text'
          ? ['The screen says:', 'The program does not describe its screen.']
          : ['Announced since the last press:', 'Nothing has been announced since the last press.'];
      const isThere = said.some((line) => includesWords(line, text));
      return judge(isThere, () => (said.length > 0 ? linesOf(heading, said.map(writeQuoted)) : nothing));
    }

    // Unlike `targets`, this list does not make the next press wait for its aim.
    const all = [...machine.listTargets(), ...machine.sideButtons()];
    const exactly = all.filter((target) => target.id === id);
    const named = exactly.length > 0 ? exactly : all.filter((target) => target.id.toLowerCase() === id?.toLowerCase());
    const labelsOf = (targets: typeof all): string[] =>
      targets.map((target) => `${writeWord(target.id)}: ${writeQuoted(target.label)}`);
    const NONE = 'The screen has no targets.';
    if (id !== undefined && named.length === 0) {
      const ids = all.map((target) => writeWord(target.id));
      const missing = `There is no target ${quoted(id)}. ${ids.length > 0 ? `The targets are: ${listed(ids, ' ')}` : NONE}`;
      // Even "no label" needs its target, or a slip in the id would pass for ever.
      return subject === 'target' && isAbsent ? undefined : missing;
    }
    if (subject === 'target') return judge(true, () => `It is there, as ${labelsOf(named).join(', ')}.`);
    const candidates = id === undefined ? all : named;
    const matching = candidates.filter(({ label }) => includesWords(label, text));
    const evidence = labelsOf(isAbsent ? matching : candidates);
    return judge(matching.length > 0, () => (evidence.length > 0 ? linesOf('The labels are:', evidence) : NONE));
  }

  private shown(): string[] {
    const description = this.machine.describe();
    return [...wordsOn(description), ...(description?.field ? [description.field.text] : [])];
  }

  /** A page reads out a new screen by itself, so that counts too. */
  private heard(): string[] {
    const now = this.machine.describe();
    const isNew = now && (!this.described || isAnotherScreen(now, this.described));
    return [...this.announced, ...(isNew ? [wordsOn(now).join('\n')] : [])].filter((text) => text !== '');
  }
}
