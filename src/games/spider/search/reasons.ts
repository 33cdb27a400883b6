import { cardLabel } from 'lowrez-patience/cards';
import { plural, t, type Phrase } from 'lowrez-patience/toolkit';
import type { Shift } from '../moves.ts';
import { afterShift, continuesSeries, faceDownCount, type SpiderPosition } from '../position.ts';
import type { Step } from './shorten.ts';

/** What a move does that is good in itself. */
type Gain = 'series' | 'turn' | 'join' | 'space';

const movedCard = ({ columns }: SpiderPosition, { from, count }: Shift): number =>
  columns[from][columns[from].length - count];

function gainOf(position: SpiderPosition, shift: Shift): Gain | undefined {
  const after = afterShift(position, shift);
  const card = movedCard(position, shift);
  const joins = (column: readonly number[]): boolean => continuesSeries(card, column[column.length - 1]);
  if (after.series.length > position.series.length) return 'series';
  if (faceDownCount(after) < faceDownCount(position)) return 'turn';
  if (joins(position.columns[shift.to]) && !joins(after.columns[shift.from])) return 'join';
  return after.columns[shift.from].length === 0 ? 'space' : undefined;
}

function reasonNow(gain: Gain, card: string): Phrase {
  if (gain === 'series') return t('This finishes a series.');
  if (gain === 'turn') return t('This turns up a card.');
  return gain === 'join' ? t('This joins {card} to its own suit.', { card }) : t('This empties a column.');
}

function reasonLater(gain: Gain, card: string, count: number): Phrase {
  if (gain === 'series')
    return plural(count, 'A series can be finished in {count} move.', 'A series can be finished in {count} moves.');
  if (gain === 'turn')
    return plural(count, 'A card can be turned up in {count} move.', 'A card can be turned up in {count} moves.');
  if (gain === 'join') return t('This makes way for {card} to join its suit.', { card });
  return plural(count, 'A column can be emptied in {count} move.', 'A column can be emptied in {count} moves.');
}

/** Why the first step of a plan is worth making: the first gain that the plan comes to. */
export function explain(start: SpiderPosition, plan: readonly Step[]): Phrase {
  const [first] = plan;
  if (!first) return t('No move is worth more than a deal now.');
  let position = start;
  for (const [index, shift] of plan.entries()) {
    if (!shift) break;
    const gain = gainOf(position, shift);
    const card = cardLabel(movedCard(position, shift));
    if (gain) return index === 0 ? reasonNow(gain, card) : reasonLater(gain, card, index + 1);
    position = afterShift(position, shift);
  }
  return start.columns[first.to].length === 0
    ? t('An empty column must be filled before the deal.')
    : t('This leaves a better table for the deal.');
}
