/** `--add`: other people's modules, in Node. */
import { Option } from 'commander';
import { withModuleStack } from '../../emu/node/stack.ts';
import type { Imported, Joined } from '../collection/adding.ts';
import { Collection, type Listing } from '../collection/collection.ts';
import type { GameModule } from '../collection/game.ts';
import { ModuleError } from '../collection/module-error.ts';
import { InputError } from '../text/input-error.ts';
import { complain } from './streams.ts';
import { UsageError } from './usage-error.ts';

export interface AddOptions {
  readonly add?: readonly string[];
}

export const addOption = (): Option =>
  new Option('--add <module>', 'join a JavaScript or TypeScript module to the collection; may be repeated').argParser(
    (path, earlier?: string[]) => [...(earlier ?? []), path],
  );

export async function importShared(path: string): Promise<object> {
  const [{ importModule }, { SHARED }] = await Promise.all([
    import('../../emu/node/bundle.ts'),
    import('../library/shared.ts'),
  ]);
  return importModule(path, SHARED);
}

/** Runs the modules and joins them to our own games. It never throws for a faulty one. A file named twice counts once. */
export async function loadModules(paths: readonly string[] = []): Promise<Joined> {
  const [{ locateModule }, { joinModules }, { BUILT_IN }] = await Promise.all([
    import('../../emu/node/bundle.ts'),
    import('../collection/adding.ts'),
    import('../games/built-in.ts'),
  ]);
  const imported: Imported[] = [];
  const seen = new Set<string>();
  for (const source of paths) {
    try {
      const file = locateModule(source);
      if (seen.has(file)) continue;
      seen.add(file);
      imported.push({ source, exported: await importShared(file) });
    } catch (failure) {
      imported.push({ source, failure });
    }
  }
  return joinModules(BUILT_IN, imported);
}

/** For a command that plays on without the faulty modules. */
export function warnOfFaults(faults: readonly ModuleError[]): void {
  for (const fault of faults) complain(`warning: ${withModuleStack(fault)}`);
}

/** For a command whose result would be wrong without them. */
export function refuseFaults(faults: readonly ModuleError[]): void {
  if (faults.length > 0) throw new UsageError(faults.map((fault) => withModuleStack(fault)).join('\nerror: '));
}

export async function collectionFor({ add }: AddOptions): Promise<Collection> {
  const { collection, faults } = await loadModules(add);
  refuseFaults(faults);
  return collection;
}

/** Just the game that is named by its id, if it is one of ours. Loading them all would delay each thread by half a second. */
export async function collectionWith(options: AddOptions & { readonly game?: string }): Promise<Collection> {
  const { add, game = '' } = options;
  const isId = !add && /^[a-z\d-]+$/.test(game);
  const module: GameModule | undefined = isId
    ? await import(`../games/${game}/index.ts`).catch(() => undefined)
    : undefined;
  return module?.game ? new Collection([{ ...module }]) : collectionFor(options);
}

/** An unforeseen error in the work of an added game becomes a `ModuleError`. */
export function blaming<Result>({ source }: Listing, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const isForeseen = [InputError, UsageError, ModuleError].some((kind) => error instanceof kind);
    throw source === undefined || isForeseen ? error : new ModuleError(source, error);
  }
}
