import type { Budget } from '../../../search/budget.ts';
import type { Verdict } from '../../../engine/engine.ts';
import type { XvnMove } from '../moves.ts';
import type { XvnPosition } from '../rules.ts';
import { Beam } from './beam.ts';
import { WEIGHTS } from './weights.ts';

/** Single moves. The line is empty unless the verdict is `winnable`. */
export interface Finding {
  readonly verdict: Verdict;
  readonly line: readonly XvnMove[];
}

/** Wide enough for a line worth watching, at about a tenth of a second for a whole deal. */
export const USUAL_WIDTH = 100;
const HASTE = 100;
const WIDENING = 4;
const WIDENING_FOR_PAR = 2.5;

/** Widens the beam until it wins, or until it holds every position that can be reached. */
function decide(beam: Beam, firstWidth: number): Finding {
  for (let width = firstWidth; ; width *= WIDENING) {
    let outcome = beam.run({ width });
    // Where the ratings mislead, a second opinion often wins at far less cost than a wider beam.
    if (outcome === 'narrow') outcome = beam.run({ width, haste: HASTE });
    if (outcome === 'won') return { verdict: 'winnable', line: beam.line() };
    if (outcome !== 'narrow') return { verdict: outcome === 'exhausted' ? 'unwinnable' : 'unknown', line: [] };
  }
}

export const findWin = (position: XvnPosition, budget: Budget, firstWidth = USUAL_WIDTH): Finding =>
  decide(new Beam(position, WEIGHTS, budget), firstWidth);

const countTransfers = (line: readonly XvnMove[]): number => line.filter(({ to }) => typeof to === 'number').length;

/** Goes on widening for a shorter win, until there can be none or the work or the memory runs out. */
export function findBestWin(position: XvnPosition, budget: Budget): Finding {
  const beam = new Beam(position, WEIGHTS, budget);
  const first = decide(beam, USUAL_WIDTH);
  if (first.verdict !== 'winnable') return first;
  let { line } = first;
  while (beam.overflowed && countTransfers(line) > 0) {
    const width = Math.ceil(beam.width * WIDENING_FOR_PAR);
    const outcome = beam.run({ width, mostTransfers: countTransfers(line) - 1 });
    if (outcome === 'stopped') break;
    if (outcome === 'won') line = beam.line();
  }
  return { verdict: 'winnable', line };
}
