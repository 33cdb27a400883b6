// The file manager and the prompt of the PC and of CGA.
import { expect, test } from 'vitest';
import * as gestures from '../../../emu/input/gestures.ts';
import { Disk } from '../../../emu/disk/disk.ts';
import { atDesktop, command, steerTo } from './helpers.ts';

const shared = atDesktop('pc');

test.each([
  ['dir', /Directory of A:\\\n.*GAMES +<DIR>.*READ {5}ME.*XVN {6}SCR +100\n12 items, 200 bytes used/s],
  ['DIR *.scr', /A:\\\nPOKER .*\nXVN .*\n2 items/],
  ['dir .scr', /\n2 items/],
  ['  Dir  x?n.* ', /A:\\\nXVN +<DIR>.*\nXVN +SCR.*\n2 items/],
  ['dir/w', /\[GAMES] +\[VARIATIO] +\[XVN]/],
  ['dir /p /w *.exe', /EXPORT.EXE +IMPORT.EXE/],
  ['dir a:\\variatio', /POKER +EXE/],
  ['dir \\read.me /s/b', /A:\\READ.ME\nA:\\VARIATIO\\READ.ME/],
  ['dir nothing', /File not found/],
  ['dir (*[+', /File not found/],
  ['dir /z', /Invalid switch: \/Z/],
  ['dir no\\such', /Path not found/],
  ['dir /?', /Lists the files/],
  ['c:', /Invalid drive/],
  ['type xvn\\read.me', /Toulouse.*postcard/],
  ['type xvn/read.me | more', /postcard/],
  ['TYPE README', /independent re-creation/],
  ['type "xvn.scr"', /"name":"Anne"/],
  ['type *.scr', /just one of these: POKER.SCR XVN.SCR/],
  ['type xvn.exe', /XVN.EXE is a program/],
  ['type', /parameter missing/],
  ['del', /parameter missing/],
  ['del xvn.exe', /Access denied/],
  ['erase games\\*.*', /Access denied/],
  ['del read.me', /Access denied/],
  ['del xvn', /Access denied/],
  ['del xvn.scr poker.scr', /Too many parameters: POKER.SCR/],
  ['del xvn.sav', /File not found/],
  ['help', /DIR .*TYPE .*DEL .*VARIATIO XVN/s],
  ['help del', /after asking/],
  ['ver', /version 1.0/],
  ['xyzzy', /Bad command or file name/],
  ['constructor', /Bad command or file name/],
  ['xvn.scr', /Bad command or file name/],
  ['xvn now', /Too many parameters: NOW/],
])('%s', (line, answer) => {
  expect(command(shared, line)).toMatch(answer);
  expect([shared.scene, shared.disk.names()]).toEqual(['desktop', ['POKER.SCR', 'XVN.SCR']]);
});

test.each([
  ['xvn', 'xvn-title'],
  ['Xvn.Exe', 'xvn-title'],
  ['a:\\games\\xvn', 'xvn-title'],
  ['quinzaine', 'xvn-title'],
  ['variations', 'variations-title'],
  ['monte carlo', 'game'],
  ['h', 'hexmines-title'],
  ['today', 'today'],
])('%s starts %s', (line, scene) => {
  const player = atDesktop('cga');
  command(player, line);
  expect(player.scene).toBe(scene);
});

test('DEL XVN.SCR clears the gallery, but only after a yes', () => {
  const player = atDesktop('pc');
  for (const answer of ['n', '', 'type', 'yy']) {
    expect(command(player, 'DEL XVN.SCR')).toMatch(/Quinzaine: the high scores.*Delete \(Y\/N\)\?/s);
    expect(command(player, answer)).toContain('Nothing was deleted.');
  }
  command(player, 'del xvn.scr');
  player.press('Escape');
  command(player, 'y');
  expect(player.disk.names()).toContain('XVN.SCR');
  for (const line of ['cd xvn', 'del xvn.scr', 'y', 'xvn']) command(player, line);
  expect(player.disk.names()).toEqual(['POKER.SCR']);
  player.click('continue', 'menu', 'scores');
  expect(player.text).not.toContain('Anne');
});

