/** The first step in reading a record: from text to the words of each field, with their line numbers. */
import { asTyped, linesOf, quoted } from '../../emu/text.ts';
import { inputError, type InputError } from '../text/input-error.ts';

const FIELD_NAMES = ['version', 'game', 'deal', 'cards', 'moves'] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

export interface Word {
  readonly text: string;
  readonly line: number;
}

export interface Field {
  readonly line: number;
  readonly words: Word[];
}

export const errorAt = (line: number, en: string, fr: string): InputError =>
  inputError(`Line ${line}: ${en}`, `Ligne ${line} : ${fr}`);

/** Closes up `6S - 7D` and `a-c * 3`. */
function wordsOf(text: string): string[] {
  const closedUp = asTyped(text)
    .replace(/\s+/g, ' ')
    .replace(/ (?=[-*])|(?<=[-*]) /g, '');
  return closedUp.split(/[ ,]/).filter((word) => word !== '');
}

function fieldNamed(text: string, line: number): FieldName {
  const name = FIELD_NAMES.find((known) => known === text.trim().toLowerCase());
  if (name) return name;
  const [shown, known] = [quoted(text.trim()), FIELD_NAMES.join(', ')];
  throw errorAt(line, `${shown} is not a field. Use ${known}.`, `${shown} n'est pas un champ. Utilisez ${known}.`);
}

/** Yields each field as it starts, so that a reader can stop at a version that it does not know. */
export function* readFields(text: string): Generator<[FieldName, Field]> {
  let list: Field | undefined;
  for (const [index, whole] of linesOf(text).entries()) {
    if (whole === '') continue;
    const line = index + 1;
    const [content] = whole.split('#', 1);
    const colon = content.indexOf(':');
    const words = wordsOf(content.slice(colon + 1)).map((word) => ({ text: word, line }));
    if (colon >= 0) {
      const name = fieldNamed(content.slice(0, colon), line);
      const field = { line, words };
      list = name === 'moves' || name === 'cards' ? field : undefined;
      yield [name, field];
    } else if (list) {
      for (const word of words) list.words.push(word);
    } else if (words.length > 0) {
      const shown = quoted(content.trim());
      throw errorAt(
        line,
        `${shown} is not a field. Write a name, a colon and a value, as in "game: pyramid".`,
        `${shown} n'est pas un champ. Écrivez un nom, deux-points et une valeur, comme "game: pyramid".`,
      );
    }
  }
}
