import { parseCard, type Card } from './card.ts';
import { dealCards } from './deal.ts';

/**
 * A whole deal with some cards in chosen places, for a guide. `{ 22: '6S 7D' }` makes those cards 22 and 23, counted
 * from 1 in dealing order. The other cards keep the order of deal 1.
 */
export function preparedDeal(packs: 1 | 2, runs: Readonly<Record<number, string>>): Card[] {
  const spare = dealCards(1, packs);
  const places = spare.map((): Card | undefined => undefined);
  for (const [first, run] of Object.entries(runs)) {
    run.split(' ').forEach((name, offset) => {
      const [index, place] = [spare.indexOf(parseCard(name) ?? -1), Number(first) - 1 + offset];
      if (index < 0) throw new RangeError(`${name} is no card, or is used too often.`);
      if (!(place in places) || places[place] !== undefined) throw new RangeError(`Place ${place + 1} is not free.`);
      [places[place]] = spare.splice(index, 1);
    });
  }
  let next = 0;
  return places.map((card) => card ?? spare[next++]);
}
