import type { FullEngine } from '../../engine/engine.ts';
import { takingAnything } from '../shared/search/careless.ts';
import { withStockSorted } from '../shared/search/sampling.ts';
import { adviseSoliTree } from './search/player.ts';
import { soliTree, type SoliTreePosition } from './rules.ts';
import { solveSoliTree } from './search/solver.ts';

export const engine: FullEngine<SoliTreePosition, SoliTreePosition> = {
  rules: soliTree,
  solve: solveSoliTree,
  see: withStockSorted,
  advise: adviseSoliTree,
  playCarelessly: takingAnything(soliTree, 28),
};
