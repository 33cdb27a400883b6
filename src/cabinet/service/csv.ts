/** The operator's exports, as RFC 4180 has them. */
import { GAMES } from '../games.ts';
import { tallyOf } from '../store/books.ts';
import type { Venue } from '../venue.ts';

type Cell = string | number;

/** Tells a spreadsheet that the file is UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Quotes alone would not stop a spreadsheet from reading `=A1` as a formula, or `007` and `1E5` as numbers. */
const asText = (text: string): string => (/^\p{L}/u.test(text) ? text : `'${text}`);

const field = (cell: Cell): string => (typeof cell === 'number' ? String(cell) : `"${cell.replaceAll('"', '""')}"`);

const csv = (rows: readonly (readonly Cell[])[]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');

export function countersCsv({ books: { accounts } }: Venue): string {
  const totals = [
    'coinsIn',
    'coinsSpent',
    'coinsLeft',
    'coinsCleared',
    'creditsUsed',
    'refunds',
    'coinsCarried',
  ] as const;
  return csv([
    ['counter', 'game', 'value'],
    ...totals.map((counter) => [counter, '', accounts[counter]]),
    ...GAMES.flatMap(({ rules: { id } }) =>
      Object.entries(tallyOf(accounts, id)).map(([counter, value]) => [counter, id, value]),
    ),
  ]);
}

export function scoresCsv({ tables }: Venue): string {
  const rows = GAMES.flatMap((game) =>
    Object.entries(tables.of(game)).flatMap(([table, entries]) =>
      entries.map(({ name, score, won, day }, index) => [
        game.rules.id,
        table,
        index + 1,
        asText(name),
        score,
        Number(won),
        day,
      ]),
    ),
  );
  return csv([['game', 'table', 'place', 'name', 'score', 'won', 'day'], ...rows]);
}

export const faultsCsv = ({ faults }: Venue): string =>
  csv([['time', 'times', 'cause'], ...faults.all.map(({ time, times, cause }) => [time, times, asText(cause)])]);
