// One deal of Spider or Mariant, solved or played, for the benchmarks to spread over threads.
import { autoplay, solve } from '../../src/engine/analysis.ts';
import { engine as mariant } from '../../src/games/mariant/engine.ts';
import { engine as spider1 } from '../../src/games/spider-1/engine.ts';
import { engine as spider2 } from '../../src/games/spider-2/engine.ts';
import { engine as spider } from '../../src/games/spider/engine.ts';
import { GameTable } from '../../src/table/table.ts';
import { deadline, timed } from './measure.ts';

const ENGINES = { 'spider-1': spider1, 'spider-2': spider2, spider, mariant };

export const GAMES = import.meta.url;
export const IDS = Object.keys(ENGINES);

export function solveDeal(deal, id) {
  const table = new GameTable(ENGINES[id].rules, deal);
  const { result, seconds } = timed(() => solve(ENGINES[id], table, { timeIsUp: deadline(10) }));
  const won = table.after(result.moves).status === 'won';
  if (won !== (result.verdict === 'winnable')) throw new Error(`The line of ${id} deal ${deal} does not win.`);
  return { won, moves: result.moves.length, seconds };
}

export function playDeal(deal, { id, strong }) {
  const table = new GameTable(ENGINES[id].rules, deal);
  const { result, seconds } = timed(() => autoplay(ENGINES[id], table, { strong }));
  return { won: result.status === 'won', moves: result.moves.length, seconds };
}
