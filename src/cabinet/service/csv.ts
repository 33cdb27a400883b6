/** The operator's exports, as RFC 4180 has them. */

import { entriesFor } from '../../table/scores.ts';
import { countersOf } from '../store/accounts.ts';
import type { CabinetContext } from '../context.ts';

import { countedGames } from './counters.ts';

type Cell = string | number;

/** Tells a spreadsheet that the file is UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Quotes alone would not stop a spreadsheet from reading `=A1` as a formula, or `007` and `1E5` as numbers. */
const asText = (text: string): string => (/^\p{L}/u.test(text) ? text : `'${text}`);

const field = (cell: Cell): string => (typeof cell === 'number' ? String(cell) : `"${cell.replaceAll('"', '""')}"`);

const csv = (rows: readonly (readonly Cell[])[]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');

export function countersCsv(cabinet: CabinetContext): string {
  const accounts = cabinet.accounts.state;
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
    ...countedGames(cabinet).flatMap(({ id }) =>
      Object.entries(countersOf(accounts, id)).map(([counter, value]) => [counter, id, value]),
    ),
  ]);
}

/** The last two columns are there only if a score has a time or options. */
export function scoresCsv({ tables, host }: CabinetContext): string {
  const rows = host.collection.playable.flatMap((about) =>
    Object.entries(tables.allOf({ about })).flatMap(([table, entries]) =>
      entries.map((entry) => {
        const { name, score, won, day, seconds = '', options = '' } = entry;
        const place = entriesFor(entries, options).indexOf(entry) + 1;
        return [about.id, table, place, asText(name), score, Number(won), day, seconds, options && asText(options)];
      }),
    ),
  );
  const all = [['game', 'table', 'place', 'name', 'score', 'won', 'day', 'seconds', 'options'], ...rows];
  const usesLastTwo = rows.some((row) => row.slice(-2).join('') !== '');
  return csv(usesLastTwo ? all : all.map((row) => row.slice(0, -2)));
}

export const faultsCsv = ({ faults }: CabinetContext): string =>
  csv([['time', 'times', 'cause'], ...faults.all.map(({ time, times, cause }) => [time, times, asText(cause)])]);
