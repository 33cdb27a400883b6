import type { Engine } from '../../search/engine.ts';
import { withStockSorted } from '../../search/sampling.ts';
import { adviseSoliTree } from './player.ts';
import { soliTree, type SoliTreePosition } from './rules.ts';
import { solveSoliTree } from './solver.ts';

export const soliTreeEngine: Engine<SoliTreePosition, SoliTreePosition> = {
  rules: soliTree,
  solve: solveSoliTree,
  see: withStockSorted,
  advise: adviseSoliTree,
};
