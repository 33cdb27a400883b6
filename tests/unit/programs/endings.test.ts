// Scores and moves survive a slip, and the words agree with what is counted.
import { describe, expect, test } from 'vitest';
import { readRecord } from '../../../src/games/rulebook.ts';
import { sampleRecord } from '../samples.ts';
import { movesOf, sit, sitAndPlay } from './seat.ts';

const names = (player: ReturnType<typeof sit>, file: string) =>
  player.file(file).entries.map(({ name }: { name: string }) => name);
const outcomes = (player: ReturnType<typeof sit>, file: string) =>
  player.file(file)?.games.map(({ outcome }: { outcome: string }) => outcome) ?? [];

describe('a high score', () => {
  test.each([
    ['a better score', [], ['Bob', 'Alice']],
    ['the same score', ['detour'], ['Alice', 'Bob']],
  ])('keeps its line when a restart ends with %s', (_, detour, expected) => {
    const moves = movesOf('xvn-won');
    const longer = [moves[0], 'undo', ...moves];
    const player = sit({ record: sampleRecord('xvn-won').replace(/^moves:[^]*/m, '') });
    player.play(...longer);
    player.type('Alice');
    player.click('ok', 'close', 'restart');
    player.play(...(detour.length > 0 ? longer : moves));
    player.type('Bob');
    player.click('ok');
    expect([names(player, 'XVN.SCR'), outcomes(player, 'XVN.STA')]).toEqual([expected, ['won']]);
  });

  test('whose name was passed can be named from the menu', () => {
    const player = sitAndPlay('solitree-won');
    player.click('cancel', 'close', 'menu', 'name');
    player.press('A', 'Enter');
    expect(names(player, 'SOLITREE.SCR')).toEqual(['A']);
  });

  test('waits in the score table over a new deal, a reload and another slip, until it has a name', () => {
    const first = sitAndPlay('solitree-won');
    first.click('cancel', 'new');
    const player = sit({}, { disk: first.disk });
    player.click('menu', 'scores', 'name', 'ok', 'name');
    player.press('A', 'Enter');
    expect([names(player, 'SOLITREE.SCR'), player.ids()]).toEqual([['A'], ['close', 'place-1']]);
  });
});

describe('taking over a replay', () => {
  function replaying(sample: string, count: number) {
    const { rules, deal, log } = readRecord(sampleRecord(sample));
    const player = sit({ game: rules.id, deal: deal as number });
    const moves = log.slice(0, count);
    player.play(...moves);
    if (player.scene !== 'game') player.click('cancel', 'close');
    player.click('menu', 'review', 'replay');
    return { player, moves };
  }

  test.each([
    ['solitree-won', 5],
    ['xvn-won', 5],
    ['poker-reading-order', Infinity],
    ['solitree-won', Infinity],
  ])('at its start leaves every move of %s to be redone (%d made)', (sample, count) => {
    const { player, moves } = replaying(sample, count);
    player.click('take-over');
    if (player.scene === 'confirm-undo') player.click('yes');
    expect([player.scene, player.table.line]).toEqual(['game', []]);
    const reloaded = sit({}, { disk: player.disk });
    reloaded.press(...moves.map(() => 'y'));
    expect(reloaded.table.line).toEqual(moves);
  });

  test.each([5, Infinity])('at its last move changes nothing (%d made)', (count) => {
    const { player } = replaying('solitree-won', count);
    const files = () => player.disk.names().map((name) => player.disk.read(name));
    const before = files();
    player.click('last', 'take-over');
    expect([player.scene, files()]).toEqual(['game', before]);
  });

  test("asks before a solution replaces the player's moves", () => {
    const player = sit({ game: 'solitree', deal: 1 });
    player.press(...Array(20).fill('s'));
    player.click('menu', 'review', 'solution', 'from-deal', 'last', 'previous', 'take-over', 'cancel');
    expect(player.game.table.line).toHaveLength(20);
    player.click('take-over', 'yes');
    expect([player.scene, player.table.score]).toEqual(['game', 27]);
  });

  test("at a solution's end is a win, counted as helped", () => {
    const player = sit({ game: 'solitree', deal: 1 });
    player.click('menu', 'review', 'solution', 'last', 'take-over');
    expect([player.text, outcomes(player, 'SOLITREE.STA')]).toEqual([
      expect.stringContaining('You win!'),
      ['assisted'],
    ]);
  });
});

