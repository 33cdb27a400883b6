import type { FullEngine } from '../../engine/engine.ts';
import { takingAnything } from '../shared/search/careless.ts';
import { withStockSorted } from '../shared/search/sampling.ts';
import { adviseAuldLangSyne } from './search/player.ts';
import { auldLangSyne, type AuldLangSynePosition } from './rules.ts';
import { solveAuldLangSyne } from './search/solver.ts';

export const engine: FullEngine<AuldLangSynePosition, AuldLangSynePosition> = {
  rules: auldLangSyne,
  solve: solveAuldLangSyne,
  see: withStockSorted,
  advise: adviseAuldLangSyne,
  playCarelessly: takingAnything(auldLangSyne, 48),
};
