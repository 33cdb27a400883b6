import { quoted } from '../text.ts';
import type { ScriptSource } from './parse.ts';
import type { ScriptedProgram } from './player.ts';
import { atLine, ScriptError, type Script, type Setting } from './script.ts';

/** A module that a script names on a line: its exports, or what kept it from running. */
export type ScriptModule = { readonly source: string; readonly line: number } & (
  { readonly exported: object } | { readonly failure: unknown; readonly isMissing?: boolean }
);

/** Checks a script's settings, and gives the program that they describe. `read` reads a file that the script names. */
export type Launcher = (
  script: Script,
  read: (path: string) => Uint8Array,
  modules?: readonly ScriptModule[],
) => ScriptedProgram;

/** Programs that a script can call by name, and the further settings that they take. */
export interface Catalogue extends Pick<ScriptSource, 'programSettings'> {
  /** A script that names no program gets the first. */
  readonly programs: Readonly<Record<string, Launcher>>;
  /** Runs the file of a setting of the kind `module`, and gives its exports. */
  readonly importModule?: (path: string) => Promise<object>;
  /** Modules that a script needs without naming them itself. Their paths start from the script's folder. */
  readonly impliedModules?: (script: Script, read: (path: string) => Uint8Array) => readonly Setting[];
}

export function launchFrom(
  { programs }: Catalogue,
  script: Script,
  read: (path: string) => Uint8Array,
  modules?: readonly ScriptModule[],
): ScriptedProgram {
  const { file, program } = script;
  const names = Object.keys(programs);
  const name = program ? names.find((known) => known === program.text.toLowerCase()) : names.at(0);
  if (name) return atLine(file, undefined, () => programs[name](script, read, modules));
  const trouble = program ? `There is no program ${quoted(program.text)}.` : 'The script has no "program" line.';
  const choices = [...names, 'the path of a module, such as ./snake.js'].join(', or ');
  throw new ScriptError(file, program?.line, `${trouble} Give ${choices}.`);
}
