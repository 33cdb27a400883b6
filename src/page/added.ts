/** Runs an added module in the page. This file is fetched only when one is opened. */
import { partsOf } from '../collection/added-parts.ts';
import type { PartName } from '../collection/collection.ts';
import type { About, GameModule, Parts } from '../collection/game.ts';
import { ModuleError } from '../collection/module-error.ts';
import { SHARED } from '../library/shared.ts';

/** What `--add` writes into the site for each module. It has been checked already. */
export interface AddedModule {
  readonly about: About;
  readonly source: string;
  readonly parts: readonly PartName[];
  /** The entries of the package that it imports. */
  readonly uses: readonly string[];
  fetch(): Promise<{ default: (libraries: Record<string, object>) => Promise<GameModule> }>;
}

const opened = new Map<AddedModule, Promise<Parts>>();

/** Rejects with a `ModuleError` if the module's own code throws, and otherwise only if it cannot be fetched. */
export async function openAdded(module: AddedModule): Promise<Parts> {
  const [{ default: run }, libraries] = await Promise.all([
    module.fetch(),
    Promise.all(module.uses.map(async (name) => [name, await SHARED[name]()])),
  ]);
  const fail = (cause: unknown): never => {
    console.error(`${module.source} failed:`, cause);
    throw new ModuleError(module.source, cause);
  };
  // Several parts may be asked for at once, and the module must run only once.
  const parts = opened.get(module) ?? run(Object.fromEntries(libraries)).then(partsOf).catch(fail);
  opened.set(module, parts);
  return parts;
}
