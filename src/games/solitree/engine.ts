import type { Engine } from '../../search/engine.ts';
import { withStockSorted } from '../../search/sampling.ts';
import { adviseSoliTree } from './search/player.ts';
import { soliTree, type SoliTreePosition } from './rules.ts';
import { solveSoliTree } from './search/solver.ts';

export const soliTreeEngine: Engine<SoliTreePosition, SoliTreePosition> = {
  rules: soliTree,
  solve: solveSoliTree,
  see: withStockSorted,
  advise: adviseSoliTree,
};
