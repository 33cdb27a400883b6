/** Runs scripts against their reference pictures. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ModelId } from '../machines/model.ts';
import type { Catalogue } from '../script/catalogue.ts';
import { Playback } from '../script/player.ts';
import { modelsOf, ScriptError, shotsOf, type Script } from '../script/script.ts';
import { failuresIn, filesOf, findScripts, stemOf } from './layout.ts';
import { loadScript, type LoadedScript } from './load.ts';
import { checkSubject, ignoreInGit, type Check, type Update } from './reference.ts';
import { signalsReleased } from './signals.ts';
import { withModuleStack } from './stack.ts';
import { subjectOf } from './subject.ts';
import { isOurReference, unusedAmong } from './unused.ts';

export interface RunOptions {
  readonly catalogue?: Catalogue;
  /** By default, missing references are written except in CI. */
  readonly update?: Update;
  /** Hears of each script as it ends. */
  readonly onScript?: (result: ScriptResult) => void;
}

export interface ShotResult extends Check {
  readonly name: string;
  readonly line: number;
  readonly model?: ModelId;
}

export interface ScriptResult {
  readonly file: string;
  readonly shots: readonly ShotResult[];
  /** What kept it from being read, played or compared. */
  readonly errors: readonly string[];
  /** The references that it names. Undefined if it could not be read. */
  readonly references?: readonly string[];
  readonly seconds: number;
}

export interface RunResult {
  readonly folder: string;
  readonly scripts: readonly ScriptResult[];
  /** References that no script takes. */
  readonly unused: readonly string[];
  /** Other pictures that lie where references would. The kit may not have made them. */
  readonly strangers?: readonly string[];
}

function runOn(
  loaded: LoadedScript,
  model: ModelId | undefined,
  update: Update | undefined,
): Pick<ScriptResult, 'shots' | 'errors'> {
  const { file } = loaded.script;
  const shots: ShotResult[] = [];
  const errors: string[] = [];
  const attempt = (work: () => unknown): void => {
    try {
      work();
    } catch (error) {
      errors.push(withModuleStack(error, model && error instanceof ScriptError ? ` (on ${model})` : ''));
    }
  };
  attempt(() => {
    const playback = new Playback(loaded.script, loaded.program, model);
    // The shots before a step that fails often show why it did.
    attempt(() => playback.finish());
    for (const { name, line, frame, ignored } of playback.shots) {
      const options = { ...filesOf(file, name, model), ignored, update };
      attempt(() => shots.push({ ...checkSubject(subjectOf(frame), options), name, line, model }));
    }
    const failures = failuresIn(dirname(file));
    if (existsSync(join(failures, stemOf(file)))) ignoreInGit(failures);
  });
  return { shots, errors };
}

function referencesNamedBy(script: Script): string[] {
  const shots = shotsOf(script);
  if (shots.length === 0) throw new ScriptError(script.file, undefined, 'It has no "shot" step, so it tests nothing.');
  return modelsOf(script).flatMap((model) => shots.map(({ name }) => filesOf(script.file, name, model).reference));
}

/** Runs one script on each machine that it names. Whatever goes wrong is in the result. */
export async function runScript(file: string, { catalogue, update }: RunOptions = {}): Promise<ScriptResult> {
  const began = performance.now();
  const ended = (result: Omit<ScriptResult, 'file' | 'seconds'>): ScriptResult => ({
    file,
    ...result,
    seconds: (performance.now() - began) / 1000,
  });
  try {
    const loaded = await loadScript(file, catalogue);
    const references = referencesNamedBy(loaded.script);
    const runs: ReturnType<typeof runOn>[] = [];
    for (const model of modelsOf(loaded.script)) {
      runs.push(runOn(loaded, model, update));
      await signalsReleased();
    }
    return ended({ references, shots: runs.flatMap((run) => run.shots), errors: runs.flatMap((run) => run.errors) });
  } catch (error) {
    return ended({ shots: [], errors: [withModuleStack(error)] });
  }
}

/** `path` is a folder of scripts, or one script. */
export async function runScripts(path: string, options: RunOptions = {}): Promise<RunResult> {
  const found = findScripts(path);
  const scripts: ScriptResult[] = [];
  for (const file of found.scripts) {
    const result = await runScript(file, options);
    scripts.push(result);
    options.onScript?.(result);
  }
  const untaken = unusedAmong(found.references, scripts);
  const unused = untaken.filter((picture) => isOurReference(picture, scripts));
  return { folder: found.folder, scripts, unused, strangers: untaken.filter((picture) => !unused.includes(picture)) };
}
