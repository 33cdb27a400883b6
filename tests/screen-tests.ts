// The project's own reference pictures. `npm run screens:update` accepts a change.
import { basename, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { MODEL_IDS } from '../emu/machines/model.ts';
import { writeOut } from '../emu/node/files.ts';
import { describeScript, hasPassed, htmlReport, runScript, type ScriptResult } from '../src/library/kit.ts';
import { failuresIn, findScripts } from '../emu/node/layout.ts';
import { unusedAmong } from '../emu/node/unused.ts';
import { CATALOGUE } from './built-in.ts';

/** Each spends some ten seconds in a search, which `npm run check` cannot afford. */
const SEEKING_PAR = ['poker', 'xvn-blocked', 'xvn-finish', 'xvn-modes'];
const OF_ONE_DESKTOP = { 'desktop-windows': ['st'], 'desktop-prompt': ['pc', 'cga'] };

export function testScreens(which: 'that seek par' | 'that do not') {
  const { folder, scripts: all, references } = findScripts(join(import.meta.dirname, 'screens'));
  const scripts = all.filter((file) => SEEKING_PAR.includes(basename(file, '.script')) === (which === 'that seek par'));
  const results: ScriptResult[] = [];

  test.for(scripts.map((file) => [basename(file), file]))('%s', async ([, file]) => {
    const update = expect.getState().snapshotState.snapshotUpdateState;
    const result = await runScript(file, { catalogue: CATALOGUE, update });
    results.push(result);
    expect(hasPassed(result), describeScript(result)).toBe(true);
    // The upright scripts take one machine each, since no layout depends on it.
    if (basename(file).startsWith('upright-')) return;
    const machines = OF_ONE_DESKTOP[basename(file, '.script')] ?? MODEL_IDS;
    expect(new Set(result.shots.map(({ model }) => model))).toEqual(new Set(machines));
  });

  test('every reference is taken by a script', ({ skip }) => {
    skip(results.length < scripts.length, 'only some scripts were run');
    const others = all.filter((file) => !scripts.includes(file)).map((file) => ({ file }));
    expect(unusedAmong(references, [...results, ...others])).toEqual([]);
  });

  afterAll(() => {
    if (results.every(hasPassed)) return;
    const report = join(failuresIn(folder), 'report.html');
    writeOut(report, htmlReport({ folder, scripts: results, unused: [] }));
    console.log(`Report: ${report}`);
  });
}
