import { spider } from './rules.ts';
import { engineOf, type SpiderEngine } from './search/engine-of.ts';
import { WEIGHTS } from './weights.ts';

export const engine: SpiderEngine = engineOf(spider, WEIGHTS);
