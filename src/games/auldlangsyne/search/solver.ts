import type { Budget } from '../../../search/budget.ts';
import type { Solution } from '../../../engine/engine.ts';
import { cardsMove, STOCK } from '../../../cards/moves.ts';
import type { AuldLangSynePosition } from '../rules.ts';
import { AuldLangSyneSearch, DEAL } from './search.ts';

export function solveAuldLangSyne(position: AuldLangSynePosition, budget: Budget): Solution {
  const search = new AuldLangSyneSearch();
  const verdict = search.run(position, budget);
  const steps = verdict === 'winnable' ? search.steps.toReversed() : [];
  return { verdict, moves: steps.map((step) => (step === DEAL ? STOCK : cardsMove(step))) };
}
