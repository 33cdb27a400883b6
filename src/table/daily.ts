const FIRST_DAY = Date.UTC(2026, 0, 1);
const MILLISECONDS_A_DAY = 86_400_000;

const unpacked = new Map<string, number[]>();

/** Rising deal numbers as the gaps between them, in base 36, which keeps a long list small. */
export const packDeals = (deals: readonly number[]): string =>
  deals
    .map((deal, index) => (deal - (deals[index - 1] ?? 0)).toString(36))
    .join(' ')
    .replace(/(.{108}\S*) /g, '$1\n');

export function unpackDeals(packed: string): readonly number[] {
  let deal = 0;
  const deals =
    unpacked.get(packed) ??
    packed
      .trim()
      .split(/\s+/)
      .map((gap) => (deal += parseInt(gap, 36)));
  unpacked.set(packed, deals);
  return deals;
}

/** The packed deals that ship with a game, which are its daily deals. */
export const shippedDeals = (game: { fairDeals?: string; winnableDeals?: string }): string | undefined =>
  game.fairDeals ?? game.winnableDeals;

/** The deal of a date such as `2026-12-25`. The list is a cycle, and neither it nor its first day may ever change. */
export function dealOfDay(packed: string, day: string): number {
  const deals = unpackDeals(packed);
  const days = Math.round((Date.parse(day) - FIRST_DAY) / MILLISECONDS_A_DAY);
  if (Number.isNaN(days)) throw new RangeError(`A day is written as 2026-12-25, not ${day}.`);
  return deals[((days % deals.length) + deals.length) % deals.length];
}
