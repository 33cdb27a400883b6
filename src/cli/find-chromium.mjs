import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'microsoft-edge'];
const MAC_APPLICATIONS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** @type {(path: string) => boolean} */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @type {(command: string) => string[]} */
function placesOnPath(command) {
  const file = process.platform === 'win32' && !command.endsWith('.exe') ? `${command}.exe` : command;
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => folder !== '');
  return folders.map((folder) => join(folder, file));
}

/** @type {() => string[]} */
function usualPlaces() {
  if (process.platform === 'darwin') {
    const folders = ['/Applications', join(homedir(), 'Applications')];
    return MAC_APPLICATIONS.flatMap((name) => folders.map((folder) => `${folder}/${name}.app/Contents/MacOS/${name}`));
  }
  if (process.platform !== 'win32') return [];
  const folders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []);
  return WINDOWS_PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
}

/**
 * The path of an installed Chromium, or of a browser built on it. The LOWREZ_CHROMIUM setting, a path or a command,
 * comes first, and it is an error if that names nothing.
 * @returns {string | undefined}
 */
export function findChromium() {
  const setting = process.env.LOWREZ_CHROMIUM;
  if (!setting) return [...COMMANDS.flatMap(placesOnPath), ...usualPlaces()].find(isProgram);
  const named = [resolve(setting), ...placesOnPath(setting)].find(isProgram);
  if (named) return named;
  throw new Error(`LOWREZ_CHROMIUM is "${setting}", which is not a program. Set it to Chromium's path, or unset it.`);
}
