import type { FullEngine } from '../../engine/engine.ts';
import { takingAnything } from '../shared/search/careless.ts';
import { withStockSorted } from '../shared/search/sampling.ts';
import type { CardRules } from '../../cards/rules.ts';
import { advisePyramid, stockIsKnown } from './search/player.ts';
import { pyramid, type PyramidPosition } from './rules.ts';
import { solvePyramid } from './search/solver.ts';

export const engineFor = (rules: CardRules<PyramidPosition>): FullEngine<PyramidPosition, PyramidPosition> => ({
  rules,
  solve: solvePyramid,
  see: (position) => (stockIsKnown(position) ? position : withStockSorted(position)),
  advise: advisePyramid,
  playCarelessly: takingAnything(rules, 52, 0.2),
});

export const engine = engineFor(pyramid);
