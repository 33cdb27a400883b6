/** Runs scripts against their reference pictures. */
import { dirname } from 'node:path';
import type { ModelId } from '../machines/model.ts';
import type { Catalogue } from '../script/catalogue.ts';
import { Playback } from '../script/player.ts';
import { messageOf, modelsOf, ScriptError, shotsOf, type Script } from '../script/script.ts';
import { failuresIn, filesOf, findScripts, referencesOf } from './layout.ts';
import { loadScript, type LoadedScript } from './load.ts';
import { checkScreen, hasFailed, ignoreInGit, type Check, type Update } from './reference.ts';

export interface RunOptions {
  readonly catalogue?: Catalogue;
  /** By default, missing references are written unless the variable CI is set. */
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
      errors.push(messageOf(error) + (model && error instanceof ScriptError ? ` (on ${model})` : ''));
    }
  };
  attempt(() => {
    const playback = new Playback(loaded.script, loaded.program, model);
    // The shots before a step that fails often show why it did.
    attempt(() => playback.finish());
    for (const { name, line, frame, ignored } of playback.shots) {
      const options = { ...filesOf(file, name, model), ignored, update };
      attempt(() => shots.push({ ...checkScreen(frame, options), name, line, model }));
    }
    if (shots.some(hasFailed)) ignoreInGit(failuresIn(dirname(file)));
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
    const runs = modelsOf(loaded.script).map((model) => runOn(loaded, model, update));
    return ended({ references, shots: runs.flatMap((run) => run.shots), errors: runs.flatMap((run) => run.errors) });
  } catch (error) {
    return ended({ shots: [], errors: [messageOf(error)] });
  }
}

/** A script that could not be read may need any picture in its folder. */
export function unusedAmong(pictures: readonly string[], scripts: readonly ScriptResult[]): string[] {
  // macOS may hand back a name in another Unicode form, and like Windows keeps the case of a shot's former name.
  const key = (path: string): string => path.normalize().toLowerCase();
  const used = new Set(scripts.flatMap(({ file, references }) => references ?? referencesOf(file)).map(key));
  return pictures.filter((path) => !used.has(key(path)) && !used.has(key(dirname(path))));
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
  return { folder: found.folder, scripts, unused: unusedAmong(found.references, scripts) };
}
