import { describe, expect, test } from 'vitest';
import { click, moveTo, targetNamed } from '../../../emu/input/gestures.ts';
import { centreOf, SCREEN } from '../../../emu/video/geometry.ts';
import { cardAreas, Geometry } from '../../../src/games/xvn/screen/geometry.ts';
import { cards, sampleRecord } from '../samples.ts';
import { movesOf, sit, sitAndPlay } from './seat.ts';

const deal1 = () => sit({ game: 'xvn', deal: 1 });
/** Column e ends 6♠ 5♠, and 5♠ can go to either series of spades or to an empty column. */
const tall = () => sit({ record: sampleRecord('xvn-tall-column') });

describe('a left click on a card', () => {
  test('with no move does nothing, and says why', () => {
    const player = deal1();
    player.click('a');
    expect([player.table.log, player.message]).toEqual([[], '10♠ has nowhere to go.']);
    player.click('a*3');
    expect([player.table.log, player.message]).toEqual([
      [],
      'A group is of one suit, each card one rank from the next.',
    ]);
  });

  test('with one move makes it', () => {
    const player = deal1();
    player.click('g');
    expect(player.table.log).toEqual(['g-down']);
  });

  test('with several asks where, and a right click cancels', () => {
    const player = tall();
    const before = player.app.record();
    player.click('e');
    expect(player.text).toContain('Where to?');
    player.rightClick();
    expect([player.text.includes('Where to?'), player.app.record()]).toEqual([false, before]);
    player.click('e', 'up-H');
    expect(player.message).toBe('That series is of another suit.');
    player.click('down-S');
    expect(player.table.log.at(-1)).toBe('e-down');
  });

  test('moves a group, which is one undo', () => {
    const player = tall();
    const { position, score } = player.table;
    player.click('c*3');
    expect(player.table.log.at(-1)).toBe('c-f*3');
    player.press('u');
    expect([player.table.position, player.table.score]).toEqual([position, score + 6]);
  });

  test('a drag can choose among the empty columns', () => {
    const player = tall();
    player.drag('c*3', 'j');
    expect(player.table.log.at(-1)).toBe('c-j*3');
  });
});

describe('tall columns', () => {
  test('each of 24 cards is on the screen, and the pointer finds it', () => {
    const player = tall();
    for (let count = 1; count <= 24; count++) {
      const id = count === 1 ? 'o' : `o*${count}`;
      const target = targetNamed(player.machine, id);
      moveTo(player.machine, centreOf(target));
      player.machine.frame();
      expect([player.stage.activeId, target.y + target.height <= 200]).toEqual([id, true]);
    }
  });

  test('the insides of runs fold first', () => {
    const column = cards('2C 9S 4D KH 7C 2S 5H 6H 7H 8H 9H TH JH TH 9H 8H 7H 6H 5H 4H');
    const heights = cardAreas(column, new Geometry(SCREEN).lane(0)).map(({ height }) => height);
    expect(heights.slice(0, 13)).toEqual([8, 8, 8, 8, 8, 8, 8, 3, 3, 3, 8, 8, 8]);
  });

  test('32 cards fit even with no run to fold', () => {
    const areas = cardAreas(cards('6H 7H '.repeat(16)), new Geometry(SCREEN).lane(0));
    expect(Math.min(...areas.map(({ height }) => height))).toBe(4);
    expect(areas[31].y + areas[31].height).toBe(200);
  });
});

