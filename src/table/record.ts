import { parseWholeNumber } from '../../emu/numbers.ts';
import { decodeText, quoted } from '../../emu/text.ts';
import { InputError, inputError } from '../text/input-error.ts';
import { LAST_DEAL, parseDealNumber, type Deal } from './deal.ts';
import { optionsText, parseOptions, type Options } from './options.ts';
import { errorAt, problemAt, readFields, type Field, type FieldName, type Word } from './record-fields.ts';
import type { GameRules, Move } from './rules.ts';
import { GameTable } from './table.ts';

export type RecordFields = ReadonlyMap<FieldName, Field>;

/** What a record is made from. */
export type Recorded = Pick<GameTable, 'rules' | 'deal' | 'log'> & { readonly options?: Options };

const RECORD_VERSION = 1;
export const RECORD_LIMIT_BYTES = 1024 * 1024;
const LINE_WIDTH = 100;

export const recordTooLarge = (): InputError => inputError('A record may be 1 MB at most, and this is larger.');

/** True for a game whose records may have a `cards:` line. Messages about its deals speak of cards. */
export const hasCards = (rules: GameRules): boolean => rules.readDealt !== undefined;

function listField(name: FieldName, words: readonly string[]): string[] {
  const lines = [`${name}:`];
  for (const word of words) {
    if (lines[lines.length - 1].length + word.length >= LINE_WIDTH) lines.push(' ');
    lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

/** With `log`, the record of those moves on the table's deal. */
export function makeRecord(table: Recorded, log: readonly Move[] = table.log): string {
  const { rules, deal, options = {} } = table;
  const dealLines =
    typeof deal === 'number' ? [`deal: ${deal}`] : listField('cards', rules.dealt?.(deal, options) ?? []);
  const chosen = optionsText(rules, options);
  const heading = [`version: ${RECORD_VERSION}`, `game: ${rules.id}`, ...(chosen ? [`options: ${chosen}`] : [])];
  return [...heading, ...dealLines, ...listField('moves', log), ''].join('\n');
}

export const valueOf = (field: Field): string => field.words.map((word) => word.text).join(' ');

function checkVersion(field: Field): void {
  const version = valueOf(field);
  if (parseWholeNumber(version) === RECORD_VERSION) return;
  throw errorAt(field.line, 'this release reads records of version {known}, not {text}.', {
    known: RECORD_VERSION,
    text: quoted(version),
  });
}

function collectFields(text: string): Map<FieldName, Field> {
  const fields = new Map<FieldName, Field>();
  for (const [name, field] of readFields(text)) {
    if (fields.has(name)) throw errorAt(field.line, '"{name}" is given twice.', { name });
    if (field.words.length === 0 && name !== 'moves' && name !== 'cards' && name !== 'options')
      throw errorAt(field.line, '"{name}" needs its value on the same line.', { name });
    if (name === 'version') checkVersion(field);
    fields.set(name, field);
  }
  return fields;
}

function readOptions(field: Field | undefined, rules: GameRules): Options | undefined {
  try {
    return field && parseOptions(rules, valueOf(field));
  } catch (error) {
    throw field && error instanceof InputError ? problemAt(field.line, error.phrase) : error;
  }
}

function readCards({ line, words }: Field, rules: GameRules): number[] {
  const read = rules.readDealt?.(words.map(({ text }) => text));
  if (!read) throw errorAt(line, '{game} has no cards. Give "deal" and a number.', { game: rules.id });
  if (Array.isArray(read)) return read;
  throw problemAt(words[read.index ?? -1]?.line ?? line, read.problem);
}

function readDeal(number: Field | undefined, cards: Field | undefined, rules: GameRules): Deal {
  if (number && cards) {
    const line = Math.max(number.line, cards.line);
    throw errorAt(line, 'give "deal" or "cards", not both.');
  }
  if (cards) return readCards(cards, rules);
  if (!number) throw inputError('The record has no "deal:" or "cards:" line.');
  const value = valueOf(number);
  const deal = parseDealNumber(value);
  if (deal !== undefined) return deal;
  throw errorAt(number.line, 'a deal is a whole number from 1 to {last}, not {text}.', {
    last: LAST_DEAL,
    text: quoted(value),
  });
}

function playWord(table: GameTable, { text, line }: Word): void {
  const refusal = table.play(text);
  if (!refusal) return;
  const number = table.log.length + 1;
  const { id, moveExamples = table.legalMoves().slice(0, 3).join(', ') } = table.rules;
  if (table.readMove(text) === undefined) {
    throw errorAt(line, 'move {number}, {text}, is not a move of {id}. Its moves look like {examples}.', {
      number,
      text: quoted(text),
      id,
      examples: moveExamples,
    });
  }
  throw errorAt(line, 'move {number}, {text}, is illegal. {reason}', {
    number,
    text: quoted(text),
    reason: refusal.reason,
  });
}

/** The first step in reading a record. Like the second, it throws an `InputError` that gives the line and the cause. */
export function fieldsOfRecord(source: string | Uint8Array): RecordFields {
  if (source.length > RECORD_LIMIT_BYTES) throw recordTooLarge();
  const text = typeof source === 'string' ? source : decodeText(source);
  if (text.trim() === '') throw inputError('The record is empty: it has no "game:" line.');
  return collectFields(text);
}

/** Deals and plays the moves, under the rules of the game that the record names. */
export function tableOfFields(
  rules: GameRules,
  fields: RecordFields,
  create = (deal: Deal, options?: Options): GameTable => new GameTable(rules, deal, [], options),
): GameTable {
  const table = create(
    readDeal(fields.get('deal'), fields.get('cards'), rules),
    readOptions(fields.get('options'), rules),
  );
  for (const word of fields.get('moves')?.words ?? []) playWord(table, word);
  return table;
}
