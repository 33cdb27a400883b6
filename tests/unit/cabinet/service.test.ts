import { expect, test } from 'vitest';
import { gameOf } from '../../built-in.ts';
import { DEFAULT_CONFIG } from '../../../src/cabinet/config/config.ts';
import { rewired } from '../../../src/cabinet/service/remapping.ts';
import { BUTTON_1, BUTTON_2, COIN, loudspeaker, Rig, SERVICE } from './rig.ts';

const POKER = gameOf('poker');

function withScores(rig: Rig, ...names: string[]) {
  for (const name of names) rig.app.tables.enter(POKER, { id: name, name, score: 90, won: true, day: '2026-01-01' });
  return rig;
}

test('wrong PINs bring a delay that doubles, and that a restart does not end', () => {
  const rig = new Rig({ pin: '4711' });
  rig.press(SERVICE);
  for (const guess of ['0000', '471', '47110']) rig.enterPin(guess);
  expect(rig.scene).toBe('locked');
  const later = rig.restarted();
  const gateAfter = (seconds: number) => {
    later.wait(seconds);
    later.press(SERVICE);
    return later.scene;
  };
  expect(gateAfter(28)).toBe('locked');
  later.press(BUTTON_2);
  expect(gateAfter(3)).toBe('pin');
  later.enterPin('1');
  expect(later.app.lock.secondsToWait).toBe(60);
  expect(gateAfter(61)).toBe('pin');
  later.enterPin('4711');
  expect([later.scene, later.app.lock.secondsToWait]).toEqual(['service-menu', 0]);
});

test('the service menu closes by itself, gives the game back, and asks for the PIN again', () => {
  const rig = new Rig({ serviceSeconds: 30 });
  rig.startGame('solitree');
  rig.play(2);
  const record = rig.app.record();
  rig.service('counters');
  rig.waitFor('game', 31);
  expect(rig.app.record()).toBe(record);
  rig.press(SERVICE);
  expect(rig.scene).toBe('pin');
});

test("a changed setting lasts until the file's own value changes", () => {
  const mountings: object[] = [];
  const rig = new Rig({ volume: 35 }, { host: { mountScreen: (mounting) => mountings.push(mounting) } });
  rig.service('settings', 'picture', 'rotation', 'volume');
  rig.press('ArrowLeft', 'ArrowLeft');
  expect(mountings.at(-1)).toEqual({ rotation: 90, overscan: 0 });
  expect(rig.restarted().app.config).toMatchObject({ rotation: 90, volume: 20 });
  const edited = rig.restarted({ volume: 80 });
  expect(edited.app.config).toMatchObject({ rotation: 90, volume: 80 });
  expect(edited.restarted({ volume: 35 }).app.config.volume).toBe(35);
  edited.service('reset', 'settings', 'yes');
  expect(edited.app.config).toEqual({ ...DEFAULT_CONFIG, volume: 80 });
});

test('the address wins over the file', () => {
  const rig = new Rig({ machine: 'pc', language: 'en' }, { address: { machine: 'cga', language: 'fr' } });
  expect([rig.machine.model.id, rig.app.describe().language]).toEqual(['cga', 'fr']);
});

test('the PIN changes only when it is entered twice', () => {
  const rig = new Rig();
  rig.service('settings', 'change-pin');
  rig.enterPin('2468');
  rig.enterPin('246');
  expect(rig.app.config.pin).toBe('0000');
  rig.enterPin('8');
  expect(rig.restarted().app.config.pin).toBe('2468');
});

test('the last game cannot be taken off the menu', () => {
  const rig = new Rig({ games: ['poker', 'xvn'] });
  rig.service('settings', 'games', 'poker', 'xvn');
  expect(rig.app.config.games).toEqual(['xvn']);
});

test('a game that is switched off and on keeps its place in the menu', () => {
  const rig = new Rig({ games: ['xvn', 'pyramid', 'poker'] });
  rig.service('settings', 'games', 'xvn', 'solitree', 'xvn');
  expect(rig.app.config.games).toEqual(['xvn', 'pyramid', 'poker', 'solitree']);
});

