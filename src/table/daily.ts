import { FAIR_DEALS } from '../../assets/fair-deals.ts';
import type { Rules } from './rules.ts';

const FIRST_DAY = Date.UTC(2026, 0, 1);
const MILLISECONDS_A_DAY = 86_400_000;

const unpacked = new Map<string, number[]>();

/** The fair deals that ship with a game. They are written as the gaps between them, in base 36. */
export function shippedFairDeals({ id }: Rules): readonly number[] {
  let deal = 0;
  const deals =
    unpacked.get(id) ??
    FAIR_DEALS[id]
      .trim()
      .split(/\s+/)
      .map((gap) => (deal += parseInt(gap, 36)));
  unpacked.set(id, deals);
  return deals;
}

/** The deal of a date such as `2026-12-25`. The list is a cycle, and neither it nor its first day may ever change. */
export function dailyDeal(rules: Rules, day: string): number {
  const deals = shippedFairDeals(rules);
  const days = Math.round((Date.parse(day) - FIRST_DAY) / MILLISECONDS_A_DAY);
  if (Number.isNaN(days)) throw new RangeError(`A day is written as 2026-12-25, not ${day}.`);
  return deals[((days % deals.length) + deals.length) % deals.length];
}
