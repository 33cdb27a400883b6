import type { Budget, Verdict } from 'lowrez-patience/toolkit';
import { COLUMNS, goesOn, SERIES, type SpiderPosition } from '../position.ts';
import { mix } from './bits.ts';
import { BYTES_PER_COLUMN, Columns } from './columns.ts';
import { CODES, codesOf, FACE_DOWN, SOLVER_COSTS, type Costs } from './costs.ts';
import { BYTES_PER_TABLE, Explorer, MOST_TABLES } from './explorer.ts';
import { shorten, type Step } from './shorten.ts';

/** Tables searched between two deals in the first attempt. Each further attempt is wider. */
const FIRST_WIDTH = 2000;
const GROWTH = 1.25;
const WIDEST = 100_000;
/** A search that has no limit stops by itself after about a minute. */
const MOST_ROUNDS = 60;
/** One table in this many is dealt on. */
const TABLES_PER_START = 30;
/** Added at random to the tables' ratings, so that those dealt on are not all alike. */
const NOISE = 20;
/** How far each cost strays in later attempts, so that they do not fail as the first did. */
const JITTER = 0.3;

const COLUMNS_PER_TABLE = 6;
const SPARE_COLUMNS = 1000;
/** The queues' levels, the costs of links and the spare columns. */
const FIXED_BYTES = 200_000;
const WORK_TO_SET_UP = 300;
const WORK_PER_TABLE = 2;
const WORK_PER_STEP = 0.06;

/** A table just after a deal, and how it came about. */
interface Start {
  readonly table: Int32Array;
  readonly depth: number;
  readonly series: number;
  readonly line: () => Step[];
}

/** A winning line, or `exhausted` if there is none, or `narrow` if a wider attempt might find one. */
export type Outcome = Step[] | 'exhausted' | 'narrow';

/** The tables that can be dealt on, the tidiest after the deal first. */
function tablesToDealOn(explorer: Explorer, stock: readonly number[], seed: number): number[] {
  const { columns, tables, cost, depth } = explorer;
  const keys: number[] = [];
  for (let table = 0; table < explorer.size; table++) {
    if (!explorer.canDeal(table, stock.length / COLUMNS)) continue;
    let rating = cost[table] + depth[table] * columns.costs.move + ((mix(table + seed * MOST_TABLES) >>> 8) % NOISE);
    for (let place = 0; place < COLUMNS; place++) {
      const column = tables[table * COLUMNS + place];
      const under = columns.top[column];
      rating += columns.links[stock[place] * CODES + under];
      if (!goesOn(columns.variant, stock[place], under)) rating += columns.costOfBreak(column);
    }
    keys.push(rating * MOST_TABLES + table);
  }
  return Array.from(Float64Array.from(keys).sort(), (key) => key & (MOST_TABLES - 1));
}

/** Searches `width` tables between one deal and the next, and deals on the best of them. */
export function attempt(position: SpiderPosition, costs: Costs, width: number, seed: number, budget: Budget): Outcome {
  const columns = new Columns(position.variant, costs, width * COLUMNS_PER_TABLE + SPARE_COLUMNS);
  const explorer = new Explorer(columns, width);
  const first = Int32Array.from(
    codesOf(position, (card) => card + FACE_DOWN),
    (codes) => columns.of(codes),
  );
  let starts: Start[] = [{ table: first, depth: 0, series: position.series.length, line: () => [] }];
  let isComplete = true;
  for (let stock = position.stock; ; stock = stock.slice(COLUMNS)) {
    const won = starts.find(({ series }) => series === SERIES);
    if (won) return won.line();
    const willDeal = stock.length > 0;
    explorer.reset(width, willDeal, willDeal);
    const entered = starts.filter(({ table, depth, series }) => explorer.addStart(table, depth, series) >= 0);
    const lineTo = (table: number): (() => Step[]) => {
      const { start, shifts } = explorer.pathTo(table);
      const before = entered[start].line;
      return () => [...before(), ...shifts];
    };
    for (let table = explorer.next(), steps = 0; table >= 0; steps = explorer.steps, table = explorer.next()) {
      if (explorer.series[table] === SERIES) return lineTo(table)();
      if (!budget.spend(WORK_PER_TABLE + WORK_PER_STEP * (explorer.steps - steps))) return 'narrow';
    }
    isComplete &&= explorer.isComplete;
    if (!willDeal) return isComplete ? 'exhausted' : 'narrow';

    const best = tablesToDealOn(explorer, stock, seed);
    // While nothing has been left out, keeping more may yet make a proof.
    const wanted = isComplete && best.length < width / 4 ? best.length : Math.ceil(width / TABLES_PER_START);
    const room = Math.min(wanted, Math.floor((columns.capacity - columns.size) / (2 * COLUMNS)));
    isComplete &&= best.length <= room;
    starts = best.slice(0, room).map((table) => {
      const dealt = explorer.tableAt(table).map((column, place) => columns.add(column, stock[place]));
      const before = lineTo(table);
      return {
        table: dealt.map((column) => columns.settled(column)),
        depth: explorer.depth[table] + 1,
        series: explorer.series[table] + dealt.filter((column) => columns.endsInSeries(column)).length,
        line: () => [...before(), undefined],
      };
    });
  }
}

function costsOfRound(round: number): Costs {
  const strayed = Object.entries(SOLVER_COSTS).map(([name, cost], index) => {
    const stray = (JITTER * mix(round * 100 + index)) / 2 ** 31;
    return [name, Math.round(cost * (1 + stray))];
  });
  return round === 0 ? SOLVER_COSTS : Object.fromEntries(strayed);
}

/** Sees every card. `unwinnable` means that an attempt held every table that can be reached. */
export function findWin(position: SpiderPosition, budget: Budget): { verdict: Verdict; line: Step[] } {
  // Half is left for the attempt before, which may not have been collected yet.
  const bytesPerTable = BYTES_PER_TABLE + COLUMNS_PER_TABLE * BYTES_PER_COLUMN;
  const widest = Math.min(WIDEST, (budget.memoryBytes / 2 - FIXED_BYTES) / bytesPerTable);
  for (let round = 0, width = FIRST_WIDTH; widest >= 1 && budget.spend(WORK_TO_SET_UP); round++, width *= GROWTH) {
    const outcome = attempt(position, costsOfRound(round), Math.floor(Math.min(widest, width)), round, budget);
    if (outcome === 'exhausted') return { verdict: 'unwinnable', line: [] };
    if (outcome !== 'narrow') return { verdict: 'winnable', line: shorten(position, outcome) };
    if (round === MOST_ROUNDS) break;
  }
  return { verdict: 'unknown', line: [] };
}
