import { quoted } from '../text.ts';
import type { ScriptSource } from './parse.ts';
import type { ScriptedProgram } from './player.ts';
import { atLine, ScriptError, type Script } from './script.ts';

/** Checks a script's settings, and gives the program that they describe. `read` reads a file that the script names. */
export type Launcher = (script: Script, read: (path: string) => Uint8Array) => ScriptedProgram;

/** Programs that a script can call by name, and the further settings that they take. */
export interface Catalogue extends Pick<ScriptSource, 'programSettings'> {
  /** A script that names no program gets the first. */
  readonly programs: Readonly<Record<string, Launcher>>;
}

export function launchFrom(
  { programs }: Catalogue,
  script: Script,
  read: (path: string) => Uint8Array,
): ScriptedProgram {
  const { file, program } = script;
  const names = Object.keys(programs);
  const name = program ? names.find((known) => known === program.text.toLowerCase()) : names.at(0);
  if (name) return atLine(file, undefined, () => programs[name](script, read));
  const trouble = program ? `There is no program ${quoted(program.text)}.` : 'The script has no "program" line.';
  const choices = [...names, 'the path of a module, such as ./snake.js'].join(', or ');
  throw new ScriptError(file, program?.line, `${trouble} Give ${choices}.`);
}
