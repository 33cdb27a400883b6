import { parseCard } from '../../../src/cards/card.ts';

const codes = (text) => text.split(' ').filter(Boolean);

export const run = (ranks, suit) => [...ranks].map((rank) => rank + suit).join(' ');

/** A position from columns such as `2c 9H 8S`, where lower case is face down. Columns not given are empty. */
export function laidOut(rules, texts, stock = '') {
  const columns = Array.from({ length: 10 }, (_, index) => codes(texts[index] ?? ''));
  return {
    ...rules.setUp(1, {}),
    columns: columns.map((column) => column.map(parseCard)),
    faceDown: columns.map((column) => column.filter((code) => code !== code.toUpperCase()).length),
    stock: codes(stock).map(parseCard),
  };
}
