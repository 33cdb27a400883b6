// The project's own reference pictures. `npm run screens:update` accepts a change.
import { basename, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import { writeOut } from '../../emu/node/files.ts';
import { describeScript, hasPassed, htmlReport, runScript, type ScriptResult } from '../../src/library/kit.ts';
import { failuresIn, findScripts } from '../../emu/node/layout.ts';
import { unusedAmong } from '../../emu/node/unused.ts';
import { CATALOGUE } from '../built-in.ts';

const { folder, scripts, references } = findScripts(join(import.meta.dirname, '../screens'));
const results: ScriptResult[] = [];

test.for(scripts.map((file) => [basename(file), file]))('%s', async ([, file]) => {
  const update = expect.getState().snapshotState.snapshotUpdateState;
  const result = await runScript(file, { catalogue: CATALOGUE, update });
  results.push(result);
  expect(hasPassed(result), describeScript(result)).toBe(true);
  expect(new Set(result.shots.map(({ model }) => model))).toEqual(new Set(MODEL_IDS));
});

test('every reference is taken by a script', ({ skip }) => {
  skip(results.length < scripts.length, 'only some scripts were run');
  expect(unusedAmong(references, results)).toEqual([]);
});

afterAll(() => {
  if (results.every(hasPassed)) return;
  const report = join(failuresIn(folder), 'report.html');
  writeOut(report, htmlReport({ folder, scripts: results, unused: [] }));
  console.log(`Report: ${report}`);
});
