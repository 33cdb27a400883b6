import type { Engine } from '../../search/engine.ts';
import { withStockSorted } from '../../search/sampling.ts';
import type { Rules } from '../../table/rules.ts';
import { advisePyramid, stockIsKnown } from './search/player.ts';
import { pyramid, pyramidBeginner, type PyramidPosition } from './rules.ts';
import { solvePyramid } from './search/solver.ts';

const engineFor = (rules: Rules<PyramidPosition>): Engine<PyramidPosition, PyramidPosition> => ({
  rules,
  solve: solvePyramid,
  see: (position) => (stockIsKnown(position) ? position : withStockSorted(position)),
  advise: advisePyramid,
});

export const pyramidEngine = engineFor(pyramid);
export const pyramidBeginnerEngine = engineFor(pyramidBeginner);
