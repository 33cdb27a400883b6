import { findChoice } from '../../emu/text.ts';
import type { Rules } from './rules.ts';

/** The game with this id, or with this name in either language: `xvn`, `Quinzaine`, `Monte Carlo`, `Pyramide`. */
export const rulesNamed = (text: string, rulebook: readonly Rules[]): Rules | undefined =>
  rulebook.find(({ id }) => id === text) ?? rulebook.find(({ id, name }) => findChoice(text, [id, name.en, name.fr]));
