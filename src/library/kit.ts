/** The screenshot regression kit: input scripts, exact comparison, and reports. */
export { comparePictures, describeDifference, diffPicture } from '../../emu/pictures/compare.ts';
export type { Difference, PaletteChange } from '../../emu/pictures/compare.ts';
export { decodePicture, encodePicture, PICTURE_FORMATS, PictureError, pictureOf } from '../../emu/pictures/formats.ts';
export type { Picture, PictureFormat } from '../../emu/pictures/formats.ts';
export type { Catalogue, Launcher } from '../../emu/script/catalogue.ts';
export { film, type Film } from '../../emu/script/film.ts';
export { parseScript, type ScriptSource } from '../../emu/script/parse.ts';
export { Playback, type ScriptedProgram, type Setup, type Shot } from '../../emu/script/player.ts';
export { Recorder, writeHeading, type Heading } from '../../emu/script/recorder.ts';
export { ScriptError, type Conditions, type Script, type Step } from '../../emu/script/script.ts';
export { FileError, readPicture } from '../../emu/node/files.ts';
export { htmlReport } from '../../emu/node/html-report.ts';
export { junitReport } from '../../emu/node/junit.ts';
export { loadScript, type LoadedScript } from '../../emu/node/load.ts';
export {
  checkScreen,
  describeCheck,
  hasFailed,
  type Check,
  type CheckOptions,
  type Update,
} from '../../emu/node/reference.ts';
export { runScript, runScripts } from '../../emu/node/runner.ts';
export type { RunOptions, RunResult, ScriptResult, ShotResult } from '../../emu/node/runner.ts';
export { describeScript, hasPassed, summariseRun } from '../../emu/node/text-report.ts';
