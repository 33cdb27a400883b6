import { spider2 } from '../spider/rules.ts';
import { engineOf, type SpiderEngine } from '../spider/search/engine-of.ts';
import { WEIGHTS } from './weights.ts';

export const engine: SpiderEngine = engineOf(spider2, WEIGHTS);
