import type { Random } from '../../../../emu/random.ts';
import type { CarelessGame } from '../../../engine/engine.ts';
import { Budget } from '../../../search/budget.ts';
import type { XvnPosition } from '../rules.ts';
import { Beam } from './beam.ts';
import { countOnSeries, HEIGHTS, STATE_WORDS } from './state.ts';
import { WEIGHTS } from './weights.ts';

const LINES_IN_MIND = 4;
/** Each weight is off by up to this share of itself. */
const MISJUDGEMENT = 0.25;
/** In units of work. */
const PATIENCE = 8000;

/** Keeps only a few lines in mind, and misjudges them in a way of its own. */
export function playCarelessly(start: XvnPosition, random: Random): CarelessGame {
  const weights = WEIGHTS.map((weight) => weight * (1 + MISJUDGEMENT * (2 * random.fraction() - 1)));
  const beam = new Beam(start, weights, new Budget({ work: PATIENCE }));
  if (beam.run({ width: LINES_IN_MIND }) === 'won') return { won: true, progress: 1 };
  const last = new Int32Array(STATE_WORDS);
  beam.kept.read(beam.kept.size - 1, last);
  return { won: false, progress: countOnSeries(last[HEIGHTS]) / 104 };
}
