import { auldLangSyneEngine } from '../games/auldlangsyne/engine.ts';
import { monteCarloEngine } from '../games/montecarlo/engine.ts';
import { pokerEngine } from '../games/poker/engine.ts';
import { pyramidBeginnerEngine, pyramidEngine } from '../games/pyramid/engine.ts';
import { soliTreeEngine } from '../games/solitree/engine.ts';
import { xvnEngine } from '../games/xvn/engine.ts';
import type { Engine } from '../search/engine.ts';
import type { Rules } from '../table/rules.ts';

/** Listed apart from the games, so that the page loads no solver and the worker loads no picture. */
const ENGINES: readonly Engine[] = [
  pokerEngine,
  monteCarloEngine,
  pyramidEngine,
  pyramidBeginnerEngine,
  soliTreeEngine,
  auldLangSyneEngine,
  xvnEngine,
];

export function engineOf({ id }: Rules): Engine {
  const engine = ENGINES.find(({ rules }) => rules.id === id);
  if (!engine) throw new Error(`${id} is missing from the list of engines.`);
  return engine;
}
