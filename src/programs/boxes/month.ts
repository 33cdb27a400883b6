/** The names and the grid of a calendar. A day is written as `2026-12-25`. */
import type { Outcome } from '../../table/statistics.ts';
import { t, tIn, type Phrase } from '../../text/phrase.ts';

// prettier-ignore
const MONTHS = [
  t('January'), t('February'), t('March'), t('April'), tIn('a month', 'May'), t('June'),
  t('July'), t('August'), t('September'), t('October'), t('November'), t('December'),
];

// prettier-ignore
export const WEEKDAYS = [
  t('Mon'), t('Tue'), t('Wed'), t('Thu'), t('Fri'), tIn('a weekday', 'Sat'), tIn('a weekday', 'Sun'),
];

export const MARKS: Readonly<Record<Outcome, readonly [mark: string, meaning: Phrase]>> = {
  won: ['★', tIn('a daily deal', 'won')],
  assisted: ['✓', tIn('a daily deal', 'won with help')],
  lost: ['×', tIn('a daily deal', 'lost')],
  open: ['○', tIn('a daily deal', 'begun')],
};

export const markOf = (outcome: Outcome | undefined): readonly [mark: string, meaning: Phrase] =>
  outcome ? MARKS[outcome] : ['', tIn('a daily deal', 'not played')];

export interface Month {
  readonly name: Phrase;
  readonly weeks: number;
  /** A week begins on Monday. */
  readonly days: readonly { day: string; number: number; weekday: number; week: number }[];
}

export function monthOf(day: string, monthsBack = 0): Month {
  const [year, month] = day.split('-').map(Number);
  const dateOf = (number: number): Date => new Date(Date.UTC(year, month - 1 - monthsBack, number));
  const first = dateOf(1);
  const blanks = (first.getUTCDay() + 6) % 7;
  const days = Array.from({ length: 31 }, (_, index) => dateOf(index + 1))
    .filter((date) => date.getUTCMonth() === first.getUTCMonth())
    .map((date, index) => ({
      day: date.toISOString().slice(0, 10),
      number: index + 1,
      weekday: (blanks + index) % 7,
      week: Math.floor((blanks + index) / 7),
    }));
  const name = t('{month} {year}', { month: MONTHS[first.getUTCMonth()], year: first.getUTCFullYear() });
  return { name, days, weeks: Math.ceil((blanks + days.length) / 7) };
}
