/** From a line of a script to its words, and from words to values. */
import { ambiguityOf, parseWholeNumber } from '../numbers.ts';
import { asTyped, encodingProblem, findChoice, quoted } from '../text.ts';
import { rect, type Rect, type Size } from '../video/geometry.ts';
import type { Place } from './script.ts';

export interface Word {
  readonly text: string;
  /** A quoted word is taken exactly as it stands. */
  readonly quoted: boolean;
}

export interface Line {
  /** In lower case. Empty if the line is. */
  readonly keyword: string;
  readonly words: readonly Word[];
  /** The line without its comment, and the part of that after the keyword. */
  readonly content: string;
  readonly rest: string;
}

/** A colon may follow a keyword, as in a record. After a space it does so only where it cannot be a key to press. */
const KEYWORD = /^[\s,]*([^\s,:#"“”]*)(?::|(?<!keys?|key-down|key-up|press|type)\s+:)?/i;
const PIECE = /[\s,]+|#|"|[“”][^“”]*[“”]|[^\s,#"]+/y;

function readQuoted(line: string, start: number): { text: string; end: number } {
  let end = start + 1;
  while (end < line.length && line[end] !== '"') end += line[end] === '\\' ? 2 : 1;
  if (end++ >= line.length) throw new Error('A quotation mark is not closed.');
  try {
    return { text: JSON.parse(line.slice(start, end).replaceAll('\t', '\\t')) as string, end };
  } catch {
    throw new Error('Quoted text is written as in JSON, so a backslash is \\\\ and a quotation mark is \\".');
  }
}

export function checkEncoding(content: string, where = ''): void {
  const problem = encodingProblem(content)?.en;
  if (problem) throw new Error(where ? where + problem : problem[0].toUpperCase() + problem.slice(1));
}

export function readLine(line: string): Line {
  checkEncoding(line.split('#', 1)[0]);
  const [head, keyword] = KEYWORD.exec(line) ?? ['', ''];
  const words: Word[] = [];
  let at = head.length;
  while (at < line.length) {
    PIECE.lastIndex = at;
    const piece = PIECE.exec(line)?.[0] ?? '#';
    if (piece === '#') break;
    if (piece === '"') {
      const { text, end } = readQuoted(line, at);
      words.push({ text, quoted: true });
      at = end;
      continue;
    }
    if (/^[“”].*[“”]$/.test(piece)) words.push({ text: piece.slice(1, -1), quoted: true });
    else if (!/^[\s,]/.test(piece) && asTyped(piece)) words.push({ text: asTyped(piece), quoted: false });
    at += piece.length;
  }
  const [content, rest] = [0, head.length].map((start) => line.slice(start, at).trim());
  // A hash in quotation marks started no comment.
  checkEncoding(content);
  return { keyword: asTyped(keyword).toLowerCase(), words, content, rest };
}

/** The rest of a line as one value, with or without quotation marks. */
export const textOf = ({ words, rest }: Line): string => (words.length === 1 && words[0].quoted ? words[0].text : rest);

/** The opposite of reading a word: quoted only if it has to be. */
export const writeWord = (text: string): string => (/^[\w*+.-]+$/.test(text) ? text : writeQuoted(text));

export const writeQuoted = (text: string): string =>
  JSON.stringify(text).replaceAll('\u2028', '\\u2028').replaceAll('\uFFFD', '\\ufffd');

export const isWord = (word: Word | undefined, ...texts: string[]): boolean =>
  word !== undefined && !word.quoted && texts.includes(word.text.toLowerCase());

export function readNumber(text: string, what: string, least: number, most: number): number {
  const number = parseWholeNumber(text, least, most);
  if (number !== undefined) return number;
  const doubt = parseWholeNumber(text) === undefined ? ambiguityOf(text) : undefined;
  throw new Error(doubt ?? `${what} is a whole number from ${least} to ${most}, not ${quoted(text)}.`);
}

export function readChoice<Choice extends string>(text: string, what: string, choices: readonly Choice[]): Choice {
  const choice = findChoice(text, choices);
  if (choice) return choice;
  throw new Error(`${quoted(text)} is not ${what}. Use ${choices.join(', ')}.`);
}

export const readTurned = (text: string): boolean => readChoice(text, 'a screen', ['wide', 'upright']) === 'upright';

export function readPlace(words: readonly Word[], { width, height }: Size): Place {
  if (words.length === 1) return words[0].text;
  if (words.length !== 2 || !/^-?\d/.test(words[0].text))
    throw new Error('Give one place: the id of a target, or a point such as 160,100.');
  return { x: readNumber(words[0].text, 'x', 0, width - 1), y: readNumber(words[1].text, 'y', 0, height - 1) };
}

/** Reads x, y, width and height. */
export function readRegion(numbers: readonly string[]): Rect {
  const values = numbers.flatMap((text) => parseWholeNumber(text, 0, 99_999) ?? []);
  if (numbers.length !== 4 || values.length !== 4) throw new Error('A region is four whole numbers: x,y,width,height.');
  const [x, y, width, height] = values;
  if (width === 0 || height === 0) throw new Error('A region is x,y,width,height, and cannot be empty.');
  return rect(x, y, width, height);
}
