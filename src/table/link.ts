import { makeRecord } from './record.ts';
import type { Table } from './table.ts';

/** What follows the page's address in a link to a whole game. The fragment keeps it out of servers' logs. */
export function gameLink(table: Pick<Table, 'rules' | 'deal' | 'log'>): string {
  const record = makeRecord(table).trim().replace(/\n +/g, ' ');
  return `#${new URLSearchParams({ record })}`;
}

/** What follows the page's address in a link to a deal alone. */
export function dealLink({ rules, deal }: Pick<Table, 'rules' | 'deal'>): string {
  return typeof deal === 'number' ? `?game=${rules.id}&deal=${deal}` : gameLink({ rules, deal, log: [] });
}
