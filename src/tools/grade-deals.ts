// Grades the shipped deals of each game that is named, and writes its grades.ts: npm run grade-deals -- ID
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { writeOut } from '../../emu/node/files.ts';
import { difficultyOf, gradeWithin, limitsFor } from '../engine/difficulty.ts';
import { BUILT_IN } from '../games/built-in.ts';
import { engineOf, gameRulesOf } from '../games/rulebook.ts';
import { shippedDeals, unpackDeals } from '../table/daily.ts';
import { GRADES } from '../table/grades.ts';
import { GameTable } from '../table/table.ts';
import { spread, WORDS } from './spread.ts';

export function difficultyOfDeal(deal: number, id: string): number {
  const rules = gameRulesOf(id);
  return difficultyOf(engineOf(rules), new GameTable(rules, deal).position);
}

async function gradeDeals(id: string): Promise<void> {
  const packed = shippedDeals(BUILT_IN.game(id));
  if (!packed) throw new Error(`${id} ships no deals. Run npm run fair-deals first.`);
  const difficulties = await spread(import.meta.url, difficultyOfDeal, unpackDeals(packed), id);
  const limits = limitsFor(difficulties);
  const grades = difficulties.map((difficulty) => gradeWithin(limits, difficulty));
  const letters = grades.map(([letter]) => letter).join('');
  writeOut(
    fileURLToPath(new URL(`../games/${id}/grades.ts`, import.meta.url)),
    `/** The grades of the shipped deals, from \`npm run grade-deals\`. */
export const GRADES = {
  limits: [${limits.join(', ')}],
  letters: \`\n${letters.replace(/.{120}(?=.)/g, '$&\n')}\`,
} as const;
`,
  );
  const counts = GRADES.map((grade) => `${grades.filter((other) => other === grade).length} ${grade}`);
  console.log(`${id}: ${counts.join(', ')}`);
}

if (isMainThread) {
  if (WORDS.length === 0) throw new Error('Name a game: npm run grade-deals -- [--jobs N] ID');
  for (const { id } of WORDS.map(gameRulesOf)) await gradeDeals(id);
}
