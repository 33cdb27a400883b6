import { engineFor } from '../pyramid/engine.ts';
import { pyramidBeginner } from '../pyramid/rules.ts';

export const engine = engineFor(pyramidBeginner);
