import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSiteFolder, writeSite } from '../../../src/cli/site-folder.ts';
import { hashOf } from '../../../src/cli/site.ts';
import { folderWith } from '../kit/helpers.ts';

const siteOf = (version: string) =>
  new Map([
    ['index.html', Buffer.from(version)],
    [`assets/${version}.js`, Buffer.from('code')],
  ]);

test("a second build replaces the first, and leaves the owner's files alone", () => {
  const at = folderWith({ CNAME: 'mine', 'assets/photo.jpg': 'mine' });
  writeSite(at(), siteOf('first'));
  writeSite(at(), siteOf('second'));
  expect(readdirSync(at('assets'))).toEqual(['photo.jpg', 'second.js']);
  expect(['CNAME', 'index.html'].map((name) => readFileSync(at(name), 'utf8'))).toEqual(['mine', 'second']);
});

test("nothing is written if someone's file is in the way", () => {
  const at = folderWith({ 'index.html': 'mine' });
  expect(() => writeSite(at(), siteOf('first'))).toThrow(/would replace index.html.*Nothing was written/);
  expect(readdirSync(at())).toEqual(['index.html']);
});

test('a built file that has been edited is neither replaced nor removed', () => {
  const at = folderWith();
  writeSite(at(), siteOf('first'));
  writeFileSync(at('assets/first.js'), 'edited');
  writeSite(at(), siteOf('second'));
  expect(readFileSync(at('assets/first.js'), 'utf8')).toBe('edited');
  writeFileSync(at('index.html'), 'edited');
  expect(() => writeSite(at(), siteOf('third'))).toThrow('would replace index.html');
});

test('neither a link nor the list of built files leads out of the folder', () => {
  const at = folderWith({ 'mine.txt': 'mine', 'site/.lowrez-site': `${hashOf('mine')}  ../mine.txt\n` });
  symlinkSync(at('elsewhere'), at('site/second.html'));
  expect(() => writeSite(at('site'), new Map([['second.html', Buffer.from('')]]))).toThrow('would replace');
  writeSite(at('site'), siteOf('first'));
  expect([existsSync(at('mine.txt')), existsSync(at('elsewhere'))]).toEqual([true, false]);
});

test('a file or an empty name is no folder', () => {
  expect(() => checkSiteFolder(folderWith({ file: '' })('file'))).toThrow('it is a file');
  expect(() => checkSiteFolder('')).toThrow('empty');
});
