/** The screenshot regression kit: input scripts, exact comparison, and reports. */
import { importModule } from '../../emu/node/bundle.ts';
import * as load from '../../emu/node/load.ts';
import * as runner from '../../emu/node/runner.ts';
import type { Catalogue } from '../../emu/script/catalogue.ts';
import { SHARED } from './shared.ts';

export { alignPictures, readScreenshot, ScreenshotError, suggestAs } from '../../emu/pictures/align.ts';
export type { Aligned, AlignOptions, Hardware } from '../../emu/pictures/align.ts';
export { comparePictures, describeDifference, diffPicture } from '../../emu/pictures/compare.ts';
export type { Difference, PaletteChange } from '../../emu/pictures/compare.ts';
export { decodePicture, encodePicture, PICTURE_FORMATS, PictureError, pictureOf } from '../../emu/pictures/formats.ts';
export type { Picture, PictureFormat } from '../../emu/pictures/formats.ts';
export type { Catalogue, Launcher } from '../../emu/script/catalogue.ts';
export { UnmetExpectation } from '../../emu/script/expect.ts';
export { film, type Film } from '../../emu/script/film.ts';
export { parseScript, type ScriptSource } from '../../emu/script/parse.ts';
export { Playback, type ScriptedProgram, type Setup, type Shot } from '../../emu/script/player.ts';
export { Recorder, writeHeading, type Heading } from '../../emu/script/recorder.ts';
export { ScriptError, type Conditions, type Script, type Step } from '../../emu/script/script.ts';
export { FileError } from '../../emu/node/files.ts';
export { readPicture } from '../../emu/node/read-picture.ts';
export { htmlReport } from '../../emu/node/html-report.ts';
export { junitReport } from '../../emu/node/junit.ts';
export type { LoadedScript } from '../../emu/node/load.ts';
export { checkScreen } from '../../emu/node/check-screen.ts';
export type { Screen } from '../../emu/node/subject.ts';
export { describeCheck, hasFailed, type Check, type CheckOptions, type Update } from '../../emu/node/reference.ts';
export type { ExpectationResult } from '../../emu/node/play.ts';
export type { Shard } from '../../emu/node/shard.ts';
export type { RunOptions, RunResult, ScriptResult, ShotResult } from '../../emu/node/runner.ts';
export { describeScript, hasPassed, summariseRun } from '../../emu/node/text-report.ts';

/** `SCRIPT_CATALOGUE` works in browsers too, so the means to run a script's `add` lines is given to it here. */
const importing = (catalogue: Catalogue = { programs: {} }): Catalogue => ({
  importModule: (path) => importModule(path, SHARED),
  ...catalogue,
});

/** Reads a script, and finds its program: a module if the name looks like a path, and otherwise one of the catalogue. */
export const loadScript = (file: string, catalogue?: Catalogue): Promise<load.LoadedScript> =>
  load.loadScript(file, importing(catalogue));

/** Runs one script on each machine that it names. Whatever goes wrong is in the result. */
export const runScript = (file: string, options: runner.RunOptions = {}): Promise<runner.ScriptResult> =>
  runner.runScript(file, { ...options, catalogue: importing(options.catalogue) });

/** `path` is a folder of scripts, or one script. */
export const runScripts = (path: string, options: runner.RunOptions = {}): Promise<runner.RunResult> =>
  runner.runScripts(path, { ...options, catalogue: importing(options.catalogue) });