describe('the words', () => {
  test('call a loss no solution, and say what is shown instead', () => {
    const player = sit({ game: 'poker', deal: 7 });
    player.play(...movesOf('poker-reading-order').slice(0, 23));
    player.click('menu', 'review', 'solution');
    const [, score] = /^No solution\nThe game cannot be won from here.\nThe best loss found scores (\d+)\.$/.exec(
      player.text,
    )!;
    player.click('best-loss', 'last');
    expect([player.text.split('\n')[0], player.table.score]).toEqual(['Best loss', Number(score)]);
  });

  test('blame the forfeit, and take it back', () => {
    const player = sit({ game: 'pyramid', deal: 1 });
    player.press(...Array(25).fill('s'));
    player.click('forfeit', 'turning-point');
    expect([player.message, player.table.status]).toEqual([expect.stringContaining('The forfeit lost it'), 'playing']);
  });

  test('blame giving up', () => {
    const player = sit({ game: 'solitree', deal: 1 });
    player.press('g', 'Enter');
    player.click('turning-point');
    expect(player.message).toContain('Giving up lost it');
  });

  test('do not count a linked game that the player has not played in', () => {
    const player = sit({ record: 'game: solitree\ndeal: 1\nmoves: 3C', shared: true });
    player.click('close', 'new');
    expect(player.text).toContain('does not count');
    player.click('yes');
    expect(outcomes(player, 'SOLITREE.STA')).toEqual([]);
  });

  test("do not congratulate the player on someone else's win", () => {
    const player = sit();
    player.open(sampleRecord('solitree-won'));
    expect(player.message).toBe('A finished game, not counted · Score: 28.');
  });

  test.each(['n', 'g'])('do not promise a loss for a deal that counts as won (%s)', (key) => {
    const player = sitAndPlay('solitree-won');
    player.click('cancel', 'restart');
    player.press('s', key);
    expect(player.text).toContain('already has its result');
    player.click('yes');
    expect(outcomes(player, 'SOLITREE.STA')).toEqual(['won']);
  });

  test('ask before moves that could be redone are dropped, and tell of a loss that was not asked about', () => {
    const player = sit({ game: 'solitree', deal: 1 });
    player.press('s', 'u', 'Enter', 'n');
    expect(player.text).toContain('will count as lost');
    player.press('Escape', 'r', 'Enter', 'n');
    expect([player.message, outcomes(player, 'SOLITREE.STA')]).toEqual([
      'The restarted game counts as lost.',
      ['lost'],
    ]);
  });

  test.each([true, false])('say how to keep saves after a first game if the browser may lose them (%s)', (mayLose) => {
    const player = sitAndPlay('solitree-won', { host: { mayLoseDisk: () => mayLose } });
    player.click('cancel');
    expect(player.text.includes('export the disk')).toBe(mayLose);
    player.click('close', 'menu', 'share', 'keep-saves');
    expect([player.text.includes('Safari'), player.ids()]).toEqual([mayLose, ['ok', 'export-disk']]);
  });
});

test('an opened record is set aside when another game is dealt', () => {
  const player = sit();
  player.open('game: solitree\ndeal: 1\nmoves: 3C 4C 5C');
  player.press('t');
  expect(player.message).toContain('kept under Saved games');
  player.click('menu', 'saved-games', 'saved-1');
  expect(player.table.log).toEqual(['3C', '4C', '5C']);
});
