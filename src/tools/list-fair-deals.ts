// Writes fair-deals.ts, or with --winnable winnable-deals.ts, for each game that is named. A game that has either file
// keeps it, because those are its daily deals.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { writeOut } from '../../emu/node/files.ts';
import { FIND_KINDS, isOffered, type FindKind } from '../engine/find.ts';
import { engineOf, gameRulesOf } from '../games/rulebook.ts';
import { packDeals } from '../table/daily.ts';
import { GameTable } from '../table/table.ts';
import { endThreads, spreadEach, WORDS } from './spread.ts';

/** Four years. */
const DAYS = 1461;
/** Far from the deals that the benchmarks measure and that people try first. */
const FIRST_DEAL = 1_000_000;

function* numbersFrom(first: number): Generator<number> {
  for (let number = first; ; number++) yield number;
}

export function dealIfOffered(deal: number, { id, kind }: { id: string; kind: FindKind }): number | undefined {
  const rules = gameRulesOf(id);
  return isOffered(engineOf(rules), new GameTable(rules, deal), kind) ? deal : undefined;
}

async function listDeals(id: string, kind: FindKind): Promise<void> {
  const pathOf = (kind: string): string => fileURLToPath(new URL(`../games/${id}/${kind}-deals.ts`, import.meta.url));
  if (FIND_KINDS.map(pathOf).some(existsSync))
    throw new Error(`${id} has its daily deals already, and they must not change.`);
  const deals: number[] = [];
  for await (const deal of spreadEach(import.meta.url, dealIfOffered, numbersFrom(FIRST_DEAL), { id, kind }))
    if (deal !== undefined && deals.push(deal) === DAYS) break;
  await endThreads();
  const comment = '/** The daily deals, from `npm run fair-deals`. A released list must never change. */';
  writeOut(pathOf(kind), `${comment}\nexport const ${kind.toUpperCase()}_DEALS = \`\n${packDeals(deals)}\`;\n`);
  console.log(`${id}: ${DAYS} ${kind} deals among ${deals[DAYS - 1] - FIRST_DEAL + 1}`);
}

if (isMainThread) {
  const options = { winnable: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args: [...WORDS], options, allowPositionals: true });
  if (positionals.length === 0) throw new Error('Name a game: npm run fair-deals -- [--winnable] [--jobs N] ID');
  for (const { id } of positionals.map(gameRulesOf)) await listDeals(id, values.winnable ? 'winnable' : 'fair');
}
