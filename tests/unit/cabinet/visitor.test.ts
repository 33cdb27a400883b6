import { expect, test } from 'vitest';
import { moveTo, tap } from '../../../emu/input/gestures.ts';
import { gameOf } from '../../built-in.ts';
import { GAME_IDS } from '../../../src/games/rulebook.ts';
import { MOST_MOVES } from '../../../src/cabinet/visitor/visitor-game.ts';
import { BUTTON_1, BUTTON_2, COIN, Rig, START } from './rig.ts';

const namesIn = (rig: Rig, id = 'solitree') =>
  Object.values(rig.app.tables.of(gameOf(id))).map((entries) => entries.map(({ name }) => name));
const shown = (rig: Rig) => rig.app.describe().lines.join('\n');

test.for(GAME_IDS)('%s goes from coin to initials by stick alone', (id) => {
  const rig = new Rig({ coinsPerCredit: 1 });
  rig.press(COIN);
  rig.score('Z09', id);
  expect(namesIn(rig, id)).toEqual([['Z09'], ['Z09']]);
  expect(rig.accounts.games[id]).toMatchObject({ plays: 1, walkaways: 0 });
  expect(rig.accounts.games[id].seconds).toBeGreaterThan(0);
});

test("the stick and two buttons work each of XVN's modes", () => {
  const rig = new Rig();
  rig.startGame('xvn');
  const enter = (id: string) => {
    rig.press(BUTTON_2);
    rig.choose(id);
  };
  const leave = (mode: string) => {
    expect(shown(rig)).toContain(mode);
    rig.press(BUTTON_2);
    expect([rig.scene, shown(rig).includes(mode)]).toEqual(['game', false]);
  };
  enter('show-moves');
  leave('HELP');
  enter('locate');
  rig.choose('QH');
  expect(rig.app.stage.read(rig.app.stage.message!)).toMatch(/^Q♥: column/);
  leave('LOCATE');
  rig.play(2);
  enter('undo-mode');
  rig.choose('undo');
  leave('UNDO');
  expect(rig.game.table.line).toHaveLength(1);
  expect(rig.game.practice).toBe(false);
});

test('an undo that has shown nothing neither asks nor costs the place in the tables', () => {
  const rig = new Rig();
  rig.startGame('solitree');
  rig.game.play(rig.game.table.legalMoves().find((move) => move !== 'stock')!);
  rig.machine.settle();
  rig.press(BUTTON_2);
  rig.choose('undo');
  expect([rig.scene, rig.game.table.line, rig.game.practice]).toEqual(['game', [], false]);
});

test.for(['hint', 'undo'])('%s asks first, and then keeps the game out of the tables', (help) => {
  const rig = new Rig();
  rig.startGame('solitree');
  rig.machine.settle();
  rig.choose('stock');
  rig.press(BUTTON_2);
  rig.choose(help, 'cancel');
  expect(rig.game.practice).toBe(false);
  rig.press(BUTTON_2);
  rig.choose(help, 'yes');
  rig.machine.settle();
  const later = rig.restarted();
  later.play();
  later.waitFor('farewell');
  expect(namesIn(later)).toEqual([[], []]);
});

test('a game that is left alone gets a countdown, which any input ends without playing', () => {
  const rig = new Rig({ idleSeconds: 20, countdownSeconds: 5 });
  rig.startGame('poker');
  rig.wait(19);
  expect(rig.scene).toBe('game');
  rig.wait(5);
  expect(rig.scene).toBe('countdown');
  rig.press(BUTTON_1);
  rig.wait(19);
  expect([rig.scene, rig.game.table.log]).toEqual(['game', []]);
});

test('then nothing of the game remains, even with a box open and the stick held', () => {
  const rig = new Rig({ idleSeconds: 20, countdownSeconds: 5 });
  rig.startGame('solitree');
  rig.play(3);
  const { deal } = rig.game.table;
  rig.press(BUTTON_2);
  for (let second = 0; second < 26; second++) {
    rig.machine.input({ type: 'keydown', key: 'ArrowUp', repeat: true });
    rig.wait(1);
  }
  expect([rig.scene, rig.app.record(), rig.restarted().scene]).toEqual(['marquee', '', 'marquee']);
  expect([...rig.files.values()].join()).not.toContain(`deal: ${String(deal)}`);
  expect(rig.accounts.games.solitree).toMatchObject({ plays: 1, walkaways: 1 });
});

