import type { Engine } from '../../search/engine.ts';
import { withStockSorted } from '../../search/sampling.ts';
import { adviseMonteCarlo } from './search/player.ts';
import { monteCarlo, type MonteCarloPosition } from './rules.ts';
import { solveMonteCarlo } from './search/solver.ts';

export const monteCarloEngine: Engine<MonteCarloPosition, MonteCarloPosition> = {
  rules: monteCarlo,
  solve: solveMonteCarlo,
  see: withStockSorted,
  advise: adviseMonteCarlo,
};
