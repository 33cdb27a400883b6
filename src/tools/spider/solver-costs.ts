import { Random } from '../../../emu/random.ts';
import { spider } from '../../games/spider/rules.ts';
import { SOLVER_COSTS, type Costs } from '../../games/spider/search/costs.ts';
import { attempt } from '../../games/spider/search/solver.ts';
import { Budget } from '../../search/budget.ts';
import { spread } from '../spread.ts';
import { shuffledPosition } from './self-play.ts';

const NAMES = Object.keys(SOLVER_COSTS);
const DEALS_A_ROUND = 200;
/** So narrow that only about a third of the deals are won, which tells good costs from bad. */
const WIDTH = 1000;
const NUDGE = 0.3;
const RATE = 0.006;

const costsOf = (values: readonly number[]): Costs => ({
  ...SOLVER_COSTS,
  ...Object.fromEntries(NAMES.map((name, index) => [name, Math.round(values[index])])),
});

/** Tries one deal with every cost nudged at random, and then with every nudge reversed. */
export function tryNudges(seed: number, values: readonly number[]): { wins: number; gradient: number[] } {
  const random = new Random(seed);
  const signs = values.map(() => random.pick([-1, 1]));
  const [up, down] = [1, -1].map((way) => {
    const costs = costsOf(
      values.map((value, index) => value * Math.exp(way * signs[index] * NUDGE) + random.fraction() - 0.5),
    );
    return Number(Array.isArray(attempt(shuffledPosition(spider, seed), costs, WIDTH, 0, new Budget())));
  });
  return { wins: up + down, gradient: signs.map((sign) => sign * (up - down)) };
}

export async function tuneCosts(rounds: number): Promise<void> {
  let values: number[] = Object.values(SOLVER_COSTS);
  for (let round = 0; round < rounds; round++) {
    const seeds = Array.from({ length: DEALS_A_ROUND }, (_, index) => round * DEALS_A_ROUND + index);
    const trials = await spread(import.meta.url, tryNudges, seeds, values);
    values = values.map(
      (value, index) => value * Math.exp(RATE * trials.reduce((sum, { gradient }) => sum + gradient[index], 0)),
    );
    console.log(
      `${trials.reduce((sum, { wins }) => sum + wins, 0)} wins in ${2 * DEALS_A_ROUND}`,
      JSON.stringify(costsOf(values)),
    );
  }
}
