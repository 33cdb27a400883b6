/** The field in words. */
import { joinWords, plural, t, timeText, type Phrase, type Words } from 'lowrez-patience/toolkit';
import { cellCaption } from '../grid.ts';
import { CLOSED, isMarked, MINE, minesLeft, rules, type Field, type Sight } from '../rules.ts';

/** A number names its closed neighbours, since on a grid of hexagons they are hard to work out by ear. */
export function cellLabel(sight: Sight, cell: number): Phrase {
  const { grid, shown, flags } = sight;
  const values = { cell: grid.names[cell] };
  const value = shown[cell];
  if (value === CLOSED) return flags[cell] ? t('{cell}: flagged', values) : t('{cell}: closed', values);
  if (value === MINE) return t('{cell}: exploded mine', values);
  if (value === 0) return t('{cell}: no mine around', values);
  const around = grid.neighbours[cell];
  const marked = around.filter((other) => isMarked(sight, other)).length;
  const closed = around.filter((other) => shown[other] === CLOSED && !flags[other]).map((other) => grid.names[other]);
  return joinWords(
    [
      plural(value, '{cell}: {count} mine around', '{cell}: {count} mines around', values),
      ...(marked > 0 ? [plural(marked, '{count} marked', '{count} marked')] : []),
      ...(closed.length > 0 ? [t('closed: {cells}', { cells: closed.join(' ') })] : []),
    ],
    ', ',
  );
}

export function describeField(field: Field): Words[] {
  const { last, lives, shown, mineCount } = field;
  const counts = [
    plural(lives, '{count} life', '{count} lives'),
    plural(minesLeft(field), '{count} mine left', '{count} mines left'),
    t('{open} of {all} safe cells open', { open: rules.score(field), all: shown.length - mineCount }),
  ];
  return [...(last === undefined ? [] : [cellLabel(field, last)]), joinWords(counts, ', ')];
}

export const winLine = (seconds: number): Phrase =>
  seconds > 0 ? t('Cleared in {time}.', { time: timeText(seconds) }) : t('The field is clear.');

export function lossLine({ grid }: Sight, safe: readonly number[]): Phrase {
  if (safe.length === 0) return t('No cell was sure, so a guess was needed.');
  const values = { cell: cellCaption(grid.names[safe[0]]) };
  return plural(
    safe.length,
    '{cell} was sure to be safe.',
    '{count} cells were sure to be safe, such as {cell}.',
    values,
  );
}
