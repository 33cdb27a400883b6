import { describe, expect, test } from 'vitest';
import { click, press, targetNamed } from '../../../emu/input/gestures.ts';
import { GAME_IDS } from '../../../src/games/rulebook.ts';
import { movesOf, sit, sitAndPlay } from './seat.ts';

test('the desktop starts each program on its home machine', () => {
  const player = sit();
  expect([player.scene, player.machine.model.id]).toEqual(['desktop', 'st']);
  player.click('variations');
  expect([player.scene, player.machine.model.id]).toEqual(['variations-title', 'pc']);
  expect(player.text).toContain('Michael D. Smith');
  player.click('continue', 'rules-solitree', 'close', 'pyramid', 'beginner');
  expect(player.table.rules.id).toBe('pyramid-beginner');
  player.press('q', 'q', 'x');
  expect([player.scene, player.machine.model.id]).toEqual(['xvn-title', 'st']);
});

describe('the Choice Box', () => {
  const pyramid = () => sit({ game: 'pyramid', deal: 1 });

  test('takes the first card, locks the stock, and gives the card back', () => {
    const player = pyramid();
    const home = targetNamed(player.machine, 'AS');
    player.click('AS', 'stock');
    expect(targetNamed(player.machine, 'AS').label).toBe('ace of spades, in the Choice Box');
    expect([player.table.log, player.message]).toEqual([[], 'Pair the card in the Choice Box, or put it back.']);
    player.click('AS');
    expect(targetNamed(player.machine, 'AS')).toEqual(home);
  });

  test('a pyramid card in it still covers what it covered', () => {
    const player = pyramid();
    player.click('AS', 'QH', '3C', 'TS', '5C', 'QD');
    expect(player.message).toBe('Q♦ is covered by 5♣.');
  });

  test('the top of the waste exposes the card under it', () => {
    const player = pyramid();
    const moves = movesOf('pyramid-won');
    player.play(...moves.slice(0, moves.indexOf('6D-7D')));
    expect(player.ids()).not.toContain('7D');
    player.click('6D', '7D');
    expect(player.table.log.at(-1)).toBe('6D-7D');
  });

  test('a pair is one undo', () => {
    const player = pyramid();
    player.click('AS', 'QH', 'undo');
    expect(player.table.score).toBe(0);
  });
});

describe('the forfeit', () => {
  test('comes after a warning while a match is on the table', () => {
    const player = sit({ game: 'pyramid', deal: 1 });
    player.press(...Array(25).fill('s'));
    expect(player.scene).toBe('forfeit');
    player.click('cancel');
    expect(player.table.status).toBe('playing');
    player.click('stock', 'forfeit');
    expect([player.table.status, player.text]).toEqual(['lost', expect.stringContaining('Forfeit')]);
  });

  test('comes at once when there is none', () => {
    expect(sitAndPlay('pyramid-forfeit').text).toContain('Forfeit: a pass without a match');
  });
});

describe('the poker count', () => {
  function secondsToCount(hurry: (machine: ReturnType<typeof sit>['machine']) => void) {
    const player = sit({ game: 'poker', deal: 1 });
    for (const cell of movesOf('poker-reading-order')) click(player.machine, cell);
    player.machine.advance(30);
    expect(player.scene).toBe('count');
    const began = player.machine.seconds;
    hurry(player.machine);
    while (player.machine.isBusy) player.machine.advance(1);
    expect(player.text).toContain('Score: 13');
    return player.machine.seconds - began;
  }

  test('takes the twelve hands one by one, and a key or the left button speeds it up', () => {
    expect(secondsToCount(() => {})).toBeGreaterThan(9);
    expect(secondsToCount((machine) => press(machine, 'x'))).toBeLessThan(2);
    expect(secondsToCount((machine) => click(machine))).toBeLessThan(2);
  });
});

describe.each(GAME_IDS)('%s', (game) => {
  function begun() {
    const player = sit({ game, deal: 617 });
    player.play(player.table.legalMoves()[0]);
    return player;
  }

  test('has undo and redo, which together cost nothing', () => {
    const player = begun();
    const [move] = player.table.log;
    player.press('Ctrl+z', 'Ctrl+y');
    expect(player.table.log).toEqual([move, 'undo', move]);
    expect(player.text.includes('Practice')).toBe(false);
  });

  test('has restart, a new deal and a chosen deal', () => {
    const player = begun();
    player.press('r', 'Enter');
    expect([player.table.deal, player.table.log]).toEqual([617, []]);
    player.press('n');
    expect(player.table.deal).not.toBe(617);
    player.press('d', '0', 'Enter');
    expect(player.message).toContain('from 1 to 2147483647');
    player.press('Backspace', '4', 'x', '2', 'Enter');
    expect([player.table.rules.id, player.table.deal]).toEqual([game, 42]);
  });

  test('goes on when the machine is switched', () => {
    const player = begun();
    const record = player.app.record();
    const seen = [0, 1, 2].map(() => {
      player.press('F4');
      return player.machine.frame().palette.machine;
    });
    expect([seen.sort(), player.app.record()]).toEqual([['cga', 'pc', 'st'], record]);
  });

  test('a hint marks a legal move, gives a reason, and makes it practice', () => {
    const player = sit({ game, deal: 1 });
    player.press('h');
    expect([player.message?.length, player.game.attempt.save.practice]).toEqual([
      expect.toSatisfy((length) => length > 10),
      true,
    ]);
    for (const id of player.game.marks) if (player.table.log.length === 0) player.click(id);
    expect(player.table.log).toHaveLength(1);
  });

  test('going back takes a hint away before it opens the menu', () => {
    const player = sit({ game, deal: 1 });
    player.press('h', 'Escape');
    expect([player.scene, player.game.marks]).toEqual(['game', []]);
    player.press('Escape');
    expect(player.scene).toBe('game-menu');
  });
});

