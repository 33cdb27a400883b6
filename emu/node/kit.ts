/** The screenshot regression kit: input scripts, exact comparison, and reports. */
export { comparePictures, describeDifference, diffPicture } from '../pictures/compare.ts';
export type { Difference, PaletteChange } from '../pictures/compare.ts';
export { decodePicture, encodePicture, PICTURE_FORMATS, PictureError, pictureOf } from '../pictures/formats.ts';
export type { Picture, PictureFormat } from '../pictures/formats.ts';
export type { Catalogue, Launcher } from '../script/catalogue.ts';
export { film, type Film } from '../script/film.ts';
export { parseScript, type ScriptSource } from '../script/parse.ts';
export { Playback, type ScriptedProgram, type Setup, type Shot } from '../script/player.ts';
export { Recorder, writeHeading, type Heading } from '../script/recorder.ts';
export { ScriptError, type Conditions, type Script, type Step } from '../script/script.ts';
export { FileError, readPicture } from './files.ts';
export { htmlReport } from './html-report.ts';
export { junitReport } from './junit.ts';
export { loadScript, type LoadedScript } from './load.ts';
export { checkScreen, describeCheck, hasFailed, type Check, type CheckOptions, type Update } from './reference.ts';
export { runScript, runScripts } from './runner.ts';
export type { RunOptions, RunResult, ScriptResult, ShotResult } from './runner.ts';
export { describeScript, hasPassed, summariseRun } from './text-report.ts';
