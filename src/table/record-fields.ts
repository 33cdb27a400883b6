/** The first step in reading a record: from text to the words of each field, with their line numbers. */
import { asTyped, encodingProblem, linesOf, quoted } from '../../emu/text.ts';
import { inputError, type InputError } from '../text/input-error.ts';
import { t, type Values, type Words } from '../text/phrase.ts';

const FIELD_NAMES = ['version', 'game', 'deal', 'cards', 'options', 'moves'] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

const ENCODING_PROBLEMS = {
  utf16: t('this is UTF-16 without a byte-order mark, or not text at all. Save the file as UTF-8.'),
  byte: t('a character here is not UTF-8. Save the file as UTF-8.'),
};

export interface Word {
  readonly text: string;
  readonly line: number;
}

export interface Field {
  readonly line: number;
  readonly words: Word[];
}

export const problemAt = (line: number, problem: Words): InputError =>
  inputError('Line {line}: {problem}', { line, problem });

export const errorAt = (line: number, text: string, values?: Values): InputError => problemAt(line, t(text, values));

/** Closes up `6S - 7D` and `a-c * 3`. Quotation marks only separate words. */
function wordsOf(text: string, line: number): Word[] {
  const closedUp = text.replace(/\s+/g, ' ').replace(/ (?=[-*])|(?<=[-*]) /g, '');
  return (closedUp.match(/[^ ,;"“”«»]+/g) ?? []).map((word) => ({ text: word, line }));
}

/** The field whose name ends the text before a colon. */
function nameEnding(text: string): FieldName | undefined {
  const end = text.toLowerCase();
  return FIELD_NAMES.find((name) => end.endsWith(name));
}

function notAField(text: string, line: number): InputError {
  const [shown, known] = [quoted(text.trim()), FIELD_NAMES.join(', ')];
  return errorAt(line, '{text} is not a field. Use {known}.', { text: shown, known });
}

function strayText(text: string, line: number): InputError {
  const shown = quoted(text.trim());
  return errorAt(line, '{text} is not a field. Write a name, a colon and a value, as in "game: pyramid".', {
    text: shown,
  });
}

/** The pieces of a line between its colons, without its comment. The hash of `deal: #617` starts none. */
function piecesOf(whole: string, line: number, isOnlyLine: boolean): string[] {
  const typed = asTyped(whole).replace(/^([^#]*deal\s*:\s*)#(?=\s*\d)/i, '$1');
  const [content] = typed.split('#', 1);
  const problem = encodingProblem(content)?.kind;
  if (problem) throw problemAt(line, ENCODING_PROBLEMS[problem]);
  const pieces = content.split(':');
  // Once line breaks are lost, nothing shows where a comment ended.
  if ((isOnlyLine || pieces.length > 2) && /(?:game|deal|cards|moves) ?:/i.test(typed.slice(content.length))) {
    throw errorAt(line, 'the fields after "#" are part of a comment. Put each field on a line of its own.');
  }
  return pieces;
}

/**
 * Yields each field once its first words are read, so that a reader can stop at a version that it does not know.
 * A line may hold several fields, since chat programs and text boxes drop line breaks.
 */
export function* readFields(text: string): Generator<[FieldName, Field]> {
  const lines = linesOf(text.trimEnd());
  let list: Field | undefined;
  for (const [index, whole] of lines.entries()) {
    if (whole === '') continue;
    const line = index + 1;
    const pieces = piecesOf(whole, line, lines.length === 1);
    let name: FieldName | undefined;
    for (const [place, untrimmed] of pieces.entries()) {
      const piece = untrimmed.trimEnd();
      const isLast = place === pieces.length - 1;
      const next = isLast ? undefined : nameEnding(piece);
      const unknown = isLast || next ? '' : (piece.split(/\s/).at(-1) ?? '');
      const words = wordsOf(piece.slice(0, piece.length - (next ?? unknown).length), line);
      if (name) {
        const field = { line, words };
        list = name === 'moves' || name === 'cards' ? field : undefined;
        yield [name, field];
      } else if (list) {
        for (const word of words) list.words.push(word);
      } else if (words.length > 0) {
        throw isLast ? strayText(piece, line) : notAField(piece, line);
      }
      if (!isLast && !next) throw notAField(name ? unknown : piece, line);
      name = next;
    }
  }
}
