import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { htmlReport, junitReport } from '../../../src/library/kit.ts';
import { writePng } from '../pictures/png-writer.ts';
import { folderWith, lowrez } from './helpers.ts';

const dataIn = (html: string) => JSON.parse(/id="data">(.*?)<\/script>/s.exec(html)[1]);

test('failures are grouped by their change, whatever else is on their screens', async () => {
  const changes = {
    logo: (x, y) => (x < 3 && y < 2 ? 20 : undefined),
    other: (x, y) => (x < 3 && y < 2 ? 30 : undefined),
    colour: (_x, _y, old) => (old === 10 ? 99 : undefined),
    inverted: (x, y, old) => (x === 7 && y === 7 ? 255 - old : undefined),
  };
  const files = {};
  for (const [name, change] of Object.entries(changes)) {
    for (const screen of [0, 1, 2]) {
      const shade = (x, y) => 10 + 10 * ((x + y * 3 + screen) % 4);
      const picture = (red) => writePng({ width: 16, height: 9, pixel: (x, y) => [red(x, y), 0, 0] });
      files[`e/${name}${screen}.png`] = picture(shade);
      files[`a/${name}${screen}.png`] = picture((x, y) => change(x, y, shade(x, y)) ?? shade(x, y));
    }
  }
  const path = folderWith(files);
  await lowrez('diff', path('e'), path('a'), '--report', path('r.html'));
  const { groups } = dataIn(readFileSync(path('r.html'), 'utf8'));
  const namesIn = ({ entries }) => [...new Set(entries.map(({ title }) => title.slice(0, -5)))].join();
  expect(groups.map((group) => [namesIn(group), group.heading])).toEqual([
    ['colour', 'The colour #0a0000 became #630000'],
    ['inverted', 'The same pixels changed, to different colours, at (7, 7)'],
    ['logo', 'The same change within 3×2 at (0, 0)'],
    ['other', 'The same change within 3×2 at (0, 0)'],
  ]);
});

test('31,000 failures make a small report, with pictures for the rarest change too, and links for the rest', () => {
  const picture = (red) => writePng({ width: 4, height: 4, pixel: () => [red, 0, 0] });
  const path = folderWith({ 'e.png': picture(1), 'a #1.png': picture(2) });
  const shots = Array.from({ length: 31_000 }, (_, line) => {
    const box = { x: line === 30_999 ? 1 : 0, y: 0, width: 1, height: 1 };
    const difference = { pixels: 1, box, kind: 'drawing', paletteChanges: [], redrawn: 1 };
    return {
      name: `shot-${line}`,
      line,
      outcome: 'different',
      expected: path('e.png'),
      actual: path('a #1.png'),
      difference,
    };
  });
  const run = { folder: path(), unused: [], scripts: [{ file: 'a.script', shots, errors: [], seconds: 1 }] };
  const html = htmlReport(run, path('out/report.html'));
  const { groups, pictures } = dataIn(html);
  expect([pictures.length, ...groups.map(({ entries }) => entries.length)]).toEqual([2, 30_999, 1]);
  expect(groups[1].entries[0].inside).toEqual({ expected: 0, actual: 1 });
  expect(groups[0].entries.at(-1).files).toEqual({ expected: '../e.png', actual: '../a%20%231.png' });
  expect(html.length).toBeLessThan(12e6);
  expect(junitReport(run)).toContain('failures="31000"');
});
