/** What the table says, on the screen and to a screen reader. */
import { cardLabel, type Card } from 'lowrez-patience/cards';
import { plural, t, type Phrase } from 'lowrez-patience/toolkit';
import { COLUMN_NAMES, type Shift } from '../moves.ts';
import { dealsLeft, groupSize, SERIES, type SpiderPosition } from '../position.ts';

const letterOf = (column: number): string => COLUMN_NAMES[column].toUpperCase();
const listOf = (cards: readonly Card[]): string => cards.map(cardLabel).join(' ');

export const seriesNote = ({ series }: SpiderPosition): Phrase =>
  t('Series {done}/{all}', { done: series.length, all: SERIES });

export const dealsNote = (position: SpiderPosition): Phrase => t('Deals left: {count}', { count: dealsLeft(position) });

/** The card `count` from the exposed end. The exposed one tells the whole column. */
export function cardName(position: SpiderPosition, from: number, count: number): Phrase {
  const cards = position.columns[from];
  const hidden = position.faceDown[from];
  const column = letterOf(from);
  if (cards.length === 0) return t('Column {column}, empty', { column });
  if (count > cards.length - hidden) return t('A face-down card, column {column}', { column });
  const card = cardLabel(cards[cards.length - count]);
  if (count > groupSize(position, from)) return t('{card}, column {column}, cannot move', { card, column });
  if (count > 1) return t('{card}, column {column}, a group of {count}', { card, column, count });
  const under = listOf(cards.slice(hidden, -1).reverse());
  return under
    ? t('{card}, column {column}, on {under}, {hidden} face down', { card, column, under, hidden })
    : t('{card}, column {column}, {hidden} face down', { card, column, hidden });
}

export function shiftName({ columns }: SpiderPosition, { from, to, count }: Shift): Phrase {
  const ends = columns[from].slice(-count).map(cardLabel);
  const cards = count > 2 ? `${ends[0]}…${ends.at(-1)}` : ends.join(' ');
  const under = columns[to].at(-1);
  const column = letterOf(to);
  return under === undefined
    ? t('{cards} to the empty column {column}', { cards, column })
    : t('{cards} on {under}, column {column}', { cards, under: cardLabel(under), column });
}

/** What a step forward has shown. */
export function news(before: SpiderPosition, after: SpiderPosition): Phrase[] {
  const dealt = before.stock.slice(0, before.stock.length - after.stock.length);
  const finished = after.series.length - before.series.length;
  return [
    ...(dealt.length > 0 ? [t('Dealt: {cards}', { cards: listOf(dealt) })] : []),
    ...(finished > 0 ? [plural(finished, '{count} series leaves', '{count} series leave')] : []),
    ...after.faceDown.flatMap((depth, column) =>
      depth < before.faceDown[column]
        ? t('{card} turns up in column {column}', {
            card: cardLabel(after.columns[column][depth]),
            column: letterOf(column),
          })
        : [],
    ),
  ];
}