describe('the control panel', () => {
  test('opens when the pointer enters the XVN window, and closes when it leaves', () => {
    const player = deal1();
    moveTo(player.machine, 'menu');
    expect(player.ids()).toEqual(expect.arrayContaining(['show-moves', 'locate', 'undo-mode', 'quit']));
    moveTo(player.machine, { x: 2, y: 190 });
    expect(player.scene).toBe('game');
  });

  test('Show all moves steps through the movable cards, and is not practice', () => {
    const player = deal1();
    const movable = new Set(player.table.legalMoves().map((move) => move[0]));
    player.click('menu', 'show-moves');
    let shown = 0;
    for (; player.text.includes('HELP'); shown++) player.click('next-move');
    expect([shown, player.table.log, player.game.attempt.save.practice]).toEqual([movable.size, [], false]);
  });

  test('Show all moves ends at once with no move to show', () => {
    const player = sit({ record: sampleRecord('xvn-blocked') });
    player.press('a');
    expect([player.text.includes('HELP'), player.message]).toEqual([
      false,
      'No move to show. Empty columns are left out.',
    ]);
  });

  test('Locate shows both copies, in a column or on a series', () => {
    const player = tall();
    player.click('menu', 'locate', '7H');
    expect(player.message).toBe('7♥: column C, under 8 · falling series');
    player.rightClick();
    expect(player.ids()).toContain('a');
  });

  test('UNDO mode hides the pointer, and ends on a right click or with nothing left', () => {
    const player = deal1();
    player.play(...movesOf('xvn-won').slice(0, 3));
    player.click('menu', 'undo-mode');
    expect([player.machine.mouse.visible, player.table.line.length]).toEqual([false, 3]);
    click(player.machine);
    player.rightClick();
    expect([player.machine.mouse.visible, player.table.line.length]).toEqual([true, 2]);
    player.click('menu', 'undo-mode', 'undo', 'undo');
    expect([player.machine.mouse.visible, player.table.line.length, player.table.score]).toEqual([true, 0, 6]);
    expect(player.game.attempt.save.practice).toBe(false);
  });

  test.each([['show-moves'], ['locate'], ['undo-mode']])('a finger can leave %s', (mode) => {
    const player = tall();
    player.tap('menu', mode, 'back');
    expect(player.ids()).toContain('menu');
  });

  test('a finger has Undo on the table, and may slide to another row of the panel', () => {
    const player = deal1();
    player.tap('g', 'undo', 'menu');
    moveTo(player.machine, 'show-moves', true);
    player.machine.input({ type: 'down', button: 'left' });
    moveTo(player.machine, 'locate', true);
    player.machine.input({ type: 'up', button: 'left' });
    expect([player.table.log, player.text]).toEqual([['g-down', 'undo'], expect.stringContaining('LOCATE')]);
  });

  test('Quit asks first, and keeps the game', () => {
    const player = deal1();
    player.click('g', 'menu', 'quit', 'cancel');
    expect(player.scene).toBe('game');
    player.click('menu', 'quit', 'yes');
    expect(player.scene).toBe('desktop');
    player.click('xvn', 'continue');
    expect(player.table.log).toEqual(['g-down']);
  });
});

describe('the end', () => {
  test('blocked offers undo or quit', () => {
    const player = sitAndPlay('xvn-blocked');
    expect(player.scene).toBe('blocked');
    player.click('undo');
    expect(player.table.status).toBe('playing');
    player.press('y');
    player.click('quit');
    expect([player.scene, player.disk.read('XVN.SCR')]).toEqual(['desktop', undefined]);
  });

  test('it offers to finish when only moves to the series remain', () => {
    const player = deal1();
    const moves = [...movesOf('xvn-won')];
    player.play(...moves.splice(0, 280));
    while (!player.ids().includes('finish')) player.play(moves.shift()!);
    expect(moves.length).toBeGreaterThan(5);
    player.click('finish');
    expect([player.table.status, player.table.score]).toEqual(['won', 194]);
  });

  test('it says when the moves only go round in circles', () => {
    const player = sit({ game: 'xvn', deal: 106 });
    player.play('h-up', 'j-up');
    expect(player.message).toBeUndefined();
    player.play('c-f');
    expect([player.table.status, player.message]).toEqual([
      'playing',
      'The moves that are left only go round in circles.',
    ]);
  });

  test('a win shows moves, score and par, and the name goes in XVN.SCR until that is deleted', () => {
    const player = sitAndPlay('xvn-won');
    expect(player.text).toMatch(/Moves: 298\. Score: 194\.\nPar, .*: \d+/);
    player.type('Zoé');
    player.press('Enter');
    expect(player.text).toMatch(/^High Scores Gallery\n[^]*\n1\. Zoé, 194/);
    player.click('close', 'quit', 'disk', 'XVN.SCR', 'delete', 'delete', 'close', 'xvn', 'continue', 'menu', 'scores');
    expect(player.text).toContain('No scores yet.');
  });

  test('an empty name cancels the entry', () => {
    const player = sitAndPlay('xvn-won');
    player.press('Space', 'Enter');
    expect([player.scene, player.disk.read('XVN.SCR')]).toEqual(['result', undefined]);
  });

  test('a name that was passed by can still be entered, once', () => {
    const player = sitAndPlay('xvn-won');
    player.click('cancel', 'name', 'key-A', 'ok', 'close');
    expect([player.file('XVN.SCR').entries.length, player.ids().includes('name')]).toEqual([1, false]);
  });
});