test('undo cannot make one game last for ever', () => {
  const rig = new Rig();
  rig.startGame('poker');
  const { game } = rig;
  const [move] = game.table.legalMoves();
  game.play(...Array.from({ length: MOST_MOVES }, (_, count) => (count % 2 ? 'undo' : move)));
  rig.waitFor('farewell', 5);
  expect(game.table.resigned).toBe(true);
});

test("today's table empties at midnight, and the other stays", () => {
  let today = '2026-03-01';
  const rig = new Rig({}, { host: { today: () => today } });
  rig.score('AAA');
  today = '2026-03-02';
  expect(namesIn(rig)).toEqual([[], ['AAA']]);
  rig.score('BBB');
  expect(namesIn(rig).map((names) => names.sort())).toEqual([['BBB'], ['AAA', 'BBB']]);
});

test.for([
  ['JO', ['JO']],
  ['A55', []],
  ['', []],
] as const)('initials left at "%s" are entered as %j', ([letters, names]) => {
  const rig = new Rig();
  rig.startGame('solitree');
  rig.play();
  rig.waitFor('initials');
  rig.choose(...[...letters].map((letter) => `key-${letter}`));
  rig.waitFor('marquee', 61);
  expect(namesIn(rig)).toEqual([names, names]);
});

test('prompts name the controls in use', () => {
  const rig = new Rig();
  const after = (act: () => void) => {
    act();
    return rig.app.describe().lines[1];
  };
  expect(after(() => rig.press('ArrowUp'))).toBe('Stick move · Button 1 play');
  expect(after(() => rig.press('PadUp'))).toBe('Pad move · A play');
  expect(after(() => rig.press('Escape'))).toContain('Enter play');
  expect(after(() => tap(rig.machine, { x: 0, y: 199 }))).toBe('Touch to play');
  moveTo(rig.machine, { x: 9, y: 9 });
  expect(after(() => moveTo(rig.machine, { x: 30, y: 9 }))).toContain('Ball move');
});

test("Space is a stick's third button, unless a keyboard is in use", () => {
  const rig = new Rig();
  rig.press('Space');
  expect(rig.app.panel.inUse).toBe('stick');
  rig.press('Escape', 'Space');
  expect(rig.app.panel.inUse).toBe('keyboard');
});

test.for(['pyramid', 'montecarlo'])('in %s, the prompt says "menu" only while button 2 opens it', (id) => {
  const rig = new Rig();
  rig.startGame(id);
  const promptRow = () => {
    const { pixels } = rig.machine.frame();
    const { y, height } = rig.app.stage.barBounds;
    return pixels.slice(y * 320, (y + height) * 320).join();
  };
  const withMenu = promptRow();
  const backsOut = () => {
    expect(promptRow()).not.toBe(withMenu);
    rig.press(BUTTON_2);
    expect([rig.scene, promptRow() === withMenu]).toEqual(['game', true]);
  };
  const [card] = rig.game.table
    .legalMoves()
    .find((move) => move.includes('-'))!
    .split('-');
  rig.choose(card);
  backsOut();
  rig.game.marks = [card];
  rig.machine.invalidate();
  backsOut();
  rig.press(BUTTON_2);
  expect(rig.scene).toBe('game-menu');
});

test('hurrying the end of a game with Start does not pass the initials by', () => {
  const rig = new Rig();
  rig.startGame('solitree');
  rig.play();
  for (let presses = 0; presses < 6; presses++) {
    rig.press(START);
    rig.wait(0.25);
  }
  expect(rig.scene).toBe('initials');
});

test('a game whose end is being watched is not counted as left alone', () => {
  const rig = new Rig({ idleSeconds: 10, countdownSeconds: 3 });
  rig.startGame('poker');
  rig.play();
  rig.waitFor('marquee');
  expect(rig.accounts.games.poker).toMatchObject({ plays: 1, walkaways: 0 });
});

test("a trackball borrows the panel's buttons", () => {
  const rig = new Rig();
  rig.startGame('poker');
  const move = rig.game.table.legalMoves()[7];
  moveTo(rig.machine, { x: 300, y: 9 });
  moveTo(rig.machine, move);
  rig.press(BUTTON_1, BUTTON_2);
  expect([rig.game.table.log, rig.scene, rig.machine.mouse.visible]).toEqual([[move], 'game-menu', true]);
  rig.waitFor('marquee');
  expect(rig.machine.mouse.visible).toBe(false);
  rig.press(BUTTON_1);
  expect(rig.machine.mouse.visible).toBe(true);
});
