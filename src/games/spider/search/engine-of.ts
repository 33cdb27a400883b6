import { STOCK, type CardRules } from 'lowrez-patience/cards';
import type { Engine, Move } from 'lowrez-patience/toolkit';
import { playCarelessly } from '../careless.ts';
import { makeShift } from '../moves.ts';
import type { SpiderPosition } from '../position.ts';
import { unpackWeights } from './packing.ts';
import { Player, sightOf } from './player.ts';
import { explain } from './reasons.ts';
import type { Step } from './shorten.ts';
import { findWin } from './solver.ts';

const moveOf = (step: Step): Move => (step ? makeShift(step) : STOCK);

export type SpiderEngine = Required<
  Pick<Engine<SpiderPosition, SpiderPosition>, 'rules' | 'solve' | 'see' | 'advise' | 'playCarelessly'>
>;

export function engineOf(rules: CardRules<SpiderPosition>, packedWeights: string): SpiderEngine {
  let player: Player | undefined;
  return {
    rules,
    solve(position, budget) {
      const { verdict, line } = findWin(position, budget);
      return { verdict, moves: line.map(moveOf) };
    },
    see: sightOf,
    playCarelessly,
    advise(sight, strong) {
      player ??= new Player(sight.variant, unpackWeights(packedWeights));
      const plan = player.plan(sight, strong);
      return plan.length > 0 ? { move: moveOf(plan[0]), reason: explain(sight, plan) } : undefined;
    },
  };
}
