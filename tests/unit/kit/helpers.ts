import { mkdtempSync, rmSync } from 'node:fs';
import os, { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { writeOut } from '../../../emu/node/files.ts';
import { parseScript, Playback } from '../../../src/library/kit.ts';
import { launchFrom } from '../../../emu/script/catalogue.ts';
import { readNoFile } from '../../../emu/script/parse.ts';
import { runCommandLine } from '../../../src/cli/command-line.ts';
import { CATALOGUE } from '../../built-in.ts';

/** A folder with these files in it, for the length of a test. It returns a function from names to paths. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lowrez-kit-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeOut(join(folder, name), content);
  return (name = '') => join(folder, name);
}

/** Runs the command in this process, as if outside CI unless `CI` is among the words. */
export async function lowrez(...words: string[]) {
  let output = '';
  const keep = (text) => Boolean((output += `${text}\n`));
  const spies = [
    vi.spyOn(console, 'log'),
    vi.spyOn(console, 'error'),
    vi.spyOn(process.stdout, 'write'),
    vi.spyOn(process.stderr, 'write'),
  ].map((spy) => spy.mockImplementation(keep));
  // Before it starts a pool, the command may cut an engine short, and other tests share this process's engines.
  spies.push(vi.spyOn(os, 'availableParallelism').mockReturnValue(1));
  vi.stubEnv('CI', words.includes('CI') ? 'true' : 'false');
  try {
    return { status: await runCommandLine(words.filter((word) => word !== 'CI')), output };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}

/** A program that is no card game: a square that each key press moves one pixel, and that a seed colours. */
export const SQUARE = `export default (machine, { seed }) => {
  let x = 10;
  return {
    draw: (screen) => screen.fill({ x, y: 20, width: 8, height: 8 }, seed),
    input: (event) => { if (event.type === 'keydown') x++; },
    targets: () => [{ id: 'square', label: 'Square', x, y: 20, width: 8, height: 8 }],
  };
};`;

/** One of our own programs, ready to play. */
export function playbackOf(text: string, model?) {
  const script = parseScript(text, { ...CATALOGUE, file: 'test.script' });
  return new Playback(script, launchFrom(CATALOGUE, script, readNoFile), model);
}

export const lastFrame = (text: string, model?) => playbackOf(`${text}\nshot last`, model).finish().at(-1).frame;
