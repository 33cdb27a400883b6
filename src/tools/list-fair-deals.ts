// Writes assets/fair-deals.ts. A game that is listed already keeps its deals, because they are its daily deals.
import { fileURLToPath } from 'node:url';
import { writeOut } from '../../emu/node/files.ts';
import { FAIR_DEALS } from '../../assets/fair-deals.ts';
import { dealsToOffer } from '../engine/find.ts';
import { RULEBOOK } from '../games/rulebook.ts';
import type { Rules } from '../table/rules.ts';

/** Four years. */
const DAYS = 1461;
/** Far from the deals that the benchmarks measure and that people try first. */
const FIRST_DEAL = 1_000_000;

function packedDeals(rules: Rules): string {
  const gaps: string[] = [];
  let last = 0;
  for (const deal of dealsToOffer(rules, 'fair', FIRST_DEAL)) {
    gaps.push((deal - last).toString(36));
    last = deal;
    if (gaps.length === DAYS) break;
  }
  console.log(`${rules.id}: ${DAYS} fair deals among ${last - FIRST_DEAL + 1}`);
  return `\n${gaps.join(' ').replace(/(.{108}\S*) /g, '$1\n')}`;
}

const lists = RULEBOOK.map((rules) => `  '${rules.id}': \`${FAIR_DEALS[rules.id] ?? packedDeals(rules)}\`,`);

writeOut(
  fileURLToPath(new URL('../../assets/fair-deals.ts', import.meta.url)),
  `/**
 * Each game's daily deals, as the gaps between them in base 36. \`npm run fair-deals\` adds a new game's list.
 * A released list must never change.
 */
// prettier-ignore
export const FAIR_DEALS: Readonly<Record<string, string>> = {
${lists.join('\n')}
};
`,
);
