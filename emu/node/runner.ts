/** Runs scripts against their reference pictures. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ModelId } from '../machines/model.ts';
import type { Catalogue } from '../script/catalogue.ts';
import { failuresIn, filesOf, findScripts, stemOf } from './layout.ts';
import { playScript, type ExpectationResult, type PlayedScript } from './play.ts';
import { checkSubject, ignoreInGit, type Check, type Update } from './reference.ts';
import { shardOf, type Shard } from './shard.ts';
import { signalsReleased } from './signals.ts';
import { withModuleStack } from './stack.ts';
import { subjectOf } from './subject.ts';
import { isOurReference, unusedAmong } from './unused.ts';

export interface RunOptions {
  readonly catalogue?: Catalogue;
  /** By default, missing references are written except in CI. */
  readonly update?: Update;
  /** Runs only this part of the scripts, and lists only their unused references. */
  readonly shard?: Shard;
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
  /** Its `expect` steps on each machine, as far as the first that failed. */
  readonly expectations?: readonly ExpectationResult[];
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

async function checkShots(played: PlayedScript, update: Update | undefined): Promise<ScriptResult> {
  const { file, references, takes } = played;
  const began = performance.now();
  const shots: ShotResult[] = [];
  const errors: string[] = [];
  const attempt = (work: () => unknown): void => {
    try {
      work();
    } catch (error) {
      errors.push(withModuleStack(error));
    }
  };
  for (const { model, ...take } of takes) {
    errors.push(...take.errors);
    for (const { name, line, frame, ignored } of take.shots) {
      const options = { ...filesOf(file, name, model), ignored, update };
      attempt(() => shots.push({ ...checkSubject(subjectOf(frame), options), name, line, model }));
    }
  }
  const failures = failuresIn(dirname(file));
  if (existsSync(join(failures, stemOf(file)))) attempt(() => ignoreInGit(failures));
  await signalsReleased();
  const expectations = takes.flatMap((take) => take.expectations);
  const seconds = played.seconds + (performance.now() - began) / 1000;
  return { file, references, shots, ...(expectations.length > 0 && { expectations }), errors, seconds };
}

/** Runs one script on each machine that it names. Whatever goes wrong is in the result. */
export const runScript = async (file: string, { catalogue, update }: RunOptions = {}): Promise<ScriptResult> =>
  checkShots(await playScript(file, catalogue), update);

export async function* playInTurn(files: readonly string[], catalogue?: Catalogue): AsyncGenerator<PlayedScript> {
  for (const file of files) yield playScript(file, catalogue);
}

/** `path` is a folder of scripts, or one script. `play` gives their results in order, and may use other threads. */
export async function runScripts(
  path: string,
  options: RunOptions = {},
  play = (files: readonly string[]): AsyncIterable<PlayedScript> => playInTurn(files, options.catalogue),
): Promise<RunResult> {
  const all = findScripts(path);
  const found = options.shard ? shardOf(all, options.shard) : all;
  const scripts: ScriptResult[] = [];
  for await (const played of play(found.scripts)) {
    const result = await checkShots(played, options.update);
    scripts.push(result);
    options.onScript?.(result);
  }
  const untaken = unusedAmong(found.references, scripts);
  const unused = untaken.filter((picture) => isOurReference(picture, all.scripts));
  return { folder: found.folder, scripts, unused, strangers: untaken.filter((picture) => !unused.includes(picture)) };
}
