import type { Engine } from '../engine/engine.ts';
import type { EngineFeature, GameModule, Parts } from './game.ts';

/** A plain copy with changes. The original may be an instance of a class, whose methods a spread would lose. */
function changed<Thing extends object>(original: Thing, changes: Partial<Thing>): Thing {
  const copy: Record<string, unknown> = {};
  for (let owner = original; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const key of Object.getOwnPropertyNames(owner).filter((name) => name !== 'constructor')) {
      const value: unknown = Reflect.get(original, key);
      copy[key] = typeof value === 'function' ? value.bind(original) : value;
    }
  }
  return { ...copy, ...changes } as Thing;
}

function featuresOf(engine: Engine | undefined): EngineFeature[] {
  const has = (method: keyof Engine): boolean => engine?.[method] !== undefined;
  const offered: Record<EngineFeature, boolean> = {
    hints: has('advise'),
    solutions: has('solve'),
    verdicts: has('solve'),
    par: has('solve') && has('solveBest'),
    demonstrations: has('advise') || has('plan'),
  };
  return (Object.keys(offered) as EngineFeature[]).filter((feature) => offered[feature]);
}

/** An added module's parts, with what its author need not write: its rules' id, its engine's rules and features. */
export function partsOf({
  about,
  game,
  engine,
  title,
  guide,
  finale,
  music,
  readme,
  default: program,
}: GameModule): Parts {
  if (!game) return { default: program, title, music, readme };
  const rules = game.rules.id === about.id ? game.rules : changed(game.rules, { id: about.id });
  return {
    game: changed(game, { rules, engineFeatures: featuresOf(engine) }),
    engine: engine && changed(engine, { rules }),
    title,
    guide,
    readme,
    finale,
    music,
  };
}
