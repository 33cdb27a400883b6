import type { Engine } from '../../search/engine.ts';
import { withStockSorted } from '../../search/sampling.ts';
import { adviseAuldLangSyne } from './search/player.ts';
import { auldLangSyne, type AuldLangSynePosition } from './rules.ts';
import { solveAuldLangSyne } from './search/solver.ts';

export const auldLangSyneEngine: Engine<AuldLangSynePosition, AuldLangSynePosition> = {
  rules: auldLangSyne,
  solve: solveAuldLangSyne,
  see: withStockSorted,
  advise: adviseAuldLangSyne,
};