test('the input test counts switches, and its coins buy nothing', () => {
  const rig = new Rig();
  rig.service('input-test');
  rig.press(COIN, BUTTON_2, BUTTON_2, COIN, SERVICE, BUTTON_1);
  expect(rig.app.describe().lines.join()).toMatch(/Coin +\S*2,Service +\S*1/);
  rig.press(BUTTON_2, BUTTON_2, BUTTON_2);
  expect(rig.scene).toBe('service-menu');
  expect(rig.accounts).toMatchObject({ coinsIn: 2, coinsCleared: 2, coinsLeft: 0 });
});

test('a remapped key replaces the old one', () => {
  const rig = new Rig();
  rig.service('remap', 'coin');
  rig.press('KeyC');
  const later = rig.restarted();
  later.press('KeyC', COIN, 'PadSelect');
  expect(later.accounts.coinsIn).toBe(2);
});

test('remapping leaves no control without a key', () => {
  const { keys } = DEFAULT_CONFIG;
  expect(rewired(keys, 'coin', 'F2')).toMatchObject({ coin: ['F2', 'PadSelect'], service: ['Digit5'] });
  expect(rewired({ ...keys, coin: ['PadSelect'] }, 'service', 'PadSelect')).toBeUndefined();
});

test('the sound test is heard', () => {
  const sound = loudspeaker();
  new Rig({}, { sound }).service('sound-test', 'coin', 'xvnTitle');
  expect(sound.heard).toBe(2);
});

test('a removed name may come back, and a blocked one may not', () => {
  const rig = withScores(new Rig(), 'BOB', 'B0B', 'EVE', 'KIM');
  rig.service('names', 'name-EVE', 'remove', 'name-BOB', 'block');
  expect(rig.app.tables.names).toEqual(['KIM']);
  rig.press(SERVICE);
  rig.score('B0B');
  expect(rig.scene).toBe('initials');
  rig.choose('key-E', 'key-V', 'key-E', 'ok');
  expect(rig.app.tables.names).toEqual(['EVE', 'KIM']);
  rig.service('names', 'other-list', 'name-BOB', 'allow');
  expect(rig.app.tables.isBlocked('BOB')).toBe(false);
});

test('names stay text in the export', () => {
  const saved = new Map<string, string>();
  const rig = new Rig({}, { host: { saveFile: (name, text) => saved.set(name, text) } });
  withScores(rig, 'ANN', '007', '1E5', '=A1', '\t@X', 'A",B').press(COIN);
  rig.service('export', 'scores', 'counters');
  const fields = ['"ANN"', `"'007"`, `"'1E5"`, `"'=A1"`, `"'\t@X"`, '"A"",B"'];
  expect(saved.get('lowrez-scores-2026-01-01.csv')?.split('\r\n').slice(0, 7)).toEqual([
    '\uFEFF"game","table","place","name","score","won","day"',
    ...fields.map((name, place) => `"poker","today",${place + 1},${name},90,1,"2026-01-01"`),
  ]);
  expect(saved.get('lowrez-counters-2026-01-01.csv')).toContain('"coinsIn","",1\r\n');
});

test('each reset asks first, and clears only its own part', () => {
  const rig = new Rig({ coinsPerCredit: 1 });
  rig.press(COIN, COIN, COIN);
  rig.score('KIM');
  rig.service('reset', 'counters', 'cancel');
  expect(rig.accounts.coinsIn).toBe(3);
  rig.choose('counters', 'yes');
  expect([rig.accounts.games, rig.accounts.coinsLeft, rig.app.tables.names]).toEqual([{}, 2, ['KIM']]);
  rig.choose('scores', 'yes');
  expect([rig.accounts.coinsLeft, rig.app.tables.names]).toEqual([2, []]);
  rig.choose('credits', 'yes');
  expect(rig.accounts).toMatchObject({ coinsLeft: 0, coinsCleared: 2 });
});
