import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchFrom, type Catalogue, type ScriptModule } from '../script/catalogue.ts';
import { parseScript } from '../script/parse.ts';
import type { ScriptedProgram } from '../script/player.ts';
import { messageOf, MOST_SCRIPT_BYTES, ScriptError, type Script, type Setting } from '../script/script.ts';
import { FileError, readUpTo } from './files.ts';

export interface LoadedScript {
  readonly script: Script;
  readonly program: ScriptedProgram;
}

/** A script's paths start from its own folder, and may be written with either kind of slash. */
function besideScript(file: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  return isAbsolute(path) ? path : join(dirname(file), path);
}

/** A recording names a module from the folder in which the command is run, and is often kept in another. */
function moduleOf(file: string, written: string): string {
  const [beside, here] = [besideScript(file, written), written.replaceAll('\\', '/')];
  return !existsSync(beside) && existsSync(here) ? here : beside;
}

async function importProgram({ file, programSettings }: Script, { text, line }: Setting): Promise<ScriptedProgram> {
  const [stray] = programSettings;
  if (stray) throw new ScriptError(file, stray.line, `"${stray.name}" is not a setting of ${text}.`);
  const path = moduleOf(file, text);
  if (!existsSync(path)) throw new ScriptError(file, line, `There is no module ${path}.`);
  let exported: { default?: unknown };
  try {
    exported = await import(/* @vite-ignore */ pathToFileURL(resolve(path)).href);
  } catch (cause) {
    const needsBuilding = (cause as NodeJS.ErrnoException | undefined)?.code === 'ERR_UNKNOWN_FILE_EXTENSION';
    const advice = needsBuilding ? ' Name the compiled JavaScript, or set NODE_OPTIONS="--import tsx".' : '';
    throw new ScriptError(file, line, `${path} could not be loaded: ${messageOf(cause)}${advice && `.${advice}`}`, {
      cause,
    });
  }
  if (typeof exported.default === 'function') return exported.default as ScriptedProgram;
  throw new ScriptError(file, line, `The default export of ${path} must be a function from a machine to a program.`);
}

/** A file that is named twice counts once. */
async function importModules(
  catalogue: Catalogue,
  script: Script,
  read: (path: string) => Uint8Array,
): Promise<ScriptModule[]> {
  const { programSettings, importModule, impliedModules } = catalogue;
  if (!importModule) return [];
  const named = script.programSettings.filter(({ name }) => programSettings?.[name] === 'module');
  const modules = new Map<string, ScriptModule>();
  for (const { text: source, line } of [...named, ...(impliedModules?.(script, read) ?? [])]) {
    const path = resolve(moduleOf(script.file, source));
    if (modules.has(path)) continue;
    const outcome = await importModule(path).then(
      (exported) => ({ exported }),
      (failure: unknown) => ({ failure, isMissing: !existsSync(path) }),
    );
    modules.set(path, { source, line, ...outcome });
  }
  return [...modules.values()];
}

/** Reads a script, and finds its program: a module if the name looks like a path, and otherwise one of the catalogue. */
export async function loadScript(file: string, catalogue: Catalogue = { programs: {} }): Promise<LoadedScript> {
  const read = (written: string): Uint8Array => {
    const path = besideScript(file, written);
    const bytes = readUpTo(path, MOST_SCRIPT_BYTES);
    if (bytes.length > MOST_SCRIPT_BYTES) throw new FileError(`${path}: it is over ${MOST_SCRIPT_BYTES / 2 ** 20} MB.`);
    return bytes;
  };
  const script = parseScript(readUpTo(file, MOST_SCRIPT_BYTES), { ...catalogue, file, read });
  const { program } = script;
  const isModule = program !== undefined && /[./\\]/.test(program.text);
  if (isModule) return { script, program: await importProgram(script, program) };
  return { script, program: launchFrom(catalogue, script, read, await importModules(catalogue, script, read)) };
}
