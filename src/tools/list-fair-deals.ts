// Writes fair-deals.ts, or with --winnable winnable-deals.ts, for each game that is named. A game that has either file
// keeps it, because those are its daily deals.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { writeOut } from '../../emu/node/files.ts';
import { FIND_KINDS } from '../engine/find.ts';
import { dealsToOffer, gameRulesOf } from '../games/rulebook.ts';
import { packDeals } from '../table/daily.ts';

/** Four years. */
const DAYS = 1461;
/** Far from the deals that the benchmarks measure and that people try first. */
const FIRST_DEAL = 1_000_000;

const { values, positionals } = parseArgs({ options: { winnable: { type: 'boolean' } }, allowPositionals: true });
if (positionals.length === 0) throw new Error('Name a game: npm run fair-deals -- [--winnable] ID');
const kind = values.winnable ? 'winnable' : 'fair';
for (const rules of positionals.map(gameRulesOf)) {
  const pathOf = (kind: string): string =>
    fileURLToPath(new URL(`../games/${rules.id}/${kind}-deals.ts`, import.meta.url));
  if (FIND_KINDS.map(pathOf).some(existsSync))
    throw new Error(`${rules.id} has its daily deals already, and they must not change.`);
  const deals: number[] = [];
  for (const deal of dealsToOffer(rules, kind, FIRST_DEAL)) if (deals.push(deal) === DAYS) break;
  const comment = '/** The daily deals, from `npm run fair-deals`. A released list must never change. */';
  writeOut(pathOf(kind), `${comment}\nexport const ${kind.toUpperCase()}_DEALS = \`\n${packDeals(deals)}\`;\n`);
  console.log(`${rules.id}: ${DAYS} ${kind} deals among ${deals[DAYS - 1] - FIRST_DEAL + 1}`);
}
