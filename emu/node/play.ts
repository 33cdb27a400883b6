/** Plays a script and keeps its shots. It writes nothing, and its result is plain data, so any thread can do it. */
import type { ModelId } from '../machines/model.ts';
import type { Catalogue } from '../script/catalogue.ts';
import { UnmetExpectation, writeExpect } from '../script/expect.ts';
import { Playback, type Shot } from '../script/player.ts';
import { modelsOf, ScriptError, shotsOf, type Script } from '../script/script.ts';
import { filesOf } from './layout.ts';
import { loadScript, type LoadedScript } from './load.ts';
import { withModuleStack } from './stack.ts';

export interface ExpectationResult {
  /** The step, such as `expect target stock`. */
  readonly name: string;
  readonly line: number;
  readonly model?: ModelId;
  /** What was there, if it did not hold. */
  readonly failure?: string;
}

/** One run, on one machine. */
export interface Take {
  readonly model?: ModelId;
  readonly shots: readonly Shot[];
  readonly expectations: readonly ExpectationResult[];
  readonly errors: readonly string[];
}

export interface PlayedScript {
  readonly file: string;
  /** The references that it names. Undefined if it could not be read. */
  readonly references?: readonly string[];
  readonly takes: readonly Take[];
  readonly seconds: number;
}

function playOn({ script, program }: LoadedScript, model: ModelId | undefined): Take {
  let playback: Playback | undefined;
  const unmet: ExpectationResult[] = [];
  const errors: string[] = [];
  try {
    playback = new Playback(script, program, model);
    playback.finish();
  } catch (error) {
    if (error instanceof UnmetExpectation)
      unmet.push({ name: writeExpect(error.step), line: error.step.line, model, failure: error.found });
    else errors.push(withModuleStack(error, model && error instanceof ScriptError ? ` (on ${model})` : ''));
  }
  const met = (playback?.met ?? []).map((step) => ({ name: writeExpect(step), line: step.line, model }));
  // The shots before a step that fails often show why it did.
  return { model, shots: playback?.shots ?? [], expectations: [...met, ...unmet], errors };
}

function referencesNamedBy(script: Script): string[] {
  const shots = shotsOf(script);
  if (shots.length === 0 && !script.steps.some(({ type }) => type === 'expect'))
    throw new ScriptError(script.file, undefined, 'It has no "shot" step and no "expect", so it tests nothing.');
  return modelsOf(script).flatMap((model) => shots.map(({ name }) => filesOf(script.file, name, model).reference));
}

/** Plays it on each machine that it names. Whatever goes wrong is in the result. */
export async function playScript(file: string, catalogue?: Catalogue): Promise<PlayedScript> {
  const began = performance.now();
  const ended = (takes: Take[], references?: string[]): PlayedScript => ({
    file,
    references,
    takes,
    seconds: (performance.now() - began) / 1000,
  });
  try {
    const loaded = await loadScript(file, catalogue);
    const references = referencesNamedBy(loaded.script);
    return ended(
      modelsOf(loaded.script).map((model) => playOn(loaded, model)),
      references,
    );
  } catch (error) {
    return ended([{ shots: [], expectations: [], errors: [withModuleStack(error)] }]);
  }
}
