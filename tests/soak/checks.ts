import type { AccountsState } from '../../src/cabinet/store/accounts.ts';

export interface Check {
  readonly passed: boolean;
  readonly text: string;
}

export const PRICE = 2;

export const bytesOf = (texts: Iterable<string>) => [...texts].reduce((sum, text) => sum + Buffer.byteLength(text), 0);

/** `coins` is the visitors' own count. */
export function accountsBalance(
  coins: number,
  { coinsIn, coinsLeft, creditsUsed, games, visit }: AccountsState,
): Check[] {
  const plays = Object.values(games).reduce((sum, counters) => sum + counters.plays, visit ? 1 : 0);
  return [
    {
      passed: coins === coinsIn && coins === PRICE * creditsUsed + coinsLeft,
      text: `coins: ${coins} dropped, ${coinsIn} counted; ${creditsUsed} credits used at ${PRICE} each, ${coinsLeft} coins left`,
    },
    { passed: plays > 0 && plays === creditsUsed, text: `games: ${plays} played for ${creditsUsed} credits` },
  ];
}

const median = (values: number[]) => values.sort((first, second) => first - second)[values.length >> 1];

/** The first third of a run warms up. The last third's median may exceed the second's by the allowance at most. */
export function levelsOff(name: string, samples: readonly number[], allowance: number): Check {
  const third = Math.floor(samples.length / 3);
  const [first, second, last] = [0, 1, 2].map((part) => median(samples.slice(part * third, (part + 1) * third)));
  return {
    passed: last - second <= allowance,
    text: `${name}: ${first}, ${second}, ${last} by thirds (may grow by ${allowance})`,
  };
}