test('DEL *.* names what it will take, leaves the programs, and takes a yes in the language', () => {
  const player = atDesktop('pc', {}, 'de');
  expect(command(player, 'del *.*')).toMatch(/\nPOKER.SCR XVN.SCR\n/);
  command(player, 'j');
  expect([player.disk.names(), command(player, 'dir /b')]).toEqual([[], expect.stringContaining('EXPORT.EXE')]);
});

test.each([
  ['xvn.scr', 'File not found'],
  ['*.scr', '1 file deleted.'],
])('DEL %s does not count a file that went while it asked', (name, answer) => {
  const player = atDesktop('pc');
  command(player, `del ${name}`);
  player.disk.change((files) => files.delete('XVN.SCR'));
  expect(command(player, 'y')).toContain(answer);
});

test('CD moves the second pane, CLS clears, and the arrows recall earlier lines', () => {
  const player = atDesktop('pc');
  for (const line of ['cd hexmines', 'ver', 'cls']) command(player, line);
  expect(player.text).not.toContain('version');
  const recalled = ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown', 'Escape'].map(
    (key) => (player.press(key), player.machine.describe()!.field!.text),
  );
  expect(recalled).toEqual(['cls', 'ver', 'cd hexmines', 'cd hexmines', 'ver', '']);
  command(player, 'exit');
  expect(player.ids()).toEqual(expect.arrayContaining(['xvn', 'HEXMINES/READ.ME']));
  expect(command(player, 'cd..')).toMatch(/A:\\>$/);
});

test('a long answer waits at its start, and is paged to its end', () => {
  const player = atDesktop('pc', { turned: true }, 'de');
  const drawn = () => {
    const texts: string[] = [];
    player.stage.draw({ clear() {}, fill() {}, text: (_: unknown, text: string) => texts.push(text) } as never);
    return texts.join('\n');
  };
  command(player, 'dir /s');
  expect(drawn()).toMatch(/^A:\\>dir \/s.*-- Fortsetzung --/s);
  player.press('Space', 'Enter', 'PageDown', 'PageDown');
  expect(drawn()).toMatch(/MOLECULE EXE.*A:\\>_/s);
});

test.each(['finger', 'gamepad'])('a %s types on the keys of the screen', (device) => {
  const player = atDesktop('cga', { touchScreen: device === 'finger', turned: true });
  const choose = (id: string) => (device === 'finger' ? player.tap(id) : steerTo(player, id, 'Pad'));
  expect(player.machine.describe()!.field).toBeUndefined();
  choose('prompt');
  for (const key of 'DEL P*.SCRR') choose(`key-${key === ' ' ? 'space' : key}`);
  for (const id of ['erase', 'ok', 'delete']) choose(id);
  expect(player.disk.names()).toEqual(['XVN.SCR']);
});

test('each pane goes its own way, and no two targets share an id', () => {
  const player = atDesktop('pc');
  player.click('GAMES/..', 'other-XVN/', 'GAMES/');
  expect(player.text).toMatch(/A:\\XVN: 2 items\nA:\\GAMES: 6 items/);
  player.click('XVN/..', 'GAMES/');
  expect(player.ids()).toEqual(expect.arrayContaining(['xvn', 'other-xvn']));
});

test('a letter acts alone after a pause, but not once the player has typed a command', () => {
  const player = atDesktop('pc');
  player.press('o');
  expect(player.scene).toBe('options');
  player.press('Escape', 'd', 'i', 'r', 'Enter', 'Escape', 'v');
  player.machine.advance(600);
  player.press('e', 'r', 'Enter');
  expect(player.text).toContain('version');
});

test('a click drops a lone letter, so that it does not spoil the next command', () => {
  const player = atDesktop('pc');
  gestures.press(player.machine, 'o');
  player.click('options', 'close');
  expect(command(player, 'ver')).toContain('version');
});

test('stored files of any name and size are listed, typed and deleted', () => {
  const names = ['close', 'READ.ME', 'a very long name.with dots.txt', 'ЖУК.DAT'];
  const player = atDesktop('cga', { disk: new Disk(new Map(names.map((name) => [name, '\u0007x'.repeat(50_000)]))) });
  gestures.click(player.machine, 'disk');
  expect(new Set(player.ids()).size).toBe(player.ids().length);
  expect(command(player, 'type close')).toMatch(/x…/);
  for (const line of ['del *.*', 'yes']) command(player, line);
  expect(player.disk.names()).toEqual([]);
});
