// Writes fair-deals.ts for each game that is named. One that has the file keeps it, because those are its daily deals.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeOut } from '../../emu/node/files.ts';
import { dealsToOffer, gameRulesOf } from '../games/rulebook.ts';
import { packDeals } from '../table/daily.ts';

/** Four years. */
const DAYS = 1461;
/** Far from the deals that the benchmarks measure and that people try first. */
const FIRST_DEAL = 1_000_000;

const names = process.argv.slice(2);
if (names.length === 0) throw new Error('Name a game: npm run fair-deals -- ID');
for (const rules of names.map(gameRulesOf)) {
  const path = fileURLToPath(new URL(`../games/${rules.id}/fair-deals.ts`, import.meta.url));
  if (existsSync(path)) throw new Error(`${rules.id} has its daily deals already, and they must not change.`);
  const deals: number[] = [];
  for (const deal of dealsToOffer(rules, 'fair', FIRST_DEAL)) if (deals.push(deal) === DAYS) break;
  const comment = '/** The daily deals, from `npm run fair-deals`. A released list must never change. */';
  writeOut(path, `${comment}\nexport const FAIR_DEALS = \`\n${packDeals(deals)}\`;\n`);
  console.log(`${rules.id}: ${DAYS} fair deals among ${deals[DAYS - 1] - FIRST_DEAL + 1}`);
}
