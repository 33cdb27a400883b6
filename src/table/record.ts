import { parseWholeNumber } from '../../emu/numbers.ts';
import { decodeText, quoted } from '../../emu/text.ts';
import { cardCode, parseCard, type Card } from '../cards/card.ts';
import { LAST_DEAL, parseDealNumber } from '../cards/deal.ts';
import { inputError, type InputError } from '../text/input-error.ts';
import { rulesNamed } from './game-names.ts';
import { errorAt, readFields, type Field, type FieldName, type Word } from './record-fields.ts';
import type { Rules } from './rules.ts';
import { Table, type Deal } from './table.ts';

const RECORD_VERSION = 1;
export const RECORD_LIMIT_BYTES = 1024 * 1024;
const LINE_WIDTH = 100;

export const recordTooLarge = (): InputError =>
  inputError('A record may be 1 MB at most, and this is larger.', 'Une partie notée ne peut pas dépasser 1 Mo.');

function listField(name: FieldName, words: readonly string[]): string[] {
  const lines = [`${name}:`];
  for (const word of words) {
    if (lines[lines.length - 1].length + word.length >= LINE_WIDTH) lines.push(' ');
    lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

export function makeRecord({ rules, deal, log }: Pick<Table, 'rules' | 'deal' | 'log'>): string {
  const dealLines = typeof deal === 'number' ? [`deal: ${deal}`] : listField('cards', deal.map(cardCode));
  return [`version: ${RECORD_VERSION}`, `game: ${rules.id}`, ...dealLines, ...listField('moves', log), ''].join('\n');
}

const valueOf = (field: Field): string => field.words.map((word) => word.text).join(' ');

function checkVersion(field: Field): void {
  const version = valueOf(field);
  if (parseWholeNumber(version) === RECORD_VERSION) return;
  throw errorAt(
    field.line,
    `this release reads records of version ${RECORD_VERSION}, not ${quoted(version)}.`,
    `ce programme lit les parties en version ${RECORD_VERSION}, et non ${quoted(version)}.`,
  );
}

function collectFields(text: string): Map<FieldName, Field> {
  const fields = new Map<FieldName, Field>();
  for (const [name, field] of readFields(text)) {
    if (fields.has(name)) throw errorAt(field.line, `"${name}" is given twice.`, `"${name}" est donné deux fois.`);
    if (field.words.length === 0 && name !== 'moves' && name !== 'cards')
      throw errorAt(field.line, `"${name}" needs its value on the same line.`, `il manque la valeur de "${name}".`);
    if (name === 'version') checkVersion(field);
    fields.set(name, field);
  }
  return fields;
}

function readRules(field: Field | undefined, rulebook: readonly Rules[]): Rules {
  if (!field) throw inputError('The record has no "game:" line.', 'Il manque la ligne "game:".');
  const rules = rulesNamed(valueOf(field), rulebook);
  if (rules) return rules;
  const [shown, known] = [quoted(valueOf(field)), rulebook.map(({ id }) => id).join(', ')];
  throw errorAt(field.line, `${shown} is not a game. Use ${known}.`, `${shown} n'est pas un jeu. Utilisez ${known}.`);
}

function readCards(field: Field, { id, packs }: Rules): Card[] {
  const copies = new Uint8Array(52);
  const cards = field.words.map(({ text, line }) => {
    const card = parseCard(text);
    if (card === undefined)
      throw errorAt(line, `${quoted(text)} is not a card.`, `${quoted(text)} n'est pas une carte.`);
    if (++copies[card] <= packs) return card;
    throw errorAt(line, `there is one ${cardCode(card)} too many.`, `il y a un ${cardCode(card)} de trop.`);
  });
  if (cards.length === 52 * packs) return cards;
  const missing = cardCode(copies.findIndex((count) => count < packs));
  throw errorAt(
    field.line,
    `${id} needs ${52 * packs} cards, not ${cards.length}. The first one missing is ${missing}.`,
    `${id} demande ${52 * packs} cartes, et non ${cards.length}. La première qui manque est ${missing}.`,
  );
}

function readDeal(number: Field | undefined, cards: Field | undefined, rules: Rules): Deal {
  if (number && cards) {
    const line = Math.max(number.line, cards.line);
    throw errorAt(line, 'give "deal" or "cards", not both.', 'donnez "deal" ou "cards", pas les deux.');
  }
  if (cards) return readCards(cards, rules);
  if (!number)
    throw inputError('The record has no "deal:" or "cards:" line.', 'Il manque la ligne "deal:" ou "cards:".');
  const value = valueOf(number);
  const deal = parseDealNumber(value);
  if (deal !== undefined) return deal;
  throw errorAt(
    number.line,
    `a deal is a whole number from 1 to ${LAST_DEAL}, not ${quoted(value)}.`,
    `une donne est un entier de 1 à ${LAST_DEAL}, et non ${quoted(value)}.`,
  );
}

function playWord(table: Table, { text, line }: Word): void {
  const refusal = table.play(text);
  if (!refusal) return;
  const number = table.log.length + 1;
  const { id, moveExamples } = table.rules;
  if (table.readMove(text) === undefined) {
    throw errorAt(
      line,
      `move ${number}, ${quoted(text)}, is not a move of ${id}. Its moves look like ${moveExamples}.`,
      `le coup ${number}, ${quoted(text)}, n'existe pas dans ${id}. Exemples : ${moveExamples}.`,
    );
  }
  throw errorAt(
    line,
    `move ${number}, ${quoted(text)}, is illegal. ${refusal.reason.en}`,
    `le coup ${number}, ${quoted(text)}, est interdit. ${refusal.reason.fr}`,
  );
}

/** Reads a record and plays its moves. Throws an `InputError` that gives the line and the cause. */
export function parseRecord(source: string | Uint8Array, rulebook: readonly Rules[]): Table {
  if (source.length > RECORD_LIMIT_BYTES) throw recordTooLarge();
  const text = typeof source === 'string' ? source : decodeText(source);
  if (text.trim() === '') throw inputError('The record is empty: it has no "game:" line.', 'La partie notée est vide.');
  const fields = collectFields(text);
  const rules = readRules(fields.get('game'), rulebook);
  const table = new Table(rules, readDeal(fields.get('deal'), fields.get('cards'), rules));
  for (const word of fields.get('moves')?.words ?? []) playWord(table, word);
  return table;
}