test.each([
  ['poker', 'QH', 'c3', 'c3'],
  ['montecarlo', '7C', '7H', '7C-7H'],
  ['pyramid', 'AS', 'QH', 'AS-QH'],
  ['solitree', '3C', { x: 60, y: 30 }, '3C'],
  ['auldlangsyne', '2D', { x: 150, y: 20 }, '2D'],
])('in %s a card can be dragged, and goes back if it is dropped nowhere', (game, from, to, move) => {
  const player = sit({ game, deal: 1 });
  player.drag(from, { x: 310, y: 150 });
  expect(player.table.log).toEqual([]);
  player.drag(from, to);
  expect(player.table.log).toEqual([move]);
});

test('a click during an animation finishes it and then counts', () => {
  const player = sit({ game: 'pyramid', deal: 1 });
  for (let turn = 0; turn < 5; turn++) {
    click(player.machine, 'stock');
    expect(player.machine.isAnimating).toBe(true);
  }
  expect(player.table.log).toHaveLength(5);
});

test('with reduced motion there is no start-up, no travel, and three seconds of a still finale', () => {
  const player = sit({}, { host: { prefersReducedMotion: () => true } });
  expect([player.scene, player.machine.ticks]).toEqual(['desktop', 0]);
  const winner = sitAndPlay('solitree-won', { host: { prefersReducedMotion: () => true } });
  expect([winner.scene, winner.machine.ticks]).toEqual(['name-entry', 2 + 3 * 60]);
});

describe('looking back', () => {
  test('the lamp says whether the game can be won, and makes it practice', () => {
    const player = sit({ game: 'solitree', deal: 1, settings: { lamp: true } });
    expect(player.text).toMatch(/Practice\n● Winnable/);
    while (player.text.includes('Winnable')) {
      expect(player.message).toBeUndefined();
      player.click('stock');
    }
    expect([player.text.includes('× No win'), player.message]).toEqual([true, 'The game can no longer be won.']);
    player.click('stock');
    expect(player.message).toBeUndefined();
  });

  test('the lamp says its verdict each time that it is switched on', () => {
    const player = sit({ game: 'solitree', deal: 1 });
    player.press('o');
    player.click('lamp', 'lamp', 'lamp');
    expect(player.heard.filter((text) => text.includes('Winnable'))).toHaveLength(2);
  });

  test('after a loss, the move that threw the game away can be tried again', () => {
    const player = sit({ game: 'solitree', deal: 1, settings: { lamp: true } });
    let winnableFor = 0;
    for (; player.text.includes('Winnable'); winnableFor++) player.play('stock');
    while (player.table.status === 'playing') player.play(player.table.legalMoves().at(-1)!);
    player.click('turning-point');
    expect(player.message).toContain(`Move ${winnableFor} lost`);
    expect([player.table.line.length, player.text.includes('● Winnable')]).toEqual([winnableFor - 1, true]);
  });

  test('the solution plays by itself, pauses, steps, and can be taken over', () => {
    const player = sit({ game: 'montecarlo', deal: 1 });
    player.click('menu', 'review', 'solution');
    player.machine.advance(120);
    player.click('run');
    const paused = player.table.log.length;
    player.machine.advance(600);
    expect([paused > 1, player.table.log.length]).toEqual([true, paused]);
    player.click('next');
    expect(player.message).toMatch(new RegExp(`^Solution ${paused + 1}/\\d+ · \\S`));
    player.click('next', 'previous');
    expect(player.table.log).toHaveLength(paused + 1);
    player.click('last');
    expect(player.table.status).toBe('won');
    player.click('previous', 'take-over');
    expect([player.scene, player.table.score, player.text.includes('Practice')]).toEqual(['game', 50, true]);
  });

  test.each([
    [14, 'Par, the best known for these cards: 14'],
    [13, 'Par, the best known for these cards: 13'],
    [12, 'Better than our par of 12!'],
  ])('a par of %i is not called the best known if a score of 13 beats it', (score, note) => {
    const solvers = {
      ask: (_task: unknown, _request: unknown, done: (answer: never) => void) => (
        done({ verdict: 'unknown', moves: ['a1'], score } as never),
        () => {}
      ),
    };
    expect(sitAndPlay('poker-reading-order', { host: { solvers } }).text).toContain(note);
  });

  test('an engine that fails is reported, and costs nothing', () => {
    const solvers = {
      ask: (_task: unknown, _request: unknown, done: (answer: undefined) => void) => (done(undefined), () => {}),
    };
    const player = sit({ game: 'pyramid', deal: 1 }, { host: { solvers } });
    player.press('h');
    expect([player.message, player.game.attempt.save.practice]).toEqual([expect.stringContaining('stopped'), false]);
  });
});
