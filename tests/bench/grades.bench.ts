// Whether the grades differ, in tries that had no part in the grading. Name games to measure only those.
import { isMainThread } from 'node:worker_threads';
import { carelessGames } from '../../src/engine/difficulty.ts';
import { BUILT_IN } from '../../src/games/built-in.ts';
import { dealsOfGrade, GRADES } from '../../src/table/grades.ts';
import { GameTable } from '../../src/table/table.ts';
import { spread, WORDS } from '../../src/tools/spread.ts';
import { mean, meanWithInterval, rateWithInterval, report, target } from './measure.ts';

/** One try at each deal, so that the tries are independent of each other too. No deal's number is the grading's seed. */
export function tryAfresh(deal: number, id: string) {
  const engine = BUILT_IN.part(id, 'engine');
  return carelessGames(engine, new GameTable(engine.rules, deal).position, 1, deal)[0];
}

async function measure(game) {
  const { id } = game.rules;
  const merits = [];
  for (const grade of GRADES) {
    const tries = await spread(import.meta.url, tryAfresh, dealsOfGrade(game, grade), id);
    const wins = rateWithInterval(tries.filter(({ won }) => won).length, tries.length);
    report(
      `${id}, ${grade}`,
      `won ${wins}; progress ${meanWithInterval(tries.map(({ progress }) => 100 * progress))}%`,
    );
    merits.push(mean(tries.map(({ won, progress }) => (Number(won) + progress) / 2)));
  }
  const [easy, medium, hard] = merits.map((merit) => Math.round(1000 * (1 - merit)));
  target(`${id}, difficulty afresh`, `${easy}, ${medium}, ${hard}`, 'rising', easy < medium && medium < hard);
}

if (isMainThread) {
  const ids = WORDS.length > 0 ? WORDS : BUILT_IN.gameListings.map(({ id }) => id);
  for (const game of ids.map((id) => BUILT_IN.game(id))) if (game.grades) await measure(game);
}
