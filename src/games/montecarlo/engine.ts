import type { FullEngine } from '../../engine/engine.ts';
import { takingAnything } from '../shared/search/careless.ts';
import { withStockSorted } from '../shared/search/sampling.ts';
import { adviseMonteCarlo } from './search/player.ts';
import { monteCarlo, type MonteCarloPosition } from './rules.ts';
import { solveMonteCarlo } from './search/solver.ts';

export const engine: FullEngine<MonteCarloPosition, MonteCarloPosition> = {
  rules: monteCarlo,
  solve: solveMonteCarlo,
  see: withStockSorted,
  advise: adviseMonteCarlo,
  playCarelessly: takingAnything(monteCarlo, 52, 0.2),
};
