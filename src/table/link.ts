import { optionsText } from './options.ts';
import { makeRecord, type Recorded } from './record.ts';

/** What follows the page's address in a link to a whole game. The fragment keeps it out of servers' logs. */
export function gameLink(table: Recorded): string {
  const record = makeRecord(table).trim().replace(/\n +/g, ' ');
  return `#${new URLSearchParams({ record })}`;
}

/** What follows the page's address in a link to a deal alone. */
export function dealLink({ rules, deal, options }: Omit<Recorded, 'log'>): string {
  if (typeof deal !== 'number') return gameLink({ rules, deal, options, log: [] });
  const chosen = optionsText(rules, options).replaceAll(' ', '+');
  return `?game=${rules.id}&deal=${deal}${chosen && `&options=${chosen}`}`;
}
