import { tap } from '../../../emu/input/gestures.ts';
import { GAMES } from '../../built-in.ts';
import { BUTTON_1, BUTTON_2, COIN, SERVICE, type Rig } from './rig.ts';

/** Walks a cabinet that takes two coins a credit through every screen, and stops at each. */
export function tour(rig: Rig, stop: (name: string) => void) {
  const see = (name = rig.scene) => {
    rig.wait(0.4);
    stop(name);
  };
  const back = () => rig.press(BUTTON_2);
  const pay = () => rig.press(COIN, COIN);
  for (const game of GAMES) {
    ['ACE', 'JED', 'MDS', 'Z0E'].forEach((name, place) => {
      const day = place === 0 ? '2025-06-01' : '2026-01-01';
      rig.app.tables.enter(game, { id: name, name, score: 24 - 3 * place, won: place === 0, day });
    });
  }
  for (const { rules, about } of GAMES) {
    for (const scene of [
      'marquee',
      `${about.suite ?? about.id}-title`,
      'how-to-play',
      'demonstration',
      'hall-of-fame',
    ]) {
      rig.waitFor(scene);
      rig.wait(2.1);
      see(`${scene} ${rules.id}`);
    }
  }

  rig.press(BUTTON_1);
  rig.choose('poker');
  see('no-credit');
  rig.press(COIN, COIN, COIN);
  see();
  rig.score('', 'solitree');
  see();
  pay();
  rig.startGame('pyramid');
  see('game');
  for (const id of ['hint', 'give-up', 'rules']) {
    back();
    see();
    rig.choose(id);
    see();
    back();
  }
  for (const key of ['PadLeft', 'Escape', 'Escape']) {
    rig.press(key);
    see(`game ${key}`);
  }
  tap(rig.machine, { x: 2, y: 100 });
  see('game touch');
  rig.waitFor('countdown');
  see();
  rig.waitFor('marquee');
  pay();
  rig.startGame('xvn');
  see('xvn');
  back();
  see('xvn-menu');
  back();
  rig.waitFor('marquee');
  pay();
  rig.startGame('solitree');
  rig.play();
  rig.waitFor('initials');
  rig.choose('key-S', 'key-E');
  see();
  rig.choose('key-X', 'ok');
  see('blocked-name');
  rig.choose('key-B', 'key-O', 'key-B', 'ok');
  rig.wait(1);
  see('signed');

  rig.app.faults.add('TypeError: something went wrong at some length, '.repeat(9));
  rig.app.faults.add('The WebGL context was lost.');
  rig.press(SERVICE);
  see();
  rig.hit(COIN);
  see('pin-coin');
  rig.enterPin();
  see();
  const visit = (id: string, ...inner: string[]) => {
    rig.choose(id);
    see(`${id} ${rig.scene}`);
    for (const next of inner) visit(next);
    back();
  };
  visit('settings', 'picture', 'play', 'games', 'change-pin');
  rig.choose('remap', 'b');
  see();
  rig.hit(COIN);
  see('remap-coin');
  back();
  see();
  back();
  visit('names', 'name-ACE', 'block-new');
  visit('reset', 'counters', 'credits', 'scores', 'faults', 'settings');
  for (const id of ['sound-test', 'counters', 'faults', 'export']) visit(id);
  for (const [id, presses] of [
    ['input-test', 3],
    ['test-pictures', 2],
  ] as const) {
    rig.choose(id);
    for (let press = 0; press < presses; press++) {
      see(`${id} ${press}`);
      back();
    }
  }
  rig.waitFor('screen-saver', 130);
  see();
  rig.waitFor('marquee');
  rig.press(SERVICE);
  for (let tries = 0; tries < 3; tries++) rig.enterPin('1');
  see();
}
