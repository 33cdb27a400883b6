/** Counts the ways to lay mines that satisfy some clues, one cell at a time. */
import type { Clue } from './clues.ts';

/** Partial layouts that leave every clue wanting the same number of mines. */
interface State {
  /** Indexed by the mines laid so far: how many such layouts there are. */
  readonly ways: number[];
  /** Indexed in the same way: the weight of all the ways to finish one. */
  rest: number[];
  /** Where a safe cell leads, and where a mine does. */
  readonly next: (State | undefined)[];
}

const newState = (): State => ({ ways: [], rest: [], next: [] });

/** The work grows with the clues that are begun and not finished, so each step keeps those few. */
function sweepOrder(clues: readonly Clue[], cluesOf: ReadonlyMap<number, number[]>): number[] {
  const left = clues.map(({ cells }) => cells.length);
  const costOf = (clue: number): number => (left[clue] === clues[clue].cells.length ? 1 : -1 / left[clue]);
  const waiting = new Map(cluesOf);
  const order: number[] = [];
  while (waiting.size > 0) {
    let [best, least] = [0, Infinity];
    for (const [cell, own] of waiting) {
      const isBegun = own.some((clue) => costOf(clue) < 0);
      const cost = own.reduce((sum, clue) => sum + costOf(clue), isBegun ? 0 : 6);
      if (cost < least) [best, least] = [cell, cost];
    }
    for (const clue of waiting.get(best) ?? []) left[clue]--;
    waiting.delete(best);
    order.push(best);
  }
  return order;
}

export interface Count {
  /** The weight of the layouts that have a mine in each of the clues' cells. */
  readonly withMine: ReadonlyMap<number, number>;
  /** How many layouts have each number of mines. It has gaps. */
  readonly ways: readonly number[];
}

/** `weightOf` gives the weight of one layout of that many mines. Nothing is subtracted, so a zero is exact. */
export function countLayouts(clues: readonly Clue[], weightOf: (mines: number) => number): Count {
  const cluesOf = new Map<number, number[]>();
  clues.forEach(({ cells }, clue) => {
    for (const cell of cells) cluesOf.set(cell, [...(cluesOf.get(cell) ?? []), clue]);
  });
  const order = sweepOrder(clues, cluesOf);
  const left = clues.map(({ cells }) => cells.length);

  // A state's key has one character for each clue: the mines that it still wants.
  let layer = new Map([[String.fromCharCode(...clues.map(({ mines }) => mines)), { ...newState(), ways: [1] }]]);
  const layers = order.map((cell) => {
    const own = cluesOf.get(cell) ?? [];
    const states = layer;
    layer = new Map();
    for (const clue of own) left[clue]--;
    for (const [key, state] of states) {
      for (const mine of [0, 1]) {
        const wants = (clue: number): number => key.charCodeAt(clue) - mine;
        if (own.some((clue) => wants(clue) < 0 || wants(clue) > left[clue])) continue;
        let after = key;
        if (mine)
          for (const clue of own)
            after = after.slice(0, clue) + String.fromCharCode(wants(clue)) + after.slice(clue + 1);
        const next = layer.get(after) ?? newState();
        layer.set(after, (state.next[mine] = next));
        state.ways.forEach((ways, laid) => (next.ways[laid + mine] = (next.ways[laid + mine] ?? 0) + ways));
      }
    }
    return [...states.values()];
  });

  const [end] = layer.values();
  end.rest = end.ways.map((_, laid) => weightOf(laid));
  const withMine = new Map<number, number>();
  for (let step = order.length - 1; step >= 0; step--) {
    let weight = 0;
    for (const state of layers[step]) {
      const [ifSafe, ifMine] = state.next;
      state.rest = state.ways.map((ways, laid) => {
        const rest = ifMine?.rest[laid + 1] ?? 0;
        weight += ways * rest;
        return rest + (ifSafe?.rest[laid] ?? 0);
      });
    }
    withMine.set(order[step], weight);
  }
  return { withMine, ways: end.ways };
}
